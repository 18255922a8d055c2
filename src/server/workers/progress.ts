import { parentPort } from 'node:worker_threads';
import { z } from 'zod';

const MIN_INTERVAL_MS = 200;

export const progressSchema = z
  .object({ stage: z.string().optional(), completed: z.number(), total: z.number().optional() })
  .meta({ id: 'Progress' });

export type Progress = z.infer<typeof progressSchema>;
export type ProgressListener = (progress: Progress) => void;

let lastReportTime = Number.NEGATIVE_INFINITY;

/** Sends a worker task's progress to the `onProgress` of `workers.run`, even from a synchronous loop. */
export function reportProgress(progress: Progress): void {
  const now = performance.now();
  if (now - lastReportTime < MIN_INTERVAL_MS && progress.completed !== progress.total) return;
  lastReportTime = now;
  parentPort?.postMessage({ progress });
}
