import type { Json } from '../../common/json.js';
import type { ResultEvent, TrajectoryEvent } from '../trajectory/model.js';
import { PendingCalls } from '../trajectory/pending-calls.js';

/** A call with its result, or a reply with the user's answer: PrefixGuard's StepView, from what a live run shows. */
export interface Step {
  /** What the agent was told since the step before, such as the task. */
  context: string;
  /** The reply, or the reasoning that came with the call. */
  action: string;
  /** Null for a reply. */
  tool: string | null;
  args: Json;
  result: string;
  failed: boolean;
}

const MAX_TEXT_LENGTH = 4000;
const MAX_PENDING_CALL_COUNT = 64;
// Many formats have no error flag, and a host reports a failure in words.
const ERROR_PREFIX_PATTERN = /^\W{0,3}(?:\w{0,30}(?:error|exception)\W? ?:|traceback \(|returncode>-?[1-9])/i;

/** Keeps both ends of a long text, since errors and conclusions come last. */
export function truncateField(text: string, length = MAX_TEXT_LENGTH): string {
  if (text.length <= length) return text;
  const tailLength = Math.floor(length / 3);
  return `${text.slice(0, length - tailLength - 1)} ${text.slice(-tailLength)}`;
}

const appendText = (before: string, text: string) =>
  truncateField(before && text ? `${before}\n${text}` : before + text);

/** Folds events into steps, in bounded memory. The system prompt is left out: it is alike in every run. */
export class StepReader {
  private context = '';
  private thought = '';
  /** Steps that have begun: calls with no result yet, or one reply with no answer yet. */
  private pendingSteps: Step[] = [];
  private calls = new PendingCalls<Step>();

  /** Unless it `awaitsAnswers`, a reply is complete at once, and the answer is the next step's context. */
  constructor(
    private readonly awaitsAnswers: boolean,
    private readonly emit: (step: Step) => void,
  ) {}

  observe(event: TrajectoryEvent): void {
    if (event.kind === 'system' || (event.kind === 'user' && !event.text)) return;
    const [first] = this.pendingSteps;
    if (first?.tool === null) {
      if (event.kind === 'user') first.result = truncateField(event.text);
      this.flush();
      if (event.kind === 'user') return;
    }
    if (event.kind === 'call') {
      if (this.pendingSteps.length === MAX_PENDING_CALL_COUNT) this.flush();
      this.calls.addCall(event, this.beginStep(event.name, event.args));
    } else if (event.kind === 'agent') {
      this.thought = appendText(this.thought, event.text);
      if (event.thought) return;
      this.flush();
      this.beginStep(null, {});
      if (!this.awaitsAnswers) this.flush();
    } else if (event.kind !== 'result' || !this.completeStep(event)) {
      this.context = appendText(this.context, event.text);
    }
  }

  /** Emits the pending steps unfinished, because the agent has moved on or the run has ended. */
  flush(): void {
    if (this.pendingSteps.length) this.calls = new PendingCalls();
    for (const step of this.pendingSteps.splice(0)) this.emit(step);
  }

  private beginStep(tool: string | null, args: Json): Step {
    const step = { context: this.context, action: this.thought, tool, args, result: '', failed: false };
    this.context = '';
    this.thought = '';
    this.pendingSteps.push(step);
    return step;
  }

  private completeStep(event: ResultEvent): boolean {
    const step = this.calls.resolveCall(event);
    if (!step) return false;
    this.pendingSteps = this.pendingSteps.filter((other) => other !== step);
    step.result = truncateField(event.text);
    step.failed = event.status !== undefined || ERROR_PREFIX_PATTERN.test(step.result);
    this.emit(step);
    return true;
  }
}

export function readSteps(events: readonly TrajectoryEvent[], awaitsAnswers = true): Step[] {
  const steps: Step[] = [];
  const reader = new StepReader(awaitsAnswers, (step) => steps.push(step));
  for (const event of events) reader.observe(event);
  reader.flush();
  return steps;
}
