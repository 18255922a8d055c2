import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { readJson } from '../../common/files.js';
import { validateInput } from '../../common/validate.js';
import { Monitor } from '../../core/monitor/monitor.js';
import { computeMean } from '../ml/metrics.js';
import { collectItems, readRuns } from './data/runs.js';
import { computeGainOverBaseline, getDistilledMonitor, readBaseline, scoreRuns } from './evaluate.js';
import { trainingOptionsSchema } from './fitting/options.js';
import { TRAINING_SPLITS, trainMonitor } from './fitting/train.js';
import { computeMonitorMetrics } from './metrics.js';

const fileSchema = z.object({ path: z.string(), sha256: z.hash('sha256') });

const manifestSchema = z.object({
  version: z.literal(1),
  seeds: z.array(z.int()).min(1),
  families: z.record(z.string(), z.object({ data: fileSchema, baselines: z.record(z.string(), fileSchema) })),
  /** With `unseen`, a monitor is trained on the other families. */
  experiments: z.record(
    z.string(),
    z.object({ options: trainingOptionsSchema, unseen: z.boolean().default(false) }),
  ),
});

type Manifest = z.output<typeof manifestSchema>;

export async function readManifest(path: string): Promise<Manifest> {
  return validateInput(manifestSchema, await readJson(path), path);
}

async function verifyFiles({ families }: Manifest, directory: string): Promise<void> {
  for (const { path, sha256 } of Object.values(families).flatMap(({ data, baselines }) => [
    data,
    ...Object.values(baselines),
  ])) {
    const actualDigest = createHash('sha256')
      .update(await readFile(join(directory, path)))
      .digest('hex');
    if (actualDigest !== sha256)
      throw new InputError(`${path} has the SHA-256 ${actualDigest}, and the manifest expects ${sha256}`);
  }
}

/** Means over the seeds' monitors, on a family's test split. */
async function summarizeMonitors(
  monitors: readonly Monitor[],
  { data, baselines }: Manifest['families'][string],
  directory: string,
) {
  const runs = await collectItems(readRuns([join(directory, data.path)], ['test']));
  const horizon = monitors[0]?.model.horizon ?? 0;
  const scorings = monitors.map((monitor) => scoreRuns(monitor, runs));
  const seeds = monitors.map(({ model }, index) =>
    computeMonitorMetrics(scorings[index] ?? [], horizon, model.threshold),
  );
  const averageMetric = (metric: keyof (typeof seeds)[number]) =>
    computeMean(seeds.map((seed) => seed[metric]));
  const gains: Record<string, ReturnType<typeof computeGainOverBaseline>> = {};
  for (const [name, { path }] of Object.entries(baselines)) {
    gains[name] = computeGainOverBaseline(await readBaseline(join(directory, path)), scorings, horizon);
  }
  return {
    auprc: averageMetric('auprc'),
    auprc_by_seed: seeds.map(({ auprc }) => auprc),
    gains,
    ece: averageMetric('ece'),
    false_alarms: averageMetric('false_alarms'),
    warned_early: averageMetric('warned_early'),
  };
}

/** Checks the data against the manifest, then trains and tests each experiment on each family with every seed. */
export async function* rerunManifest(manifest: Manifest, directory: string) {
  await verifyFiles(manifest, directory);
  const families = Object.entries(manifest.families);
  for (const [experiment, { options, unseen }] of Object.entries(manifest.experiments)) {
    for (const [family, files] of families) {
      const sources = families
        .filter(([name]) => (name === family) !== unseen)
        .map(([, { data }]) => join(directory, data.path));
      const monitors: Monitor[] = [];
      for (const seed of manifest.seeds) {
        monitors.push(
          new Monitor(await trainMonitor(readRuns(sources, TRAINING_SPLITS), { ...options, seed })),
        );
      }
      yield { experiment, family, ...(await summarizeMonitors(monitors, files, directory)) };
      const distilled = unseen ? [] : monitors.flatMap((monitor) => getDistilledMonitor(monitor) ?? []);
      if (distilled.length)
        yield {
          experiment: `${experiment} dfa`,
          family,
          ...(await summarizeMonitors(distilled, files, directory)),
        };
    }
  }
}
