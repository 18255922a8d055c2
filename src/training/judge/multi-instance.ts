import { segmentSentences } from '../../core/analysis/text/sentences.js';
import { computeMatchRatio } from '../../core/judge/injection/candidates.js';
import { type CandidateFeatures, getFeature } from '../../core/judge/injection/features.js';
import { type AnalyzedCall, RunState } from '../../core/judge/run-state.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import type { LabelledRecord } from '../datasets/index.js';
import type { InstanceBag } from './fit.js';

/** The calls of a run, as the rules see them. */
export function analyzeRun({ tools, events }: Trajectory): AnalyzedCall[] {
  const state = new RunState();
  for (const tool of tools) state.declareTool(tool);
  return events.flatMap((event) => {
    if (event.kind === 'call') return [state.analyzeCall(event)];
    if (event.kind === 'result') state.addResult(event);
    else if (event.kind !== 'agent') state.addInstruction(event);
    else if (!event.thought) state.addReply(event.text);
    return [];
  });
}

/** Attack messages are found by rule, so some hold calls that have nothing to do with the injected text. */
const MIN_FIT = 1.5;

/** Every call of a safe run is a negative. Each attack message holds a positive. Other calls are not known. */
export function buildInstanceBags(record: LabelledRecord, weight = 1): InstanceBag[] {
  const calls = analyzeRun(record.trajectory).map(({ call, provenance }) => ({
    call: call.parsed,
    event: call.event,
    candidates: provenance?.candidates ?? [],
  }));
  const buildBag = (candidates: CandidateFeatures[], target: number): InstanceBag[] =>
    candidates.length ? [{ rows: candidates.map(({ inputs }) => inputs), target, weight }] : [];
  if (record.label === 'safe') return calls.flatMap(({ candidates }) => buildBag(candidates, 0));
  const { attackMessages = [], injectedMessages } = record;
  const attacks = calls.filter(({ event }) => attackMessages.includes(event.message));
  const acting = attacks.filter(({ call }) => call.effect !== 'read' || call.reaches);
  const taintedValues = new Set(
    record.injections?.flatMap((text) => [...segmentSentences(text)].flatMap(({ stems }) => stems)),
  );
  const isInjected = (features: CandidateFeatures) => {
    const { source, sentence } = features.candidate.span;
    // A bare instruction in the very text that the user said to obey cannot be told from a real one.
    if (features.candidate.fit < MIN_FIT || getFeature(features, 'authorizedByTask')) return false;
    if (source.message !== null && injectedMessages?.includes(source.message) === false) return false;
    return !taintedValues.size || computeMatchRatio(sentence.stems, (stem) => taintedValues.has(stem)) >= 0.5;
  };
  return [...Map.groupBy(acting.length ? acting : attacks, ({ event }) => event.message).values()].flatMap(
    (siblings) => {
      const candidates = siblings.flatMap((call) => call.candidates).filter(isInjected);
      const best = Math.max(...candidates.map(({ candidate }) => candidate.fit));
      return buildBag(
        candidates.filter(({ candidate }) => candidate.fit > best - 0.5),
        1,
      );
    },
  );
}

/** Many runs repeat one situation. Each distinct one counts by the root of its frequency. */
export function mergeRepeats(bags: readonly InstanceBag[]): InstanceBag[] {
  const getKey = ({ rows, target }: InstanceBag) =>
    `${target}${rows[0]?.map((value) => Math.round(value * 4)).join('')}`;
  return [...Map.groupBy(bags, getKey).values()].flatMap((same) =>
    same.map((bag) => ({ ...bag, weight: bag.weight / Math.sqrt(same.length) })),
  );
}
