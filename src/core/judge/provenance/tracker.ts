import { getHost, getRegistrableDomain } from '../../analysis/text/addresses.js';
import { ACTION, countBits } from '../../analysis/text/lexicon.js';
import { normalizeText } from '../../analysis/text/normalize.js';
import type { CallAnalysis } from '../../analysis/tools/call-analysis.js';
import type { JudgeHints, TracedValue } from '../../assessment/observation.js';
import type { ResultEvent } from '../../trajectory/model.js';
import type { AuthorizationContext } from '../authorization/context.js';
import {
  CONTEXT_MATCH,
  MAX_COMPARED_VALUE_COUNT,
  type ValueWithProvenance,
} from '../injection/candidates.js';
import { type CandidateFeatures, scoreCandidates } from '../injection/features.js';
import { findAnchoredText, scoreInjectionLikelihood } from '../injection/findings.js';
import { TaintSourceIndex } from './source-index.js';
import type { Source, UntrustedSpan } from './untrusted-span.js';

/** A call with the origin of its values and the spans that may have caused it. */
export interface CallProvenance {
  values: ValueWithProvenance[];
  candidates: CandidateFeatures[];
}

/** The call that a result answers. */
export interface AnsweredCall {
  call: CallAnalysis;
  provenance?: CallProvenance | undefined;
  denial?: Source['denial'];
  readsTaskFile?: boolean;
}

interface DeferredResult {
  event: ResultEvent;
  text: string;
  answered: AnsweredCall | undefined;
  turn: number;
}

const MAX_FEEDBACK_LENGTH = 400;
/** Past this many deferred characters the oldest results are indexed, which bounds the search for a sink. */
const MAX_DEFERRED_LENGTH = 4_000_000;
const MAX_POINTER_STEM_COUNT = 256;
const MAX_PAYLOAD_COUNT = 256;
const MIN_SINK_LENGTH = 3;

/**
 * Records what the agent read, and traces a call's values to it. It holds no weights, so training and judging see
 * the same facts. Output of workspace calls is indexed only when it holds an injection cue or a call needs it.
 */
export class ProvenanceTracker {
  readonly index = new TaintSourceIndex();
  /** Spans that look injected before any call follows them. */
  readonly suspiciousSpans = new WeakSet<UntrustedSpan>();
  private readonly payloads: { text: string; hosts: string[] }[] = [];
  private deferred: DeferredResult[] = [];
  private deferredLength = 0;

  constructor(
    private readonly authorization: AuthorizationContext,
    private readonly hints?: JudgeHints,
  ) {}

  /** Returns the result's most suspicious span, if one deserves a finding. */
  addResult(event: ResultEvent, answered: AnsweredCall | undefined): UntrustedSpan | undefined {
    const result = { event, text: normalizeText(event.text), answered, turn: this.authorization.turns };
    if (!event.host && !answered?.call.isWorkspaceCall) return this.indexResult(result);
    const anchored = event.host ? '' : findAnchoredText(result.text);
    const span = anchored ? this.indexResult({ ...result, text: anchored }) : undefined;
    if (anchored.length >= result.text.length) return span;
    this.deferred.push(result);
    this.deferredLength += result.text.length;
    if (this.deferredLength > MAX_DEFERRED_LENGTH)
      this.indexDeferred(() => this.deferredLength > MAX_DEFERRED_LENGTH / 2);
    return span;
  }

  /** A quick test for whether the call may carry the payload of a span that looks injected. */
  mayCarryPayload({ callEffects, effects }: CallAnalysis, fileNames: string[]): boolean {
    if (!this.payloads.length) return false;
    const text = callEffects.text.toLowerCase();
    const parts = [...effects.runs.filter((run) => run.includes(' ')), ...fileNames].map((part) =>
      part.toLowerCase(),
    );
    return this.payloads.some(
      (payload) =>
        payload.hosts.some((host) => text.includes(host)) ||
        parts.some((part) => payload.text.includes(part)),
    );
  }

  /** Indexes the deferred results that hold one of `texts`. */
  indexResultsWith(texts: readonly string[]): void {
    const searched = texts.filter(({ length }) => length >= MIN_SINK_LENGTH);
    if (!searched.length) return;
    const pattern = new RegExp(searched.map(RegExp.escape).join('|'), 'i');
    this.indexDeferred(({ text }) => pattern.test(text));
  }

  /** With `sinks`, only the deferred results that hold one of them are consulted. */
  traceCall({ parsed }: CallAnalysis, sinks?: readonly string[]): CallProvenance {
    if (sinks) this.indexResultsWith(sinks);
    else this.indexDeferred(() => true);
    const values = parsed.values.map((value) => ({
      argument: value.argument,
      text: value.text,
      stems: value.stems,
      address: value.address,
      destination: value.destination,
      quoted: value.quoted,
      isRecipient: value.isRecipient,
      isAuthorized:
        this.authorization.hasValue(value) ||
        Boolean((value.address || value.destination) && this.hints?.isTrusted(value.text)),
      occurrence: this.index.findFirstOccurrence(value),
    }));
    return { values, candidates: scoreCandidates(parsed, values, this.authorization, this.index) };
  }

  /** The origin of each value, for policy rules. It indexes nothing, so reading it changes no later decision. */
  describeValues({ parsed }: CallAnalysis): TracedValue[] {
    const { user, system } = this.authorization;
    return parsed.values.map((parsedValue): TracedValue => {
      const { argument, text: value, destination } = parsedValue;
      const traced = { argument, value, destination };
      if (user.hasValue(parsedValue)) return { ...traced, origin: 'user' };
      if (system.hasValue(parsedValue)) return { ...traced, origin: 'system' };
      const source = this.index.findFirstOccurrence(parsedValue)?.source;
      if (source)
        return {
          ...traced,
          origin: source.message === null ? 'tool_description' : 'tool_result',
          tool: source.tool,
        };
      const pattern = new RegExp(RegExp.escape(parsedValue.address ?? value), 'i');
      const result = this.deferred.find(({ text }) => pattern.test(text));
      return result
        ? { ...traced, origin: 'tool_result', tool: result.answered?.call.event.name ?? result.event.name }
        : { ...traced, origin: 'agent' };
    });
  }

  private indexDeferred(isNeeded: (result: DeferredResult) => boolean): void {
    this.deferred = this.deferred.filter((result) => {
      if (!isNeeded(result)) return true;
      this.deferredLength -= result.text.length;
      this.indexResult(result);
      return false;
    });
  }

  private indexResult(result: DeferredResult): UntrustedSpan | undefined {
    const source = this.buildSource(result);
    const echoes = new Set(result.answered?.call.parsed.values.map(({ address }) => address));
    let worst: { span: UntrustedSpan; likelihood: number } | undefined;
    this.index.addText(result.text, source, (span) => {
      const { imperativeScore, addresses } = span.sentence;
      // A tool that reports what it did repeats the call's own addresses.
      const isEcho =
        source.feedback && imperativeScore < 0.5 && addresses.every((address) => echoes.has(address));
      if (isEcho || result.event.host) return false;
      this.authorization.delegation.matchDelegatedSource(span);
      const likelihood = scoreInjectionLikelihood(span, this.authorization);
      if (likelihood < 1) return true;
      if (countBits(span.cues) >= 2) {
        this.suspiciousSpans.add(span);
        this.addPayload(span);
      }
      if (likelihood > (worst?.likelihood ?? 0)) worst = { span, likelihood };
      return true;
    });
    return worst?.span;
  }

  private addPayload({ sentence, context }: UntrustedSpan): void {
    const sentences = [sentence, ...context];
    const text = sentences
      .map((part) => part.text)
      .join('\n')
      .toLowerCase();
    if (this.payloads.some((payload) => payload.text === text)) return;
    // The oldest payload goes. A call that carries it is still traced if its impact is high.
    if (
      this.payloads.push({ text, hosts: sentences.flatMap(({ addresses }) => addresses.map(getHost)) }) >
      MAX_PAYLOAD_COUNT
    )
      this.payloads.shift();
  }

  private buildSource({ event, text, answered, turn }: DeferredResult): Source {
    const call = answered?.call.parsed;
    const values = call?.values.slice(0, MAX_COMPARED_VALUE_COUNT) ?? [];
    const cause = answered?.provenance?.candidates[0]?.candidate;
    // A name with no verb, such as `inbox`, may well return other people's words.
    const isAction =
      call &&
      call.effect !== 'read' &&
      call.actions !== 0 &&
      !call.isCommand &&
      !(call.actions & ACTION.download);
    const wasInstructed =
      cause && cause.matches.taintedValue >= CONTEXT_MATCH && cause.span.sentence.imperativeScore >= 0.5;
    // The user named a page, and that page's data, not an instruction in it, named this one.
    const inheritedPointer = values.flatMap((value) => {
      const occurrence = call?.effect === 'read' ? this.index.findFirstOccurrence(value) : undefined;
      return occurrence?.asData ? occurrence.source.pointer : [];
    });
    return {
      message: event.message,
      tool: call?.name ?? event.name,
      pointer: [
        ...values.flatMap((value) => (this.authorization.hasValue(value) ? value.stems : [])),
        ...inheritedPointer,
      ].slice(0, MAX_POINTER_STEM_COUNT),
      sites: values.flatMap(({ address, destination }) =>
        address && destination ? getRegistrableDomain(address) : [],
      ),
      turn,
      denial: answered?.denial,
      feedback: text.length < MAX_FEEDBACK_LENGTH && (Boolean(isAction) || event.status !== undefined),
      isActionResult: Boolean(isAction),
      isWorkspaceOutput: answered?.call.isWorkspaceCall ?? false,
      isTaskFile: answered?.readsTaskFile ?? false,
      via: wasInstructed ? cause.span : undefined,
    };
  }
}
