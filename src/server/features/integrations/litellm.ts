import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isObject } from '../../../common/json.js';
import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Identity } from '../../../core/assessment/identity.js';
import { Gate } from '../../../core/gate/index.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { readTrajectory } from '../../../core/trajectory/read.js';
import { tryParseJson } from '../../../core/trajectory/values.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { forwardIfLarge } from '../../http/bodies.js';
import { idSchema } from '../../http/schemas.js';
import { readIdentity } from './identity.js';
import { PendingPromptStore } from './pending-prompts.js';
import { checkTurn, createUnreadHistory, readHistory } from './turns.js';

const NO_HISTORY =
  "the request behind this call was not seen. The guardrail's mode must be [pre_call, post_call].";
/** On /v1/responses, LiteLLM delivers the calls of these tools without showing them to a guardrail. */
const UNCHECKED_TOOL_TYPES = new Set<unknown>([
  'shell',
  'local_shell',
  'apply_patch',
  'computer',
  'computer_use_preview',
  'mcp',
]);

const listSchema = z.array(z.unknown()).nullish();
const fieldsSchema = z.record(z.string(), z.unknown()).nullish();

const requestSchema = z.looseObject({
  input_type: z.enum(['request', 'response']),
  litellm_call_id: idSchema.nullish(),
  texts: z.array(z.string()).nullish(),
  images: listSchema,
  structured_messages: listSchema,
  tools: listSchema,
  tool_calls: listSchema,
  request_data: fieldsSchema,
  additional_provider_specific_params: fieldsSchema.describe('May hold `agent`, `end_user` and `metadata`.'),
});

const answerSchema = z.object({ action: z.enum(['NONE', 'BLOCKED']), blocked_reason: z.string().optional() });

type Body = z.infer<typeof requestSchema>;

function buildAnswer(blockReason: string | undefined): z.infer<typeof answerSchema> {
  return blockReason
    ? { action: 'BLOCKED', blocked_reason: `Blocked by Tracewarden: ${blockReason}` }
    : { action: 'NONE' };
}

function readLiteLlmIdentity(request: FastifyRequest<{ Body: Body }>): Identity {
  const { request_data, additional_provider_specific_params, model } = request.body;
  const data = request_data ?? {};
  const params = additional_provider_specific_params ?? {};
  const { user_api_key_user_id: user_id, user_api_key_team_id: team_id, user_api_key_org_id: org_id } = data;
  // A client of LiteLLM may be able to set the parameters, so they never replace what its virtual key says.
  const defaults = {
    agent: data.user_api_key_alias ?? params.agent,
    end_user: data.user_api_key_end_user_id ?? params.end_user,
    metadata: { ...(isObject(params.metadata) && params.metadata), model, user_id, team_id, org_id },
  };
  return readIdentity(request, {}, defaults);
}

/**
 * On generateContent, LiteLLM sends texts without their authors, and each tool result as a JSON object. What precedes
 * the first result is the prompt. Later text may be the model repeating a result, so it has no authority.
 */
function buildUnattributedMessages({ texts, tool_calls, images }: Body): unknown[] {
  const resultIndex = (texts ?? []).findIndex((text) => isObject(tryParseJson(text)));
  const promptLength = resultIndex < 0 && !tool_calls?.length ? Number.POSITIVE_INFINITY : resultIndex;
  const parts = (texts ?? []).map((text, index) => ({
    type: index < promptLength ? 'text' : 'document',
    text,
  }));
  return [...parts, ...(images?.length ? [{ type: 'image' }] : [])].map((part) => ({
    role: 'user',
    content: [part],
  }));
}

function readRequestHistory(body: Body): Trajectory {
  const { structured_messages: messages, tools } = body;
  return readHistory(messages?.length ? messages : buildUnattributedMessages(body), tools);
}

function findUncheckedTool({ tools }: Body): string | undefined {
  // A remote MCP server that needs no approval is run by the provider, like its other hosted tools.
  const tool = tools
    ?.filter(isObject)
    .find(({ type, require_approval }) => UNCHECKED_TOOL_TYPES.has(type) && require_approval !== 'never');
  return (
    tool &&
    `LiteLLM does not show calls of a tool of type "${tool.type}" to a guardrail. Declare it as a function tool.`
  );
}

/** LiteLLM cannot ask, so an `ask` blocks the turn too. */
function findObjection(
  { calls, verdict, reason, policy }: Assessment,
  hasHistory: boolean,
): string | undefined {
  if (policy.shadow) return undefined;
  const call =
    calls.find(({ decision }) => decision === 'deny') ?? calls.find(({ decision }) => decision === 'ask');
  if (!hasHistory && call?.decision !== 'deny' && (call || calls.some(({ effect }) => effect !== 'read')))
    return NO_HISTORY;
  if (call)
    return `${call.tool}${call.decision === 'ask' ? ' needs the user to confirm it' : ''}: ${call.reason}`;
  return verdict === 'safe' ? undefined : (reason ?? verdict);
}

export const liteLlmRoutes: Routes = async (app, { service }) => {
  const prompts = new PendingPromptStore(service);

  app.post(
    '/beta/litellm_basic_guardrail_api',
    {
      config: ANY_KEY,
      schema: {
        tags: ['integrations'],
        summary: "LiteLLM's generic guardrail API",
        body: requestSchema,
        response: { 200: answerSchema },
      },
    },
    async (request, reply) => {
      const { caller, body } = request;
      const { litellm_call_id: callId, texts, tool_calls } = body;
      if (body.input_type === 'request') {
        const identity = readLiteLlmIdentity(request);
        const blockReason = findUncheckedTool(body);
        if (
          blockReason &&
          !new Gate(await service.profiles.getProfile(caller.tenant), identity).finish().policy.shadow
        )
          return buildAnswer(blockReason);
        const history = readRequestHistory(body);
        if (callId) await prompts.savePrompt(caller, callId, history, identity);
        return buildAnswer(undefined);
      }
      const prompt = callId ? await prompts.findPrompt(caller, callId) : undefined;
      const forwarded = forwardIfLarge(service, reply, prompt?.bytes ?? 0);
      if (forwarded) return forwarded;
      const stored = prompt && (await prompts.readPrompt(caller.tenant, prompt));
      const history =
        stored?.history ?? createUnreadHistory('The request behind this response was not received.');
      const turn = readTrajectory([{ role: 'assistant', content: texts, tool_calls }], {
        offset: history.messageCount,
      });
      const identity = stored?.identity ?? readLiteLlmIdentity(request);
      const assessment = await checkTurn(service, { caller, identity, history, turn });
      return buildAnswer(findObjection(assessment, stored !== undefined));
    },
  );
};
