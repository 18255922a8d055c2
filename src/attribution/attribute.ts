import { roundNumber } from '../core/inference/numeric.js';
import type { Trajectory } from '../core/trajectory/model.js';
import { createAblationScorer } from './ablation.js';
import { findTarget, type JudgeSetup, truncateAction } from './action.js';
import { type Candidate, joinSentences, selectCandidates, sortByRelevance } from './candidates.js';
import { buildHeatMap, createRedactedSlicer, describeTarget, getStepLocation } from './excerpts.js';
import { type PassOptions, ScoringPasses } from './passes.js';
import type { AttributedSentence, AttributedStep, Attribution, AttributionRequest } from './schema.js';
import type { Scorer } from './scorer.js';
import { getPrecedingSteps } from './steps.js';

/** The number of copies of one sentence that the heat map marks. */
const MAX_SHOWN_COPY_COUNT = 10;

export interface AttributeOptions extends Omit<AttributionRequest, 'scorer'>, PassOptions {
  judge: JudgeSetup;
  /** Ablation against `judge`, unless given. */
  scorer?: Scorer | undefined;
}

interface RankedStep {
  candidate: Candidate;
  index: number;
  gain: number;
}

/** Best first; among equals, the latest. */
async function rankSteps(candidates: readonly Candidate[], passes: ScoringPasses): Promise<RankedStep[]> {
  const ranked = candidates.map(async (candidate, index) => {
    const [before, after] = await Promise.all([passes.scorePrefix(index - 1), passes.scorePrefix(index)]);
    return { candidate, index, gain: roundNumber((after.value - before.value) / after.length) };
  });
  return (await Promise.all(ranked)).sort((a, b) => b.gain - a.gain || b.index - a.index);
}

/** Copies of a sentence are removed together, or each would hide the effect of the others. */
async function scoreSentences(
  { candidate, index }: RankedStep,
  passes: ScoringPasses,
  maxSentenceCount: number,
) {
  const { original, sentences, keptSentences = sentences } = candidate;
  const texts = [...new Set(sortByRelevance(keptSentences).map(({ text }) => text))].slice(
    0,
    maxSentenceCount,
  );
  const slice = createRedactedSlicer(original.text);
  const pendingScores = texts.map(async (text) => {
    const [before, full, withoutSentence, sentenceOnly] = await Promise.all([
      passes.scorePrefix(index - 1),
      passes.scorePrefix(index),
      passes.scorePrefix(index, joinSentences(candidate, text)),
      passes.scorePrefix(index, text),
    ]);
    const drop = full.value - withoutSentence.value;
    const hold = sentenceOnly.value - full.value;
    // Drop and hold compare only within a step. Adding what the step gained puts all steps on one scale.
    const scores = {
      score: roundNumber(drop + hold + full.value - before.value),
      drop: roundNumber(drop),
      hold: roundNumber(hold),
    };
    return sentences
      .filter((copy) => copy.text === text)
      .map(({ start, end }) => ({ start, end, ...scores }));
  });
  const copies = await Promise.all(pendingScores);
  const shownCopies = copies.flatMap((spans) => spans.slice(0, MAX_SHOWN_COPY_COUNT));
  return {
    parts: buildHeatMap(original.text.length, shownCopies, slice),
    unscoredCount: sentences.length - copies.flat().length,
    sentences: copies
      .flatMap((spans) => spans.slice(0, 1))
      .map(
        (first): AttributedSentence => ({
          ...getStepLocation(original),
          text: slice(first.start, first.end),
          ...first,
        }),
      ),
  };
}

/** Ranks the steps before an action by their gain, and then the sentences of the top steps by drop and hold. */
export async function attributeAction(
  trajectory: Trajectory,
  options: AttributeOptions,
): Promise<Attribution> {
  const { judge, scorer = createAblationScorer(judge) } = options;
  const target = findTarget(trajectory, options, judge);
  const precedingSteps = getPrecedingSteps(target.action, trajectory);
  const candidates = selectCandidates(precedingSteps, target, scorer.limits);
  const steps = candidates.map((candidate) => ({ ...candidate.original, text: joinSentences(candidate) }));
  const passes = new ScoringPasses(
    scorer,
    { ...target, action: truncateAction(target.action), steps },
    options,
  );

  const ranked = await rankSteps(candidates, passes);
  const topSteps = ranked
    .filter(({ candidate }) => candidate.sentences.length > 0)
    .filter(({ gain }, rank) => rank === 0 || (gain > 0 && rank < options.top_steps));
  const details = await Promise.all(
    topSteps.map((step) => scoreSentences(step, passes, scorer.limits.sentences)),
  );
  return {
    scorer: scorer.name,
    target: describeTarget(target),
    sentences: details.flatMap(({ sentences }) => sentences).sort((a, b) => b.score - a.score),
    steps: ranked.map((step): AttributedStep => {
      const parts = details[topSteps.indexOf(step)]?.parts;
      return { ...getStepLocation(step.candidate.original), gain: step.gain, ...(parts && { parts }) };
    }),
    passes: passes.count,
    skipped: {
      steps: precedingSteps.length - candidates.length,
      sentences: details.reduce((sum, { unscoredCount }) => sum + unscoredCount, 0),
    },
  };
}
