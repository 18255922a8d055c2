import { z } from 'zod';
import { type Automaton, isTrustedState } from './heads/automaton.js';
import type { Monitor } from './monitor.js';

const automatonDescriptionSchema = z.object({
  symbols: z.array(z.string()).describe('Each kind of step, named by a typical one.'),
  states: z
    .array(
      z.object({
        id: z.int(),
        name: z.string(),
        risk: z.number(),
        visits: z.int(),
        trusted: z.boolean(),
        alert: z.boolean().describe('The monitor alerts in this state. Only a `dfa` head decides by states.'),
      }),
    )
    .describe('A run starts in state 0.'),
  transitions: z
    .array(z.object({ from: z.int(), symbol: z.int(), to: z.int(), count: z.int() }))
    .describe('Those that the training runs took.'),
});

export const monitorDescriptionSchema = z
  .object({
    name: z.string(),
    head: z.string(),
    view: z.string(),
    horizon: z.int(),
    budget: z.number().describe('The share of successful runs that may be alerted.'),
    threshold: z.number(),
    metrics: z
      .record(z.string(), z.number().nullable())
      .describe('Measured on the runs that set the threshold.'),
    warnings: z.array(z.string()),
    automaton: automatonDescriptionSchema.optional(),
  })
  .meta({ id: 'MonitorDescription' });

export type MonitorDescription = z.infer<typeof monitorDescriptionSchema>;
export type AutomatonDescription = z.infer<typeof automatonDescriptionSchema>;

function describeAutomaton({ symbols, states }: Automaton, threshold: number): AutomatonDescription {
  return {
    symbols,
    states: states.map((state, id) => {
      const { name, risk, visits } = state;
      return {
        id,
        name,
        risk,
        visits,
        trusted: isTrustedState(state),
        alert: isTrustedState(state) && risk > threshold,
      };
    }),
    transitions: states
      .flatMap(({ next, taken }, from) =>
        next.map((to, symbol) => ({ from, symbol, to, count: taken[symbol] ?? 0 })),
      )
      .filter(({ count }) => count > 0),
  };
}

/** Plain data about a monitor, without its weights. */
export function describeMonitor({ model }: Monitor): MonitorDescription {
  const { name, head, view, horizon, budget, threshold, metrics, warnings } = model;
  // Any other head only approximates itself with the automaton, so no state implies an alert.
  const stateThreshold = head.kind === 'dfa' ? threshold : Number.POSITIVE_INFINITY;
  return {
    name,
    head: head.kind,
    view,
    horizon,
    budget,
    threshold,
    metrics,
    warnings,
    ...('automaton' in head && { automaton: describeAutomaton(head.automaton, stateThreshold) }),
  };
}
