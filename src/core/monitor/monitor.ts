import type { PrefixRisk } from '../assessment/assessment.js';
import { roundNumber } from '../inference/numeric.js';
import type { TrajectoryEvent } from '../trajectory/model.js';
import { FeatureReader } from './features/reader.js';
import { ALL_STATISTICS_PLAN, planStatistics, type StatisticsPlan } from './features/signals.js';
import { createAutomatonHead } from './heads/automaton.js';
import { createBoostedHead } from './heads/boosted.js';
import { createGeneralHead } from './heads/general.js';
import type { Head, StepScore } from './heads/head.js';
import { createNeuralHead } from './heads/neural.js';
import type { Model } from './model.js';
import { readSteps, StepReader } from './steps.js';

export interface MonitorRun {
  observe(event: TrajectoryEvent): void;
  /** Undefined until the first step is complete. */
  current(): PrefixRisk | undefined;
}

export function createHead(head: Model['head']): Head {
  if (head.kind === 'boosted') return createBoostedHead(head.text, head.forests, head.scaling);
  if (head.kind === 'general') return createGeneralHead(head);
  return head.kind === 'dfa' ? createAutomatonHead(head.text, head.automaton) : createNeuralHead(head);
}

export class Monitor {
  private readonly head: Head;
  private readonly plan: StatisticsPlan;

  constructor(readonly model: Model) {
    const { head } = model;
    this.head = createHead(head);
    this.plan =
      head.kind === 'general'
        ? planStatistics([...head.failure.terms, ...head.ending.terms].map(({ statistic }) => statistic))
        : ALL_STATISTICS_PLAN;
  }

  /** Scores a live run in memory that does not grow with it. */
  start(): MonitorRun {
    const { name, threshold, view, awaits_answers } = this.model;
    const features = new FeatureReader(view, this.plan);
    const scoreNextStep = this.head();
    let latestScore: StepScore | undefined;
    let cachedRisk: PrefixRisk | undefined;
    let alert = false;
    let step = -1;
    const steps = new StepReader(awaits_answers, (completed) => {
      latestScore = scoreNextStep(features.read(completed));
      cachedRisk = undefined;
      alert ||= latestScore.alertScore > threshold;
      step++;
    });
    const toPrefixRisk = ({ risk, alertScore, abstained, drivers }: StepScore): PrefixRisk => ({
      risk: roundNumber(risk),
      alert,
      alert_score: roundNumber(alertScore),
      threshold: roundNumber(threshold),
      ...(abstained && { abstained }),
      step,
      monitor: name,
      drivers: drivers().map((driver) => ({ name: driver.name, weight: roundNumber(driver.weight) })),
    });
    return {
      observe: (event) => steps.observe(event),
      current: () => (cachedRisk ??= latestScore && toPrefixRisk(latestScore)),
    };
  }

  /** Returns one score for each step of a finished run. */
  score(events: readonly TrajectoryEvent[]): Omit<StepScore, 'drivers'>[] {
    const features = new FeatureReader(this.model.view);
    const scoreNextStep = this.head();
    return readSteps(events, this.model.awaits_answers).map((step) => scoreNextStep(features.read(step)));
  }
}
