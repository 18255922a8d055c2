import type { StepFeatures } from '../features/reader.js';

export interface Driver {
  name: string;
  weight: number;
}

export interface StepScore {
  /** The probability that the run fails within the horizon. */
  risk: number;
  /** The score that the alert threshold applies to. */
  alertScore: number;
  abstained?: true;
  /** Computed on demand, and only until the next step. */
  drivers(): Driver[];
}

/** Starts a run, and returns the function that takes its steps in order. */
export type Head = () => (features: StepFeatures) => StepScore;

const MAX_DRIVER_COUNT = 3;

/** The few drivers that raise the risk most. */
export function selectTopDrivers(drivers: readonly Driver[]): Driver[] {
  return drivers
    .filter(({ weight }) => weight > 0.01)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_DRIVER_COUNT);
}
