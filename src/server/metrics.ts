import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { QUEUE_NAMES, type Store } from './storage/store.js';

const COUNTERS = {
  verdicts: ['verdict', 'Verdicts on checks, steps and diagnoses'],
  decisions: ['decision', 'Decisions on calls at the gate'],
  shadow_decisions: ['decision', 'Decisions that shadow mode recorded and did not enforce'],
  unsure_calls: ['impact', 'Calls that a guard model is or would be asked about'],
  rules_fired: ['rule', 'Times a built-in rule or a policy rule fired'],
  guard_failures: ['at', 'Times the guard model gave no usable answer'],
  jobs: ['outcome', 'Attempts at queued jobs'],
  webhook_attempts: ['outcome', 'Attempts to deliver a webhook'],
} as const;

export type CounterName = keyof typeof COUNTERS;

export interface Counters {
  count(name: CounterName, label: string): void;
}

export class Metrics implements Counters {
  readonly registry = new Registry();
  private readonly counters = new Map(
    Object.entries(COUNTERS).map(([name, [label, help]]) => [
      name,
      new Counter({
        name: `tracewarden_${name}_total`,
        help,
        labelNames: [label],
        registers: [this.registry],
      }),
    ]),
  );
  readonly requests = new Histogram({
    name: 'tracewarden_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['route', 'status'],
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1, 5, 30],
    registers: [this.registry],
  });

  count(name: CounterName, label: string): void {
    this.counters.get(name)?.inc({ [COUNTERS[name][0]]: label });
  }

  observeStore(store: Store): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    new Gauge({
      name: 'tracewarden_backlog',
      help: 'Jobs and deliveries that are waiting or in flight, over all processes',
      labelNames: ['lane'],
      registers: [this.registry],
      async collect() {
        for (const lane of QUEUE_NAMES) this.set({ lane }, await store.backlog(lane).catch(() => Number.NaN));
      },
    });
  }
}
