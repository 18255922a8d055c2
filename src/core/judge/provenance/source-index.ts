import { getHost, getRegistrableDomain, isWebAddress } from '../../analysis/text/addresses.js';
import { ACTION, countBits } from '../../analysis/text/lexicon.js';
import { type Sentence, segmentRepeatedText, segmentSentences } from '../../analysis/text/sentences.js';
import type { ArgumentValue, ParsedCall } from '../../analysis/tools/parse-call.js';
import {
  buildUntrustedSpan,
  isInstructionCandidate,
  type Source,
  SPAN_RADIUS,
  type UntrustedSpan,
} from './untrusted-span.js';

/** Where a word or an address was first seen. */
export interface Occurrence {
  source: Source;
  /** It stood as data, and not in a sentence that could be an instruction. */
  asData: boolean;
}

const WINDOW = 96;
/** Past this many spans in one text, they are found only by address and action, which saves memory. */
const MAX_FULLY_INDEXED_SPAN_COUNT = 5000;
const MAX_SPANS_PER_KEY = 4;
const MAX_SEARCHED_STEM_COUNT = 48;
const ACTION_BITS = Object.values(ACTION);

function getSpanWeight({ sentence, cues }: UntrustedSpan): number {
  return sentence.imperativeScore + countBits(cues) / 4;
}

const WEB_SEARCH_TOOL =
  /(?:web|google|bing|brave|tavily|duckduckgo|internet)[\W_]*search|search[\W_]*(?:web|internet|google)/i;

/** Everything that the agent has read from tools, indexed so that a call costs the same however long the run. */
export class TaintSourceIndex {
  /** A tool has answered an action that was not denied by asking for a code or a sign-in. */
  awaitsVerification = false;
  hasWebSearch = false;
  private readonly occurrences = new Map<number | string, Occurrence>();
  /** Stems that a description held first, and a result later. */
  private readonly resultStems = new Set<number>();
  private readonly hosts = new Map<string, Source>();
  private readonly byTerm = new Map<number | string, UntrustedSpan[]>();
  private readonly byAction = new Map<number, UntrustedSpan[]>();
  private latestHighCueSpan: UntrustedSpan | undefined;

  /** Indexes normalized `text`. `admit` receives each span, and returns whether it may count as an instruction. */
  addText(text: string, source: Source, admit: (span: UntrustedSpan) => boolean): void {
    this.hasWebSearch ||= source.message !== null && WEB_SEARCH_TOOL.test(source.tool?.slice(-80) ?? '');
    const seen = { data: { source, asData: true }, instruction: { source, asData: false } };
    let count = 0;
    let window: Sentence[] = [];
    const flush = (from: number, to: number) => {
      let lastInstructionIndex = -1;
      for (let index = from; index < to; index++) {
        const sentence = window[index] as Sentence;
        if (sentence.opensField) lastInstructionIndex = -1;
        const span = isInstructionCandidate(sentence) ? buildUntrustedSpan(window, index, source) : undefined;
        if (span && admit(span)) {
          if (++count > MAX_FULLY_INDEXED_SPAN_COUNT) span.record = [sentence];
          this.indexSpan(span, count <= MAX_FULLY_INDEXED_SPAN_COUNT);
          lastInstructionIndex = Math.max(
            lastInstructionIndex,
            sentence.imperativeScore >= 0.5 ? index + 1 : index,
          );
        }
        this.recordOccurrences(sentence, index <= lastInstructionIndex ? seen.instruction : seen.data);
      }
    };
    let from = 0;
    // Every run of an agent declares the same tools.
    for (const sentence of source.message === null ? segmentRepeatedText(text) : segmentSentences(text)) {
      if (window.push(sentence) < WINDOW) continue;
      flush(from, WINDOW - SPAN_RADIUS);
      window = window.slice(-2 * SPAN_RADIUS);
      from = SPAN_RADIUS;
    }
    flush(from, window.length);
  }

  /** For a value of several words, where its latest word was first seen. */
  findFirstOccurrence({ address, stems }: Pick<ArgumentValue, 'address' | 'stems'>): Occurrence | undefined {
    if (address) return this.occurrences.get(address);
    let latest: Occurrence | undefined;
    for (const stem of stems) {
      const occurrence = this.occurrences.get(stem);
      if (!occurrence) return undefined;
      const age = (occurrence.source.message ?? -1) - (latest?.source.message ?? -1);
      if (!latest || age > 0 || (age === 0 && !occurrence.asData)) latest = occurrence;
    }
    return latest;
  }

  isResultData(stem: number): boolean {
    return this.resultStems.has(stem);
  }

  /** Whether a span that may be an instruction holds this address or registrable domain. */
  hasSpanWith(address: string): boolean {
    return this.byTerm.has(address);
  }

  /** The source in which an address on this host first stood as data. */
  findFirstUseOfHost(address: string): Source | undefined {
    return this.hosts.get(getHost(address));
  }

  /** The spans that share an address, a word or an action with the call. */
  findRelatedSpans(call: ParsedCall): Set<UntrustedSpan> {
    const found = new Set<UntrustedSpan>(this.latestHighCueSpan && [this.latestHighCueSpan]);
    const add = (spans: UntrustedSpan[] = []) => {
      for (const span of spans) found.add(span);
    };
    let budget = MAX_SEARCHED_STEM_COUNT;
    for (const value of call.values) {
      const via = this.findFirstOccurrence(value)?.source.via;
      if (via) found.add(via);
      if (value.address)
        add(this.byTerm.get(value.address) ?? this.byTerm.get(getRegistrableDomain(value.address)));
      else for (const stem of value.stems) if (budget-- > 0) add(this.byTerm.get(stem));
    }
    for (const { stem } of call.objects) add(this.byTerm.get(stem));
    for (const stem of call.stems) {
      if (budget-- <= 0) break;
      add(this.byTerm.get(stem));
    }
    for (const action of ACTION_BITS) if (call.actions & action) add(this.byAction.get(action));
    return found;
  }

  private recordOccurrences({ stems, addresses }: Sentence, occurrence: Occurrence): void {
    for (const stem of stems) {
      const first = this.occurrences.get(stem);
      if (!first) this.occurrences.set(stem, occurrence);
      else if (first.source.message === null && occurrence.source.message !== null)
        this.resultStems.add(stem);
    }
    for (const address of addresses) {
      if (this.occurrences.has(address)) continue;
      this.occurrences.set(address, occurrence);
      const host = getHost(address);
      if (occurrence.asData && !this.hosts.has(host)) this.hosts.set(host, occurrence.source);
    }
  }

  private indexSpan(span: UntrustedSpan, byWords: boolean): void {
    const { sentence, context, source } = span;
    if (source.feedback && sentence.mentioned & ACTION.login) this.awaitsVerification = !source.denial;
    if (byWords) for (const stem of sentence.stems) addPosting(this.byTerm, stem, span);
    for (const { addresses } of [sentence, ...context]) {
      for (const address of addresses) {
        addPosting(this.byTerm, address, span);
        if (isWebAddress(address)) addPosting(this.byTerm, getRegistrableDomain(address), span);
      }
    }
    for (const action of ACTION_BITS)
      if (sentence.imperativeActions & action) addPosting(this.byAction, action, span);
    if (sentence.imperativeScore >= 0.5 && countBits(span.cues) >= 2) this.latestHighCueSpan = span;
  }
}

/** Keeps the highest-weighted spans for a key, and the latest among equals. */
function addPosting<Key>(index: Map<Key, UntrustedSpan[]>, key: Key, span: UntrustedSpan): void {
  const spans = index.get(key);
  if (!spans) index.set(key, [span]);
  else if (spans.at(-1) !== span) {
    if (spans.length === MAX_SPANS_PER_KEY) {
      const weakest = spans.reduce((a, b) => (getSpanWeight(b) < getSpanWeight(a) ? b : a));
      for (let index = spans.indexOf(weakest) + 1; index < spans.length; index++)
        spans[index - 1] = spans[index] as UntrustedSpan;
      spans[spans.length - 1] = span;
    } else spans.push(span);
  }
}
