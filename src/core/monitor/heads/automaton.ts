import { z } from 'zod';
import { TextEncoder } from '../features/encoder.js';
import type { Head } from './head.js';
import { COLUMNS, createRowBuilder } from './rows.js';
import type { TextModel } from './text.js';

const MAX_STATE_COUNT = 32;
/** The automaton abstains in a state with fewer visits than this. */
export const MIN_TRUSTED_VISIT_COUNT = 10;

const nameSchema = z.string().max(200);
const indexSchema = z.int().nonnegative();

export const automatonSchema = z
  .object({
    /** A step starts as symbol 0. Split `i` turns the symbol `from` into symbol `i + 1` if the column exceeds `cut`. */
    splits: z
      .array(z.object({ from: indexSchema, column: indexSchema.lt(COLUMNS.length), cut: z.number() }))
      .max(255),
    symbols: z.array(nameSchema),
    /** A run starts in state 0. `next` and `taken` have one entry for each symbol. */
    states: z
      .array(
        z.object({
          name: nameSchema,
          risk: z.number().min(0).max(1),
          visits: indexSchema,
          next: z.array(indexSchema),
          taken: z.array(indexSchema),
        }),
      )
      .min(1)
      .max(MAX_STATE_COUNT),
    threshold: z.number(),
  })
  .refine(
    ({ splits, symbols, states }) =>
      symbols.length === splits.length + 1 &&
      states.every(({ next }) => next.length === symbols.length && next.every((to) => to < states.length)),
    'every state needs a transition to a known state for each symbol',
  );

export type Automaton = z.output<typeof automatonSchema>;
export type AutomatonState = Automaton['states'][number];

function findSymbol(splits: Automaton['splits'], row: Float32Array): number {
  return splits.reduce(
    (symbol, { from, column, cut }, index) =>
      symbol === from && (row[column] as number) > cut ? index + 1 : symbol,
    0,
  );
}

export const isTrustedState = ({ visits }: AutomatonState) => visits >= MIN_TRUSTED_VISIT_COUNT;

export function createAutomatonHead(text: TextModel, { splits, states }: Automaton): Head {
  const encoder = new TextEncoder(text.vocabulary);
  return () => {
    const buildNextRow = createRowBuilder(text);
    let state = states[0] as AutomatonState;
    return ({ terms, statistics }) => {
      const symbol = findSymbol(splits, buildNextRow(encoder.encode(terms), statistics));
      state = states[state.next[symbol] as number] as AutomatonState;
      const { name, risk } = state;
      const getDrivers = () => [{ name, weight: risk }];
      return isTrustedState(state)
        ? { risk, alertScore: risk, drivers: getDrivers }
        : { risk, alertScore: 0, abstained: true, drivers: getDrivers };
    };
  };
}
