import type { SparseVector } from '../features/encoder.js';
import { STATISTICS } from '../features/signals.js';
import { TEXT_DRIVERS, type TextModel, TextScorer } from './text.js';

/** The driver behind each column of a row: the text models' scores, then the statistics. */
export const COLUMNS = [...TEXT_DRIVERS, ...STATISTICS];
export const FIRST_STATISTIC_COLUMN = TEXT_DRIVERS.length;

/** Starts a run. The returned function gives each step's row, and overwrites the one before. */
export function createRowBuilder(
  text: TextModel,
): (vector: SparseVector, statistics: Float32Array) => Float32Array {
  const scorer = new TextScorer(text);
  const row = new Float32Array(COLUMNS.length);
  return (vector, statistics) => {
    scorer.score(vector, row);
    row.set(statistics, FIRST_STATISTIC_COLUMN);
    return row;
  };
}
