import type { Json } from '../../../common/json.js';
import { combineHashes, hashText } from '../../inference/hashing.js';
import { type Step, truncateField } from '../steps.js';
import { ALL_STATISTICS_PLAN, STATISTICS, type StepFacts, updateStatistics } from './signals.js';
import {
  allocateTerms,
  concatenateTerms,
  extractPunctuationTerms,
  SOURCE,
  WordMemory,
} from './word-provenance.js';

/** `steps` keeps a step's fields apart, `raw` concatenates them as a control, and `general` drops the words. */
export const TEXT_VIEWS = ['steps', 'raw'] as const;
export const VIEWS = [...TEXT_VIEWS, 'general'] as const;
export type View = (typeof VIEWS)[number];

/** All that a head may know about a step. It depends only on the steps so far. */
export interface StepFeatures {
  /** Hashed terms, one array for each field. */
  terms: Int32Array[];
  statistics: Float32Array;
}

const FIELD = { context: 1, action: 2, tool: 3, args: 4, result: 5, reply: 6, answer: 7 };
const MAX_FIELD_LENGTH = 900;
const RECENT_STEP_COUNT = 24;
const MAX_ARGUMENT_DEPTH = 8;

const getBitLength = (count: number) => 32 - Math.clz32(count);

interface Digests {
  tool: number;
  action: number;
  result: number;
}

/** Keys in sorted order with their values, without the escapes of JSON that would split or join words. */
function flattenArguments(value: Json, depth = 0): string {
  if (value === null || typeof value !== 'object') return String(value);
  if (depth === MAX_ARGUMENT_DEPTH) return '';
  const entries = Array.isArray(value)
    ? value.slice(0, MAX_FIELD_LENGTH).map((item) => flattenArguments(item, depth + 1))
    : Object.keys(value)
        .sort()
        .map((key) => `${key} ${flattenArguments(value[key] ?? null, depth + 1)}`);
  return entries.join(' ');
}

/** Turns a run's steps into features, in memory that does not grow with the run. */
export class FeatureReader {
  private readonly words: WordMemory;
  /** Newest first. */
  private readonly recent: Digests[] = [];
  private statistics: Float32Array = new Float32Array(STATISTICS.length);
  private index = 0;

  constructor(
    private readonly view: View,
    private readonly plan = ALL_STATISTICS_PLAN,
  ) {
    this.words = new WordMemory(view !== 'general' || plan.needsWordProvenance);
  }

  read(step: Step): StepFeatures {
    const { recent } = this;
    const reply = step.tool === null;
    const context = this.readField(step.context, FIELD.context, SOURCE.user);
    const action = this.readField(step.action, reply ? FIELD.reply : FIELD.action, SOURCE.agent);
    const tool = this.readField(step.tool ?? '', FIELD.tool, SOURCE.agent);
    const args = this.readField(flattenArguments(step.args), FIELD.args, SOURCE.agent);
    const result = this.readField(
      step.result,
      reply ? FIELD.answer : FIELD.result,
      reply ? SOURCE.user : SOURCE.tool,
    );
    const toolDigest = step.tool === null ? 0 : hashText(step.tool);
    const digests = {
      tool: toolDigest,
      action: combineHashes(toolDigest, (reply ? action : args).digest),
      result: result.digest,
    };
    const facts: StepFacts = {
      reply,
      failed: step.failed,
      context,
      action,
      tool,
      args,
      result,
      isQuestion: step.action.includes('?'),
      sameActionCount: recent.reduce((sum, earlier) => sum + +(earlier.action === digests.action), 0),
      sameToolCount: recent.reduce((sum, earlier) => sum + +(earlier.tool === toolDigest), 0),
      isRepeatedResult: result.words > 0 && recent.some((earlier) => earlier.result === digests.result),
      isSameToolAsLast: recent[0]?.tool === toolDigest,
    };
    this.statistics = updateStatistics(this.statistics, facts, this.index++, this.plan);
    const terms = this.extractTerms(step, facts, toolDigest);
    if (recent.unshift(digests) > RECENT_STEP_COUNT) recent.pop();
    return { terms, statistics: this.statistics };
  }

  private readField(text: string, field: number, source: number) {
    return this.words.read(
      truncateField(text, MAX_FIELD_LENGTH),
      this.view === 'raw' ? 0 : field,
      source,
      this.view !== 'general',
    );
  }

  private extractTerms(step: Step, facts: StepFacts, toolDigest: number): Int32Array[] {
    if (this.view === 'general') return [];
    const { context, action, tool, args, result, reply } = facts;
    if (this.view === 'raw')
      return [concatenateTerms([context, action, tool, args, result].map(({ terms }) => terms))];
    const punctuationTerms = extractPunctuationTerms(
      truncateField(step.action, MAX_FIELD_LENGTH),
      reply ? FIELD.reply : FIELD.action,
    );
    return [
      this.extractTags(facts, toolDigest),
      context.terms,
      concatenateTerms([action.terms, punctuationTerms]),
      args.terms,
      result.terms,
    ];
  }

  /** The tool or the kind of step, each with one fact about the step. */
  private extractTags(facts: StepFacts, tool: number): Int32Array {
    const { failed, action, args, result } = facts;
    const toolBigram = combineHashes(this.recent[0]?.tool ?? 1, tool);
    const toolFacts = [
      0,
      failed ? 2 : Number(result.words > 0),
      Math.min(facts.sameActionCount, 2),
      ...[result.words, args.words, facts.sameToolCount].map(getBitLength),
    ];
    const kindFacts = [
      action.words,
      this.index,
      action.ungroundedCount + args.ungroundedCount,
      action.fromTool + args.fromTool,
      action.identifiers,
    ];
    const tags = [
      Number(failed),
      facts.tool.terms[0] ?? 0,
      toolBigram,
      combineHashes(this.recent[1]?.tool ?? 1, toolBigram),
      ...toolFacts.map((fact) => combineHashes(tool, fact)),
      ...kindFacts.map((count) => combineHashes(Number(facts.reply), getBitLength(count))),
    ];
    const terms = allocateTerms(tags.length);
    for (const [kind, tag] of tags.entries()) terms[kind] = combineHashes(kind - tags.length, tag);
    return terms;
  }
}
