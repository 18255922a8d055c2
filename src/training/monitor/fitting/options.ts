import { z } from 'zod';
import { TEXT_VIEWS } from '../../../core/monitor/features/reader.js';
import { symbolCountSchema } from '../../../core/monitor/heads/neural.js';
import { NEURAL_HEADS } from '../../../core/monitor/neural/backbones.js';

export const HEADS = ['boosted', 'dfa', 'general', ...NEURAL_HEADS] as const;

export const trainingOptionsSchema = z.object({
  name: z.string().min(1).max(100).default('monitor'),
  head: z.enum(HEADS).default('boosted'),
  view: z.enum(TEXT_VIEWS).default('steps').describe("`raw` runs a step's fields together, as a control."),
  horizon: z.int().min(0).max(1000).default(3).describe('How many steps ahead the risk looks.'),
  budget: z.number().gt(0).lt(1).default(0.1).describe('The share of successful runs that may be alerted.'),
  seed: z.int32().nonnegative().default(0),
  symbols: symbolCountSchema
    .default(16)
    .describe('How many kinds of step an automaton or a network tells apart.'),
  epochs: z.int().min(1).max(100).default(8).describe('For the neural heads.'),
});

export type TrainingOptions = z.output<typeof trainingOptionsSchema>;
