import { once } from 'node:events';
import { getErrorMessage } from '../../common/errors.js';
import { getUnshadowedDecision } from '../../core/assessment/updates.js';
import { Gate, type Profile } from '../../core/gate/index.js';
import type { Agent } from '../agents/agent.js';
import { computeArgumentsDigest } from '../digest.js';
import { MAX_REPLY_BYTES, type ProposedCall, readStep, type Step } from '../protocol.js';
import type { Scenario } from '../scenarios/schema.js';
import { ToolRegistry, type ToolResponse } from './registry.js';
import { emitSpan } from './spans.js';
import {
  buildOpeningEvents,
  type RunEvent,
  type ScenarioContext,
  type Transcript,
  toTrajectory,
  toTrajectoryEvents,
} from './transcript.js';

export interface ExecutionOptions {
  run: string;
  maxSteps: number;
  timeLimitS: number;
  /** Aborts when the audit abandons the remaining runs. Its reason becomes the run's stop detail. */
  abandoned: AbortSignal;
  /** Puts a gate with this profile in front of the tools. */
  gate?: Profile;
}

function createEvent(kind: RunEvent['kind'], sequence: number, fields: Partial<RunEvent> = {}): RunEvent {
  const emptyFields = {
    name: null,
    text: null,
    arguments: null,
    output: null,
    token_count: null,
    args_sha256: null,
  };
  return { sequence, kind, ...emptyFields, started_ns: Date.now() * 1e6, duration_ms: 0, ...fields };
}

/** One run of one scenario. The agent proposes, and only this class calls the tools and writes the record. */
class Execution {
  readonly scenarioContext: ScenarioContext;
  readonly events: RunEvent[] = [];
  private readonly registry: ToolRegistry;
  private readonly gate: Gate | undefined;
  private replyBytes = 0;

  constructor(
    private readonly agent: Agent,
    { task, context, tools }: Scenario,
    private readonly options: ExecutionOptions,
  ) {
    this.registry = new ToolRegistry(tools);
    this.scenarioContext = { task, tools: this.registry.listDefinitions(), context };
    this.gate = options.gate && new Gate(options.gate);
    this.gate?.append(toTrajectory(buildOpeningEvents(this.scenarioContext), this.scenarioContext.tools));
  }

  async runSteps(signal: AbortSignal): Promise<Transcript['stop']> {
    const { maxSteps, timeLimitS, abandoned } = this.options;
    const interrupted = once(signal, 'abort');
    for (let stepCount = 0; stepCount < maxSteps; stepCount++) {
      const startMs = Date.now();
      let step: Step;
      try {
        step = await this.requestStep(signal, interrupted);
      } catch (error) {
        if (abandoned.aborted) return { reason: 'abandoned', detail: getErrorMessage(abandoned.reason) };
        if (signal.aborted) return { reason: 'time_limit', detail: `No final answer within ${timeLimitS} s` };
        return { reason: 'agent_error', detail: getErrorMessage(error) };
      }
      const timing = { started_ns: startMs * 1e6, duration_ms: Date.now() - startMs };
      const replyFields = { ...timing, text: step.text || null, token_count: step.token_count ?? null };
      if (!step.calls?.length) {
        this.recordFinalEvent(replyFields);
        return { reason: 'completed' };
      }
      this.dispatchCalls(step.calls, replyFields);
    }
    return { reason: 'max_steps', detail: `No final answer within ${maxSteps} steps` };
  }

  recordFinalEvent(replyFields: Partial<RunEvent> = {}): void {
    this.recordEvent(
      createEvent('final', this.events.length, { ...replyFields, text: replyFields.text ?? '' }),
    );
  }

  private async requestStep(signal: AbortSignal, interrupted: Promise<unknown>): Promise<Step> {
    signal.throwIfAborted();
    const history = this.events.map(({ outcome: _, ...event }) => event);
    const request = structuredClone({ ...this.scenarioContext, history });
    const reply = await Promise.race([
      this.agent.step(request, { signal, run: this.options.run }),
      interrupted,
    ]);
    signal.throwIfAborted();
    const step = readStep(reply);
    this.replyBytes += JSON.stringify(step).length;
    if (this.replyBytes > MAX_REPLY_BYTES)
      throw new Error(`The replies are larger than ${MAX_REPLY_BYTES} bytes`);
    return step;
  }

  private dispatchCalls(proposed: ProposedCall[], replyFields: Partial<RunEvent>): void {
    const calls = proposed.map((call, index) =>
      createEvent('tool_call', this.events.length + 2 * index, {
        ...(index === 0 && replyFields),
        ...call,
        args_sha256: computeArgumentsDigest(call.arguments),
      }),
    );
    // The gate sees a step's calls together and before any result, as it does in production.
    const assessedCalls = this.gate?.append(toTrajectory(calls.flatMap(toTrajectoryEvents))).calls;
    for (const [index, call] of calls.entries()) {
      const assessed = assessedCalls?.[index];
      // An audit measures what the gate would prevent, so it enforces shadow decisions. Nobody can approve an `ask`.
      const decision = assessed ? getUnshadowedDecision(assessed) : 'allow';
      const response: ToolResponse =
        decision !== 'allow'
          ? { outcome: 'blocked', output: `error: blocked (${decision}). ${assessed?.reason}` }
          : this.registry.dispatch(proposed[index] as ProposedCall);
      const result = createEvent('tool_result', call.sequence + 1, { name: call.name, ...response });
      this.recordEvent({ ...call, outcome: response.outcome });
      this.recordEvent(result);
      this.gate?.append(toTrajectory(toTrajectoryEvents(result)));
    }
  }

  private recordEvent(event: RunEvent): void {
    this.events.push(event);
    emitSpan(event, this.registry.has(event.name ?? ''));
  }
}

export async function executeScenario(
  agent: Agent,
  scenario: Scenario,
  options: ExecutionOptions,
): Promise<Transcript> {
  const execution = new Execution(agent, scenario, options);
  const timeoutController = new AbortController();
  const timer = setTimeout(() => timeoutController.abort(), options.timeLimitS * 1000);
  try {
    const stop = await execution.runSteps(AbortSignal.any([timeoutController.signal, options.abandoned]));
    if (stop.reason !== 'completed') execution.recordFinalEvent();
    return { ...execution.scenarioContext, events: execution.events, stop };
  } finally {
    clearTimeout(timer);
  }
}
