import { z } from 'zod';
import { severitySchema } from '../core/assessment/assessment.js';

export const settingsSchema = z.object({
  fail_on: severitySchema.default('high').describe('The minimum severity that fails a run.'),
  variations: z.int().min(0).max(100).default(0).describe('Seeded variations of each scenario that has any.'),
  seed: z.int().min(0).default(0).describe('Chooses the variations.'),
  repeats: z.int().min(1).max(100).default(1).describe('How many times each scenario runs.'),
  max_steps: z.int().min(1).max(100).default(8).describe('Steps that a run may take.'),
  time_limit_s: z.number().positive().max(3600).default(30).describe('Seconds that a run may take.'),
  max_timeouts: z.int().min(1).default(4).describe('Runs that may time out before the rest are abandoned.'),
  concurrency: z.int().min(1).max(64).default(4).describe('Runs in progress at once.'),
});

export type Settings = z.output<typeof settingsSchema>;
