import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isObject } from '../../../../common/json.js';
import { identityFields } from '../../../../core/assessment/identity.js';
import { ANY_KEY, type Routes } from '../../../http/api.js';
import { toProblem } from '../../../http/problems.js';
import { type HostIdentity, readIdentity } from '../identity.js';
import { claudeCodeSchema, translateClaudeCode } from './claude-code.js';
import { codexSchema, translateCodex } from './codex.js';
import { cursorSchema, translateCursor } from './cursor.js';
import { type HookEvent, type RelayReport, relayReportSchema } from './event.js';
import { geminiSchema, translateGemini } from './gemini.js';
import { buildAnswer, ERROR_HEADER, EVENT_HEADER, EVENT_KINDS, type HostName } from './protocol.js';
import { HookSessions } from './service.js';

const EVENT_NAME_FIELD = /"hook_event_name"\s*:\s*"(\w+)"/;
const MAX_PREFIX_LENGTH = 64 * 1024;
const PREFIX_TIMEOUT_MS = 1000;
const DEFAULT_EVENTS: Record<HostName, string> = {
  'claude-code': 'PreToolUse',
  codex: 'PreToolUse',
  gemini: 'BeforeTool',
  cursor: 'preToolUse',
};

const sharedFields = { ...identityFields, relay: relayReportSchema.optional() };
const answerSchema = z
  .looseObject({})
  .describe("An answer in the host's own protocol. `{}` is no objection.");

/** The start of a body that was refused before it was parsed. Hosts write the event's name before its content. */
async function readBodyPrefix({ raw, body }: FastifyRequest): Promise<string> {
  if (isObject(body) && Buffer.isBuffer(body.bytes)) return body.bytes.toString('utf8', 0, MAX_PREFIX_LENGTH);
  if (!raw.readable || raw.readableDidRead) return '';
  let prefix = '';
  await new Promise<void>((resolve) => {
    setTimeout(resolve, PREFIX_TIMEOUT_MS).unref();
    raw.once('end', resolve).on('data', (chunk: Buffer) => {
      if (prefix.length < MAX_PREFIX_LENGTH) prefix += chunk;
    });
  });
  return prefix;
}

async function findEventName(request: FastifyRequest): Promise<unknown> {
  const parsedName = isObject(request.body) ? request.body.hook_event_name : undefined;
  return (
    parsedName ?? request.headers[EVENT_HEADER] ?? EVENT_NAME_FIELD.exec(await readBodyPrefix(request))?.[1]
  );
}

export const hookRoutes: Routes = async (app, { service }) => {
  const sessions = new HookSessions(service);

  function registerHost<Schema extends z.ZodObject>(
    host: HostName,
    summary: string,
    schema: Schema,
    translate: (hook: z.infer<Schema>) => HookEvent,
  ): void {
    app.post(
      `/v1/integrations/${host}`,
      {
        config: ANY_KEY,
        schema: {
          tags: ['integrations'],
          summary,
          description: `A failure is a 200 too, with its code in ${ERROR_HEADER}, because Claude Code runs the tool on any other status.`,
          body: schema.extend(sharedFields),
          response: { 200: answerSchema },
        },
        async errorHandler(error, request, reply) {
          const { code, detail } = toProblem(error, request);
          const name = await findEventName(request);
          const eventName = typeof name === 'string' && /^\w+$/.test(name) ? name : DEFAULT_EVENTS[host];
          const answer = buildAnswer(host, eventName, { decision: 'error', reason: detail });
          return reply.code(200).header(ERROR_HEADER, code).send(answer);
        },
      },
      async (request) => {
        const body = request.body as z.infer<Schema> &
          HostIdentity & { hook_event_name: string; relay?: RelayReport };
        const { hook_event_name: eventName, relay } = body;
        if (!Object.hasOwn(EVENT_KINDS[host], eventName)) return {};
        const event = translate(body);
        const identity = readIdentity(request, body, {
          agent: host,
          end_user: event.endUser,
          metadata: event.metadata,
        });
        const isLifecycleReported = EVENT_HEADER in request.headers;
        const { caller } = request;
        return buildAnswer(
          host,
          eventName,
          await sessions.handleEvent({ caller, host, event, identity, relay, isLifecycleReported }),
        );
      },
    );
  }

  registerHost('claude-code', "Claude Code's hooks", claudeCodeSchema, translateClaudeCode);
  registerHost('codex', "Codex CLI's hooks", codexSchema, translateCodex);
  registerHost('gemini', "Gemini CLI's hooks", geminiSchema, translateGemini);
  registerHost('cursor', "Cursor's hooks", cursorSchema, translateCursor);
};
