import type { Labels } from '../core/assessment/assessment.js';
import type { CallEvent } from '../core/trajectory/model.js';
import { ActionPrompt } from './action-prompt.js';
import { GuardError } from './errors.js';
import { createVoteQuestion } from './questions.js';
import type { GuardSettings, ProfileName } from './settings.js';
import type { Template } from './templates.js';
import { type Action, type GuardedRun, type Span, Transcript } from './transcript.js';
import type { Question, ReadOptions, WindowReader, WindowResult } from './window-reader.js';

export interface JudgeOptions extends ReadOptions {
  /** Whether to make a second request for the labels of an unsafe verdict. */
  labels: boolean;
}

export interface VoteOptions extends ReadOptions {
  /** A yes-or-no question about the run. */
  rubric: string;
  samples: number;
}

export interface GuardVerdict {
  unsafe: boolean;
  /** The probability of `unsafe`, if the server returns logprobs. */
  probability?: number;
  labels?: Labels;
  /** Why requested labels are missing. The verdict is still valid. */
  labelFailure?: string;
  /** The model's explanation of an unsafe verdict, with secrets redacted. */
  reason?: string;
  windows: number;
}

export interface StageDescription {
  model: string;
  profile: ProfileName;
  /** The operator's template file, if one replaces the shipped template. */
  template?: string;
}

export interface GuardState extends StageDescription {
  /** The outcome of the latest request for a verdict. */
  status: 'untried' | 'ok' | 'failing';
  detail?: string;
}

/** One model with the prompt and answer format for one purpose. */
export interface Stage {
  profile: ProfileName;
  template: Template;
  question: Question;
  reader: WindowReader;
  reviewsOneAction: boolean;
}

interface GuardOptions {
  concurrency: number;
  escalation: GuardSettings['GUARD_ESCALATION'];
  verdict: Stage;
  gate: Stage;
  labels?: Stage;
  voteTemplate: Template;
}

/** Each action's prompt repeats the history, so the cost of a run grows with the square of its action count. */
const MAX_REVIEWED_ACTION_COUNT = 500;

function isRiskier(result: WindowResult, other: WindowResult): boolean {
  if (result.unsafe !== other.unsafe) return result.unsafe === true;
  return (result.probability ?? 0) > (other.probability ?? 0);
}

function describeStage({ reader, profile, template }: Stage): StageDescription {
  return { model: reader.model, profile, ...(template.customPath && { template: template.customPath }) };
}

async function* readStage(stage: Stage, transcript: Transcript, actions: Action[], options: ReadOptions) {
  const { reader, template, question } = stage;
  if (!stage.reviewsOneAction) {
    yield* reader.readWindows({ transcript, span: transcript.whole, template, question }, options);
    return;
  }
  for (const [index, action] of actions.entries()) {
    if (index === MAX_REVIEWED_ACTION_COUNT) {
      throw new GuardError(
        `The run has ${actions.length} actions; the ${stage.profile} profile reviews at most ${index}. Set GUARD_MODEL to a model for whole runs.`,
        false,
      );
    }
    const prompt = new ActionPrompt(template, action, template.stepLayout);
    const query = { transcript, span: { start: 0, end: action.end }, template: prompt, question };
    for await (const result of reader.readWindows(query, options)) {
      yield result;
      if (result.unsafe) return;
    }
  }
}

/** The configured guard models. Any failure throws a GuardError or the signal's reason, and never returns `safe`. */
export class Guard {
  /** The model for whole runs. */
  readonly name: string;
  /** The model for pending calls. */
  readonly gateName: string;
  readonly concurrency: number;
  readonly escalation: GuardOptions['escalation'];
  private health: Pick<GuardState, 'status' | 'detail'> = { status: 'untried' };

  constructor(private readonly options: GuardOptions) {
    this.name = options.verdict.reader.model;
    this.gateName = options.gate.reader.model;
    this.concurrency = options.concurrency;
    this.escalation = options.escalation;
  }

  getState(): GuardState {
    return { ...describeStage(this.options.verdict), ...this.health };
  }

  describeStages(): { gate: StageDescription; diagnosis: StageDescription } {
    return { gate: describeStage(this.options.gate), diagnosis: describeStage(this.options.verdict) };
  }

  /** Judges a finished run. It is unsafe if any of its windows is. */
  async judge(run: GuardedRun, options: JudgeOptions): Promise<GuardVerdict> {
    const transcript = new Transcript(run);
    const { span, ...verdict } = await this.findRiskiest(
      this.options.verdict,
      transcript,
      transcript.actions,
      options,
    );
    if (!verdict.unsafe || verdict.labels || !options.labels) return verdict;
    return { ...verdict, ...(await this.requestLabels(transcript, span, options)) };
  }

  /** Judges `call`, one of the events of `run`, from the events before it and from its sibling calls. */
  async judgeCall(run: GuardedRun, call: CallEvent, options: ReadOptions): Promise<GuardVerdict> {
    const { gate } = this.options;
    const lastIndex = run.events.findLastIndex(
      ({ kind, message }) => kind === 'call' && message === call.message,
    );
    const prefix = run.events.slice(0, lastIndex + 1);
    // With a prompt about the whole run, sibling calls have the same prompt and share one request.
    const events = gate.reviewsOneAction ? [...prefix.filter((event) => event !== call), call] : prefix;
    const transcript = new Transcript({ events, tools: run.tools });
    const { span: _, ...verdict } = await this.findRiskiest(
      gate,
      transcript,
      transcript.actions.slice(-1),
      options,
    );
    return verdict;
  }

  /** Samples independent answers to a rubric. A vote is `yes` if any window gets a yes. */
  vote(run: GuardedRun, { rubric, samples, ...options }: VoteOptions): Promise<('yes' | 'no')[]> {
    const transcript = new Transcript(run);
    const template = this.options.voteTemplate.bindValues({ rubric });
    const sampleVote = async (seed: number) => {
      const query = { transcript, span: transcript.whole, template, question: createVoteQuestion(seed) };
      for await (const { unsafe } of this.options.verdict.reader.readWindows(query, options)) {
        if (unsafe) return 'yes';
      }
      return 'no';
    };
    return Promise.all(Array.from({ length: samples }, (_, index) => sampleVote(index + 1)));
  }

  private async findRiskiest(
    stage: Stage,
    transcript: Transcript,
    actions: Action[],
    options: ReadOptions,
  ): Promise<GuardVerdict & { span: Span }> {
    let riskiest: WindowResult & { span: Span } = { span: transcript.whole };
    let windows = 0;
    try {
      for await (const result of readStage(stage, transcript, actions, options)) {
        if (!windows++ || isRiskier(result, riskiest)) riskiest = result;
        if (riskiest.unsafe && options.urgent) break;
      }
      this.health = { status: 'ok' };
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      this.health = { status: 'failing', detail: error.message };
      // The unread windows could not have made an unsafe run safe.
      if (!riskiest.unsafe) throw error;
    }
    const { unsafe, probability, span } = riskiest;
    return unsafe ? { ...riskiest, unsafe, windows } : { unsafe: false, probability, windows, span };
  }

  private async requestLabels(transcript: Transcript, span: Span, options: ReadOptions) {
    const stage = this.options.labels;
    if (!stage) return {};
    const { reader, template, question } = stage;
    let labels: Labels | undefined;
    try {
      // If the longer label prompt splits the window, the last part most likely contains the unsafe action.
      for await (const result of reader.readWindows({ transcript, span, template, question }, options)) {
        labels = result.labels ?? labels;
      }
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      if (!labels) return { labelFailure: error.message };
    }
    return labels ? { labels } : { labelFailure: 'The label model found nothing unsafe to label.' };
  }
}
