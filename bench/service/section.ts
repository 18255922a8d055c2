import type { Message, Workload } from '../support/runs.js';

/** One table of the benchmark, as rows under a header. */
export type Section = (options: {
  workloads: Workload[];
  runs: Message[][];
  seconds: number;
}) => Promise<string[][]>;

export const formatMs = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const formatMicroseconds = (milliseconds: number) => `${Math.round(milliseconds * 1000)} µs`;
export const formatRate = (perSecond: number) => `${Math.round(perSecond)}/s`;
export const formatRatio = (value: number, baseline: number) => (value / baseline).toFixed(2);
