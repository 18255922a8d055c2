import { InputError } from '../../../common/errors.js';
import { parseJsonLines } from '../../../common/files.js';
import { isObject } from '../../../common/json.js';
import { validateInput } from '../../../common/validate.js';
import { hashText } from '../../../core/inference/hashing.js';
import { serializeModel } from '../../../core/monitor/model.js';
import { type Run, readEvents, recordSchema } from '../../../training/monitor/data/runs.js';
import { trainMonitor } from '../../../training/monitor/fitting/train.js';
import { parseRunLine } from '../../../training/monitor/importers/trajectories.js';
import type { Service } from '../../service.js';
import { reportProgress } from '../../workers/progress.js';
import { RunRecords } from '../runs/schema.js';
import type { TrainingRequest } from './job.js';

/** This keeps a job's memory near a gigabyte. Older stored runs are left out. */
const MAX_EVENT_COUNT = 200_000;

async function* readStoredRuns({ store }: Service, tenant: string, maxRunCount: number): AsyncGenerator<Run> {
  let runCount = 0;
  let eventCount = 0;
  for await (const { run, trajectory } of new RunRecords(store).iterateTrajectories(tenant, ({ outcome }) =>
    Boolean(outcome),
  )) {
    const { events } = trajectory;
    // Runs that open with the same request are attempts at one task.
    const request = events.find((event) => event.kind === 'user');
    const task = request?.kind === 'user' ? String(hashText(request.text)) : run.id;
    yield { id: run.id, task, success: run.outcome === 'success', split: 'train', events };
    eventCount += events.length;
    if (++runCount === maxRunCount || eventCount >= MAX_EVENT_COUNT) return;
  }
}

function parseUploadedRun(value: unknown, location: string): Run {
  if (isObject(value) && 'final_success' in value) {
    const {
      trajectory_id,
      task_id,
      final_success: success,
      split,
      steps,
    } = validateInput(recordSchema, value, location);
    const events = steps.length ? readEvents({ steps }, location, 'prefixguard') : [];
    return { id: String(trajectory_id), task: String(task_id), success, split, events };
  }
  const { success, ...run } = parseRunLine(value, location);
  if (success !== undefined) return { ...run, success, split: 'train' };
  throw new InputError(`${location} has no outcome. Set it to success or failure.`, { field: 'runs' });
}

async function* readUploadedRuns(text: string): AsyncGenerator<Run> {
  let eventCount = 0;
  for await (const { value, where: location } of parseJsonLines([text.replace(/^\ufeff/, '')], 'runs')) {
    const run = parseUploadedRun(value, location);
    if (run.split === 'test') continue;
    eventCount += run.events.length;
    if (eventCount > MAX_EVENT_COUNT) {
      const message = `runs has over ${MAX_EVENT_COUNT} events at ${location}. Use tracewarden monitor train for a larger file.`;
      throw new InputError(message, { field: 'runs' });
    }
    yield run;
  }
}

async function* reportReadProgress(runs: AsyncIterable<Run>): AsyncGenerator<Run> {
  let completed = 0;
  for await (const run of runs) {
    reportProgress({ stage: 'reading runs', completed: ++completed });
    yield run;
  }
}

/** Returns the file of the trained monitor. It runs in a job thread. */
export async function runTrainingJob(
  service: Service,
  { tenant, request }: { tenant: string; request: TrainingRequest },
) {
  const runs = request.runs
    ? readUploadedRuns(request.runs)
    : readStoredRuns(service, tenant, request.max_runs);
  const onProgress = (completed: number, total: number) =>
    reportProgress({ stage: 'fitting', completed, total });
  return serializeModel(await trainMonitor(reportReadProgress(runs), request, onProgress));
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    runTrainingJob: { input: { tenant: string; request: TrainingRequest }; output: string };
  }
}
