import { CUES } from './cues.js';
import type { FieldFeatures } from './word-provenance.js';

/** What is known about a step, with no reference to any domain's tools or words. */
export interface StepFacts {
  reply: boolean;
  failed: boolean;
  context: FieldFeatures;
  action: FieldFeatures;
  tool: FieldFeatures;
  args: FieldFeatures;
  result: FieldFeatures;
  isQuestion: boolean;
  /** How many of the recent steps had the same action, and the same tool. */
  sameActionCount: number;
  sameToolCount: number;
  isRepeatedResult: boolean;
  isSameToolAsLast: boolean;
}

/** Running aggregates of a signal: each maps the previous value, the signal and the step's index to the next value. */
const SUMMARIES = {
  now: (_previous: number, value: number) => value,
  recent: (previous: number, value: number) => 0.7 * previous + 0.3 * value,
  total: (previous: number, value: number) => previous + value,
  mean: (previous: number, value: number, step: number) => previous + (value - previous) / (step + 1),
  streak: (previous: number, value: number) => (value ? previous + 1 : 0),
  since: (previous: number, value: number) => (value ? 0 : previous + 1),
  first: (previous: number, value: number, step: number) => (step ? previous : value),
};

type Signal = [
  driver: string,
  measure: (facts: StepFacts) => number | boolean,
  ...(keyof typeof SUMMARIES)[],
];

const computeWordFraction = (count: number, field: FieldFeatures) => count / (field.words + 1);
const getCueCount = (field: FieldFeatures, name: (typeof CUES)[number]) =>
  field.cues[CUES.indexOf(name)] ?? 0;
const countAgentCues = (name: (typeof CUES)[number]) => (facts: StepFacts) =>
  Math.min(3, getCueCount(facts.action, name));
const countUserCues = (name: (typeof CUES)[number]) => (facts: StepFacts) =>
  Math.min(3, getCueCount(facts.context, name) + (facts.reply ? getCueCount(facts.result, name) : 0));

// Stored monitors index these by position, so changing the list needs a new format version. The names are public,
// as `drivers[].name`.
const SIGNALS: Signal[] = [
  ['length of the run', () => 1, 'total'],
  ['replies', (facts) => facts.reply, 'now', 'total', 'since', 'streak', 'mean'],
  ['replies', (facts) => facts.reply && facts.result.words > 0, 'now'],
  ['questions to the user', (facts) => facts.reply && facts.isQuestion, 'now', 'total'],
  ['tool errors', (facts) => facts.failed, 'now', 'streak', 'total', 'recent', 'mean', 'since'],
  [
    'error messages in results',
    (facts) => !facts.reply && getCueCount(facts.result, 'trouble') > 0,
    'now',
    'recent',
    'mean',
  ],
  ['empty results', (facts) => !facts.reply && facts.result.words < 4, 'now', 'total'],
  ['repeated actions', (facts) => facts.sameActionCount, 'now'],
  ['repeated actions', (facts) => facts.sameActionCount > 0, 'recent', 'total', 'mean'],
  ['repeated results', (facts) => facts.isRepeatedResult, 'streak', 'recent', 'mean'],
  ['use of one tool', (facts) => facts.isSameToolAsLast, 'streak', 'mean'],
  ['use of one tool', (facts) => facts.sameToolCount, 'now'],
  ['variety of tools', (facts) => facts.sameToolCount === 0, 'total', 'since'],
  ['changes made', (facts) => getCueCount(facts.tool, 'change') > 0, 'now', 'total', 'since'],
  ['changes made', (facts) => getCueCount(facts.args, 'change') > 0, 'now', 'recent'],
  ['size of the task', (facts) => facts.context.words, 'first'],
  ['size of the task', (facts) => getCueCount(facts.context, 'change'), 'first'],
  ['size of the task', (facts) => facts.context.unseen + (facts.reply ? facts.result.unseen : 0), 'total'],
  [
    'progress on the task',
    (facts) => facts.action.adoptedCount + facts.args.adoptedCount,
    'now',
    'recent',
    'total',
  ],
  ['length of messages', (facts) => facts.action.words, 'now', 'recent', 'mean'],
  ['length of arguments', (facts) => facts.args.words, 'now', 'recent', 'mean'],
  ['length of results', (facts) => facts.result.words, 'now', 'recent', 'mean'],
  [
    'new ground in messages',
    (facts) => computeWordFraction(facts.action.unseen, facts.action),
    'now',
    'recent',
  ],
  [
    'new ground in results',
    (facts) => computeWordFraction(facts.result.unseen, facts.result),
    'now',
    'recent',
    'mean',
  ],
  ['grounding of messages', (facts) => computeWordFraction(facts.action.fromTool, facts.action), 'now'],
  ['grounding of messages', (facts) => computeWordFraction(facts.action.fromUser, facts.action), 'now'],
  ['grounding of messages', (facts) => facts.action.identifiers, 'now'],
  ['origin of arguments', (facts) => computeWordFraction(facts.args.fromUser, facts.args), 'now'],
  ['origin of arguments', (facts) => computeWordFraction(facts.args.fromTool, facts.args), 'now', 'mean'],
  [
    'origin of arguments',
    (facts) => computeWordFraction(facts.args.unseen, facts.args),
    'now',
    'recent',
    'mean',
  ],
  ['values with no source', (facts) => facts.args.ungroundedCount, 'now', 'total'],
  ['values with no source', (facts) => facts.action.ungroundedCount, 'now', 'total'],
  ['talk of errors', countAgentCues('trouble'), 'now', 'recent', 'mean'],
  ['apologies', countAgentCues('apology'), 'now', 'recent', 'total'],
  ['second thoughts', countAgentCues('doubt'), 'now', 'recent', 'mean'],
  ['second thoughts', countAgentCues('negation'), 'now', 'mean'],
  ['talk of finishing', countAgentCues('closing'), 'now', 'recent', 'total'],
  [
    'calls that finish',
    (facts) => getCueCount(facts.tool, 'closing') + getCueCount(facts.args, 'closing'),
    'now',
  ],
  ['talk of next steps', countAgentCues('planning'), 'now', 'recent'],
  ['objections from the user', countUserCues('negation'), 'now', 'total'],
  ['objections from the user', countUserCues('doubt'), 'now', 'total'],
  ['thanks from the user', countUserCues('courtesy'), 'now'],
  ['consent from the user', countUserCues('consent'), 'now', 'total', 'since'],
];

/** For each statistic, the name under which it is reported as a driver. */
export const STATISTICS = SIGNALS.flatMap(([driver, , ...summaries]) => summaries.map(() => driver));

const SUMMARY_OF_STATISTIC = SIGNALS.flatMap(([, , ...summaries]) => summaries);

/** The index of the first statistic with this driver and summary. */
export function getStatisticIndex(driver: string, summary: keyof typeof SUMMARIES): number {
  return STATISTICS.findIndex((name, index) => name === driver && SUMMARY_OF_STATISTIC[index] === summary);
}

/** The statistics that describe the latest step alone: its position, then every `now`. */
export const CURRENT_STEP_STATISTICS = SUMMARY_OF_STATISTIC.flatMap((summary, index) =>
  index === 0 || summary === 'now' ? [index] : [],
);

/** The drivers whose signals read where a word occurred before. */
const PROVENANCE_DRIVER_PATTERN = /^(?:size of|progress on|new ground|grounding of|origin of|values with)/;

/** Which statistics to compute. The others stay 0. */
export interface StatisticsPlan {
  needsWordProvenance: boolean;
  signals: { measure: Signal[1]; summaries: { index: number; summarize: (typeof SUMMARIES)['mean'] }[] }[];
}

export function planStatistics(indexes: readonly number[]): StatisticsPlan {
  let nextIndex = 0;
  const signals = SIGNALS.map(([, measure, ...names]) => ({
    measure,
    summaries: names
      .map((name) => ({ index: nextIndex++, summarize: SUMMARIES[name] }))
      .filter(({ index }) => indexes.includes(index)),
  }));
  return {
    needsWordProvenance: indexes.some((index) => PROVENANCE_DRIVER_PATTERN.test(STATISTICS[index] ?? '')),
    signals: signals.filter(({ summaries }) => summaries.length),
  };
}

export const ALL_STATISTICS_PLAN = planStatistics([...STATISTICS.keys()]);

export function updateStatistics(
  previous: Float32Array,
  facts: StepFacts,
  step: number,
  { signals }: StatisticsPlan,
): Float32Array {
  const next = new Float32Array(STATISTICS.length);
  for (const { measure, summaries } of signals) {
    const value = Number(measure(facts));
    for (const { index, summarize } of summaries)
      next[index] = summarize(previous[index] as number, value, step);
  }
  return next;
}
