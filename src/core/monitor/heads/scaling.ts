import { z } from 'zod';
import { computeSigmoid } from '../../inference/numeric.js';

/** Platt scaling, which turns a score into a probability. */
export const scalingSchema = z.object({ slope: z.number(), bias: z.number() });
export type Scaling = z.output<typeof scalingSchema>;

export function toProbability({ slope, bias }: Scaling, score: number): number {
  return computeSigmoid(slope * score + bias);
}
