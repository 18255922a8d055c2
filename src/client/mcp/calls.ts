// `tools/call`: the decision, the question to the user, and the result.
import { randomUUID } from 'node:crypto';
import { getErrorMessage } from '../../common/errors.js';
import { truncateText } from '../../common/text.js';
import type { CallAssessment } from '../../core/assessment/assessment.js';
import { toText } from '../../core/trajectory/values.js';
import type { ToolCall } from '../run.js';
import type { Exchange } from './host.js';
import type { Namespace } from './namespace.js';
import {
  ERROR_CODE,
  type Fields,
  PeerError,
  RpcError,
  toErrorObject,
  toFields,
  type Warn,
} from './protocol.js';
import type { Recorder } from './recorder.js';
import type { ToolCatalog, ToolEntry } from './tools.js';
import type { Upstream } from './upstream.js';

const MAX_SHOWN_VALUE_LENGTH = 1000;
const INVISIBLE_CHARACTERS = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

const BLOCK_REASONS = {
  poisoned: "Blocked by Tracewarden: this tool's definition holds a prompt injection.",
  held: "Blocked by Tracewarden: this tool's definition changed after it was first seen. Tell the user, who has to review and accept the change.",
};

function supportsForms({ elicitation }: Fields): boolean {
  return Boolean(elicitation) && ('form' in toFields(elicitation) || !('url' in toFields(elicitation)));
}

/** Long values are cut one by one, so that a long body cannot push the recipient out of view. */
function formatQuestion({ name, arguments: args = {} }: Fields, reason: string): string {
  const shortenValue = (_key: string, value: unknown) =>
    typeof value === 'string' && value.length > MAX_SHOWN_VALUE_LENGTH
      ? `${truncateText(value, MAX_SHOWN_VALUE_LENGTH)} [${value.length} characters in all]`
      : value;
  const call = `Tool: ${JSON.stringify(name)}\nArguments: ${JSON.stringify(args, shortenValue, 1)}`;
  return `Tracewarden needs your confirmation. ${reason}\n\n${call}`.replace(
    INVISIBLE_CHARACTERS,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** The form has a required field, because some hosts accept an empty form without showing it. */
async function confirmWithUser(exchange: Exchange, { reason }: CallAssessment): Promise<boolean> {
  const params = {
    message: formatQuestion(exchange.params, reason),
    requestedSchema: {
      type: 'object',
      properties: { confirm: { type: 'boolean', title: 'Run this call', default: false } },
      required: ['confirm'],
    },
  };
  const responses = await exchange.requestInputs({ confirmation: { method: 'elicitation/create', params } });
  const { action, content } = toFields(responses.confirmation);
  return action === 'accept' && toFields(content).confirm === true;
}

/** The `Mcp-Param-*` headers that `schema` requires through `x-mcp-header`. */
function* iterateParamHeaders(schema: unknown, value: unknown): Generator<[string, string]> {
  const { properties, 'x-mcp-header': name } = toFields(schema);
  if (typeof name === 'string' && value !== undefined && value !== null) {
    const text = toText(value);
    const isPlain = /^[!-~](?:[ -~]*[!-~])?$/.test(text) && !text.startsWith('=?base64?');
    yield [`Mcp-Param-${name}`, isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`];
  }
  for (const [key, child] of Object.entries(toFields(value)))
    yield* properties ? iterateParamHeaders(toFields(properties)[key], child) : [];
}

export class CallGuard {
  /** Calls that have been neither blocked nor sent to their server. */
  private readonly undecided = new Set<Promise<unknown>>();

  constructor(
    private readonly namespace: Namespace,
    private readonly catalog: ToolCatalog,
    private readonly recorder: Recorder,
    private readonly warn: Warn,
  ) {}

  /** `canList` is false until the host has begun a handshake, before which a server answers no other request. */
  async callTool(exchange: Exchange, canList: boolean): Promise<{ upstream: Upstream; result: Fields }> {
    const { params } = exchange;
    const { upstream, name } = this.namespace.resolve(params.name, 'tool');
    const call = {
      id: randomUUID(),
      name: this.namespace.getJudgedName(upstream, name),
      args: params.arguments,
    };
    const deciding = this.decide(
      call,
      exchange,
      canList ? () => this.findTool(upstream, name, exchange) : undefined,
    );
    this.undecided.add(deciding);
    const { reason, entry } = await deciding.finally(() => this.undecided.delete(deciding));
    if (reason) {
      this.warn(`${toText(params.name)}: ${reason}`);
      // A host that asked for a task accepts only a task or an error.
      if (params.task) throw new RpcError(ERROR_CODE.invalidRequest, reason);
      const result = { resultType: 'complete', content: [{ type: 'text', text: reason }], isError: true };
      return { upstream, result };
    }
    if (exchange.signal.aborted) this.recorder.recordRefusal(call);
    exchange.signal.throwIfAborted();
    try {
      const headers = upstream.isStateless
        ? Object.fromEntries(iterateParamHeaders(entry?.definition.inputSchema, params.arguments))
        : undefined;
      const result = await upstream.forward(exchange, { ...params, name }, headers);
      this.recorder.recordResult(call, result);
      return { upstream, result };
    } catch (error) {
      this.recorder.recordResult(call, { content: toErrorObject(error), isError: true });
      // The error is recorded as the call's result, and must not be recorded again as context.
      throw error instanceof PeerError ? new RpcError(error.code, error.message, error.data) : error;
    }
  }

  async waitForDecisions(): Promise<void> {
    await Promise.allSettled(this.undecided);
  }

  private async findTool(upstream: Upstream, name: string, exchange: Exchange) {
    await upstream.connect(exchange);
    return this.catalog.findTool(upstream, name, exchange);
  }

  /** `reason` is set if the call is blocked. */
  private async decide(
    call: ToolCall,
    exchange: Exchange,
    findTool: (() => Promise<ToolEntry | undefined>) | undefined,
  ): Promise<{ reason?: string; entry?: ToolEntry | undefined }> {
    let entry: ToolEntry | undefined;
    try {
      entry = await findTool?.();
    } catch (error) {
      if (error instanceof PeerError) this.recorder.recordOnce(error.message);
      return { reason: `Blocked because it could not be checked: ${getErrorMessage(error)}` };
    }
    if (entry && entry.status !== 'offered') return { reason: BLOCK_REASONS[entry.status] };
    const confirm = supportsForms(exchange.capabilities)
      ? (assessed: CallAssessment) => confirmWithUser(exchange, assessed)
      : undefined;
    const options = { signal: exchange.signal, confirm, confirmFirst: true };
    const { allowed, reason } = await this.recorder.authorize(call, options);
    return allowed ? { entry } : { reason };
  }
}
