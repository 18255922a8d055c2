import { z } from 'zod';
import { monitorDescriptionSchema } from '../../../core/monitor/index.js';
import { trainingOptionsSchema } from '../../../training/monitor/fitting/options.js';
import type { JobKind } from '../../jobs/kind.js';
import { Artifacts } from '../artifacts/service.js';

export const trainingRequestSchema = trainingOptionsSchema.extend({
  runs: z
    .string()
    .min(1)
    .optional()
    .describe(
      'JSON lines to use in place of the stored runs: `{outcome, trajectory, id?, task?}` or PrefixGuard records.',
    ),
  max_runs: z
    .int()
    .min(4)
    .max(20_000)
    .default(5000)
    .describe('How many of the newest stored runs with an outcome are used.'),
  activate: z.boolean().default(false).describe('Put the monitor in force, unless it has warnings.'),
});

export const trainingSummarySchema = z.object({
  monitor_id: z.string().describe('Its id under /v1/monitors.'),
  active: z.boolean(),
});

export const trainingResultSchema = trainingSummarySchema.extend({ monitor: monitorDescriptionSchema });

export type TrainingRequest = z.output<typeof trainingRequestSchema>;

export const TRAINING: JobKind<
  TrainingRequest,
  z.infer<typeof trainingResultSchema>,
  z.infer<typeof trainingSummarySchema>
> = {
  name: 'training',
  plural: 'trainings',
  queueName: 'tasks',
  async run(service, { tenant, input, signal, onProgress }) {
    const request = await input();
    const text = await service.workers.run('runTrainingJob', { tenant, request }, signal, onProgress);
    const monitors = new Artifacts(service, 'monitor');
    const { id, details } = await monitors.upload(tenant, text, request.name);
    const monitor = monitorDescriptionSchema.parse(details);
    const active = request.activate && monitor.warnings.length === 0;
    if (active) await monitors.activate(tenant, id);
    const summary = { monitor_id: id, active };
    return { result: { ...summary, monitor }, summary, webhookData: summary };
  },
};
