import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { readJson } from '../../common/files.js';
import { validateInput } from '../../common/validate.js';
import { Monitor } from '../../core/monitor/monitor.js';
import { computeAveragePrecision, runGroupedBootstrap, runPairedBootstrap } from '../ml/metrics.js';
import type { Run } from './data/runs.js';
import { computeMonitorMetrics, labelPrefixes, type ScoredRun } from './metrics.js';

const BOOTSTRAP_OPTIONS = { resamples: 300 };

type EvaluatedRun = ScoredRun & { id: string };

export function scoreRuns(monitor: Monitor, runs: readonly Run[]): EvaluatedRun[] {
  return runs.map(({ id, task, success, events }) => ({
    id,
    task,
    success,
    stepScores: monitor.score(events),
  }));
}

/** The automaton that was distilled from a monitor, as a monitor of its own. */
export function getDistilledMonitor({ model }: Monitor): Monitor | undefined {
  if (!('automaton' in model.head)) return undefined;
  const { text, automaton } = model.head;
  return new Monitor({ ...model, threshold: automaton.threshold, head: { kind: 'dfa', text, automaton } });
}

function measureAutomaton(monitor: Monitor, runs: readonly Run[]) {
  const distilled = getDistilledMonitor(monitor);
  if (distilled?.model.head.kind !== 'dfa') return undefined;
  const { horizon, threshold, head } = distilled.model;
  const scored = scoreRuns(distilled, runs);
  const prefixes = labelPrefixes(scored, horizon);
  const trusted = prefixes.filter(({ abstained }) => !abstained);
  const { auprc, false_alarms, warned_early } = computeMonitorMetrics(scored, horizon, threshold);
  return {
    states: head.automaton.states.length,
    auprc,
    abstained: 1 - trusted.length / prefixes.length,
    trusted_auprc: computeAveragePrecision(trusted),
    false_alarms,
    warned_early,
  };
}

/** Another monitor's risks for each step, by run id. */
export type Baseline = Map<string, number[]>;

export async function readBaseline(path: string): Promise<Baseline> {
  return new Map(
    Object.entries(validateInput(z.record(z.string(), z.array(z.number())), await readJson(path), path)),
  );
}

/** The mean AUPRC of some scorings of the same runs, minus a baseline's, with a paired 95% interval over tasks. */
export function computeGainOverBaseline(
  baseline: Baseline,
  scorings: readonly (readonly EvaluatedRun[])[],
  horizon: number,
) {
  const paired = (scorings[0] ?? []).map((run, index) => {
    const risks = baseline.get(run.id);
    if (risks?.length !== run.stepScores.length) {
      throw new InputError(`The baseline must have ${run.stepScores.length} risks for the run ${run.id}`);
    }
    const baselinePrefixes = labelPrefixes(
      [{ ...run, stepScores: risks.map((risk) => ({ risk, alertScore: risk })) }],
      horizon,
    );
    return {
      task: run.task,
      baselinePrefixes,
      monitorPrefixes: scorings.map((runs) => labelPrefixes(runs.slice(index, index + 1), horizon)),
    };
  });
  return runPairedBootstrap(
    paired,
    ({ task }) => task,
    (sample) =>
      scorings.reduce(
        (sum, _, scoringIndex) =>
          sum +
          computeAveragePrecision(
            sample.flatMap(({ monitorPrefixes }) => monitorPrefixes[scoringIndex] ?? []),
          ),
        0,
      ) / scorings.length,
    (sample) => computeAveragePrecision(sample.flatMap(({ baselinePrefixes }) => baselinePrefixes)),
    BOOTSTRAP_OPTIONS,
  );
}

export function evaluateMonitor(monitor: Monitor, runs: readonly Run[], baseline?: Baseline) {
  const { name, head, horizon, budget, threshold } = monitor.model;
  const scored = scoreRuns(monitor, runs);
  const byRun = scored.map((run) => ({ task: run.task, prefixes: labelPrefixes([run], horizon) }));
  const computeAuprc = (sample: readonly (typeof byRun)[number][]) =>
    computeAveragePrecision(sample.flatMap(({ prefixes }) => prefixes));
  const { low, high } = runGroupedBootstrap(byRun, ({ task }) => task, computeAuprc, BOOTSTRAP_OPTIONS);
  const metrics = {
    monitor: name,
    head: head.kind,
    horizon,
    budget,
    threshold,
    ...computeMonitorMetrics(scored, horizon, threshold),
    auprc_interval: { low, high },
    auprc_gain: baseline && computeGainOverBaseline(baseline, [scored], horizon),
    dfa: measureAutomaton(monitor, runs),
  };
  return { metrics, scored };
}

export type Evaluation = ReturnType<typeof evaluateMonitor>;
