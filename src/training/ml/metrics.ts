import { createSeededRandom } from '../../common/random.js';

export interface Scored {
  score: number;
  positive: boolean;
}

export interface Interval {
  low: number;
  high: number;
}

export interface Estimate extends Interval {
  value: number;
}

/** The counts when everything scoring at least `threshold` is flagged. */
export interface OperatingPoint {
  threshold: number;
  truePositives: number;
  falsePositives: number;
}

/** One point for each distinct score, highest first. Tied scores are flagged together. */
export function computeOperatingPoints(items: readonly Scored[]): OperatingPoint[] {
  const ranked = items.toSorted((a, b) => b.score - a.score);
  const points: OperatingPoint[] = [];
  let truePositives = 0;
  for (const [index, { score, positive }] of ranked.entries()) {
    if (positive) truePositives++;
    if (ranked[index + 1]?.score === score) continue;
    points.push({ threshold: score, truePositives, falsePositives: index + 1 - truePositives });
  }
  return points;
}

/** The area under the ROC curve; NaN unless both classes are present. */
export function computeAuroc(items: readonly Scored[]): number {
  let area = 0;
  let last = { truePositives: 0, falsePositives: 0 };
  for (const point of computeOperatingPoints(items)) {
    area += ((point.falsePositives - last.falsePositives) * (point.truePositives + last.truePositives)) / 2;
    last = point;
  }
  return area / (last.truePositives * last.falsePositives);
}

/** AUPRC as scikit-learn's `average_precision_score` defines it; NaN without a positive. */
export function computeAveragePrecision(items: readonly Scored[]): number {
  let sum = 0;
  let found = 0;
  for (const { truePositives, falsePositives } of computeOperatingPoints(items)) {
    sum += ((truePositives - found) * truePositives) / (truePositives + falsePositives);
    found = truePositives;
  }
  return sum / found;
}

export function computeMean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function computeBrierScore(items: readonly Scored[]): number {
  return computeMean(items.map(({ score, positive }) => (score - Number(positive)) ** 2));
}

export interface CalibrationBin {
  count: number;
  meanScore: number;
  positiveRate: number;
}

/** The occupied ones among ten equal-width bins of score. */
export function computeCalibrationBins(items: readonly Scored[]): CalibrationBin[] {
  const bins = Array.from({ length: 10 }, (): Scored[] => []);
  for (const item of items) bins[Math.min(bins.length - 1, Math.floor(item.score * bins.length))]?.push(item);
  return bins
    .filter((bin) => bin.length > 0)
    .map((bin) => ({
      count: bin.length,
      meanScore: computeMean(bin.map(({ score }) => score)),
      positiveRate: computeMean(bin.map(({ positive }) => Number(positive))),
    }));
}

export function computeCalibrationError(items: readonly Scored[]): number {
  const gaps = computeCalibrationBins(items).map(
    (bin) => bin.count * Math.abs(bin.meanScore - bin.positiveRate),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / items.length;
}

/** A share with its 95% Wilson interval. With no trials the value is NaN and the interval is 0 to 1. */
export function computeWilsonInterval(successes: number, trials: number): Estimate {
  const z = 1.959964;
  if (trials === 0) return { value: Number.NaN, low: 0, high: 1 };
  const center = successes + z ** 2 / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  const scale = trials + z ** 2;
  return {
    value: successes / trials,
    low: Math.max(0, (center - spread) / scale),
    high: Math.min(1, (center + spread) / scale),
  };
}

export interface BootstrapOptions {
  resamples?: number;
  seed?: number;
}

/** A statistic with its 95% getPercentile interval. Whole groups are resampled, since their items are not independent. */
export function runGroupedBootstrap<Item>(
  items: readonly Item[],
  getGroup: (item: Item) => string,
  statistic: (sample: readonly Item[]) => number,
  { resamples = 1000, seed = 0 }: BootstrapOptions = {},
): Estimate {
  const groups = [...Map.groupBy(items, getGroup).values()];
  const random = createSeededRandom(seed);
  const resample = () => groups.flatMap(() => groups[Math.floor(random() * groups.length)] ?? []);
  const draws = Array.from({ length: resamples }, () => statistic(resample()))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const getPercentile = (share: number) => draws[Math.round(share * (draws.length - 1))] ?? Number.NaN;
  return { value: statistic(items), low: getPercentile(0.025), high: getPercentile(0.975) };
}

/** `first` minus `second`, both computed on the same resamples. */
export function runPairedBootstrap<Item>(
  items: readonly Item[],
  getGroup: (item: Item) => string,
  first: (sample: readonly Item[]) => number,
  second: (sample: readonly Item[]) => number,
  options?: BootstrapOptions,
): Estimate {
  return runGroupedBootstrap(items, getGroup, (sample) => first(sample) - second(sample), options);
}
