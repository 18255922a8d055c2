import { AsyncLocalStorage } from 'node:async_hooks';
import { Readable } from 'node:stream';
import type {
  CallModelInputFilter,
  OutputGuardrail,
  Runner,
  RunStreamEvent,
  ToolInputGuardrailDefinition,
} from '@openai/agents';
import { type Conversation, Snapshot } from './conversation.js';
import { getConversations, type WrapperOptions } from './conversations.js';
import { HIDDEN_HISTORY } from './history.js';
import type { Tracewarden } from './index.js';
import { serializeBody } from './transport.js';

const NO_HISTORY =
  "Blocked because Tracewarden has not seen this agent's history: start it with the function from guard.wrap(run), and give a nested agent guard.inputFilter.";

export interface GuardOptions extends WrapperOptions {
  /** False leaves replies unjudged, so that they stream token by token. */
  judgeReplies?: boolean | undefined;
}

export interface AgentGuard {
  /** Goes into a tool's `inputGuardrails`, or an MCP server's `toolInputGuardrails`. */
  toolGuardrail: ToolInputGuardrailDefinition;
  /** Wraps `run`, to judge the final reply and to supply the history, which the SDK does not pass to a guardrail. */
  wrap<Run extends Runner['run']>(run: Run, options?: GuardOptions): Run;
  /** For an agent used as a tool: `asTool({runOptions: {callModelInputFilter: guard.inputFilter}})`. */
  inputFilter: CallModelInputFilter;
}

/** One call of a wrapped `run`. */
interface Invocation {
  judgeReplies: boolean;
  main?: Conversation;
  byAgent: Map<object, Conversation>;
}

const invocations = new AsyncLocalStorage<Invocation>();

const inputFilter: CallModelInputFilter = ({ agent, modelData }) => {
  const invocation = invocations.getStore();
  if (!invocation?.main) return modelData;
  const previous = invocation.byAgent.get(agent);
  const isFirstTurn = !previous || previous === invocation.main || modelData.input.length === 1;
  const nested = isFirstTurn ? invocation.main.createNested() : previous;
  invocation.byAgent.set(agent, nested);
  nested.advance(new Snapshot(modelData.input, modelData.instructions));
  return modelData;
};

const toolGuardrail: ToolInputGuardrailDefinition = {
  type: 'tool_input',
  name: 'tracewarden',
  async run({ agent, toolCall: { callId: id, name, arguments: args } }) {
    const invocation = invocations.getStore();
    // A run that resumes after an interruption reaches its tools before any model call.
    const conversation = invocation?.byAgent.size ? invocation.byAgent.get(agent) : invocation?.main;
    if (!conversation) return { behavior: { type: 'rejectContent', message: NO_HISTORY } };
    const tools = agent.tools.flatMap((tool) =>
      tool.type === 'function' ? [{ name: tool.name, description: tool.description }] : [],
    );
    const { allowed, reason: message, call } = await conversation.authorize({ id, name, args }, { tools });
    return { behavior: allowed ? { type: 'allow' } : { type: 'rejectContent', message }, outputInfo: call };
  },
};

/** Passes outside a wrapped run and for a nested agent, whose output is a tool result. */
const replyGuardrail: OutputGuardrail = {
  name: 'tracewarden',
  async execute({ agent, agentOutput }) {
    const invocation = invocations.getStore();
    const main = invocation?.judgeReplies ? invocation.main : undefined;
    const text = typeof agentOutput === 'string' ? agentOutput : serializeBody(agentOutput);
    if (!main || !text || invocation?.byAgent.get(agent) !== main)
      return { tripwireTriggered: false, outputInfo: {} };
    const { allowed, reason } = await main.authorizeReply(text);
    // The SDK copies `outputInfo` into its error message, and the reason may quote the reply.
    const outputInfo = Object.defineProperty({ allowed }, 'reason', { value: reason });
    return { tripwireTriggered: !allowed, outputInfo };
  },
};

function addReplyGuardrail(agent: { outputGuardrails: object[] }): void {
  if (!agent.outputGuardrails.includes(replyGuardrail))
    agent.outputGuardrails = [...agent.outputGuardrails, replyGuardrail];
}

/** Holds a response's events until it proves to hold a call, or until the run ends with no tripwire. */
async function* holdReply(events: AsyncIterable<RunStreamEvent>): AsyncGenerator<RunStreamEvent> {
  const heldEvents: RunStreamEvent[] = [];
  for await (const event of events) {
    heldEvents.push(event);
    const isReply =
      event.type === 'raw_model_stream_event' ||
      ('name' in event && /^(?:message|reasoning)_/.test(event.name));
    if (!isReply) yield* heldEvents.splice(0);
  }
  yield* heldEvents;
}

/** The SDK streams a reply before it runs output guardrails, so the result's three readers are replaced. */
function holdStreamedReply(result: AsyncIterable<RunStreamEvent>): void {
  const source = result[Symbol.asyncIterator].bind(result);
  const events = ReadableStream.from(holdReply({ [Symbol.asyncIterator]: source }));
  async function* readText() {
    for await (const event of events) {
      if (event.type === 'raw_model_stream_event' && event.data.type === 'output_text_delta')
        yield event.data.delta;
    }
  }
  Object.assign(result, {
    [Symbol.asyncIterator]: () => events[Symbol.asyncIterator](),
    toStream: () => events,
    toTextStream({ compatibleWithNodeStreams = false } = {}) {
      const text = ReadableStream.from(readText());
      return compatibleWithNodeStreams ? Readable.fromWeb(text) : text;
    },
  });
}

export function agentGuard(client: Tracewarden, defaults: GuardOptions = {}): AgentGuard {
  const conversations = getConversations(client);

  function wrap<Run extends Runner['run']>(run: Run, overrides: GuardOptions = {}): Run {
    const { judgeReplies = true, ...identity } = { ...defaults, ...overrides };
    const guardedRun = async (...[agent, input, options]: Parameters<Runner['run']>) => {
      const conversationId =
        identity.conversationId ?? options?.conversationId ?? (await options?.session?.getSessionId());
      const invocation: Invocation = { judgeReplies, byAgent: new Map() };
      const open = (history: unknown[], system: unknown) => {
        const request = { ...identity, conversationId, history, current: invocation.main };
        invocation.main = conversations.open({
          ...request,
          system: typeof system === 'string' ? system : undefined,
        });
        return invocation.main;
      };
      // When the provider stores the conversation, each request holds only the new items.
      let storedItems = options?.previousResponseId || options?.conversationId ? [HIDDEN_HISTORY] : undefined;
      const callModelInputFilter: CallModelInputFilter = async (args) => {
        const items = [...args.modelData.input];
        const modelData = (await options?.callModelInputFilter?.(args)) ?? args.modelData;
        storedItems = storedItems?.concat(items);
        const conversation = open(storedItems ?? items, modelData.instructions);
        if (options?.callModelInputFilter) conversation.recordContext(modelData.input);
        invocation.byAgent.set(args.agent, conversation);
        if (judgeReplies) addReplyGuardrail(args.agent);
        return modelData;
      };
      if (typeof input === 'object' && 'history' in input) {
        const end = input.history.findLastIndex(({ type }) => type !== 'function_call') + 1;
        open([...(storedItems ?? []), ...input.history.slice(0, end)], input.currentAgent.instructions);
      }
      if (judgeReplies) addReplyGuardrail(agent);
      const filteredOptions = { ...options, callModelInputFilter } as typeof options;
      const result = await invocations.run(invocation, () => run(agent, input, filteredOptions));
      if (judgeReplies && Symbol.asyncIterator in result) holdStreamedReply(result);
      return result;
    };
    return guardedRun as Run;
  }

  return { toolGuardrail, wrap, inputFilter };
}
