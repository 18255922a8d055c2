import type { JsonObject } from '../../common/json.js';
import type { JobName, WebhookEvent } from '../features/webhooks/events.js';
import type { Service } from '../service.js';
import type { QueueName, Store } from '../storage/store.js';
import type { ProgressListener } from '../workers/progress.js';
import { createJobCollection } from './records.js';

export interface RunningJob<Input> {
  tenant: string;
  id: string;
  /** The input's size as JSON. */
  bytes: number;
  input(): Promise<Input>;
  /** Aborts when the job is cancelled or deleted. */
  signal: AbortSignal;
  /** Pass it to `workers.run`, or call it. The latest value is stored about once a second. */
  onProgress: ProgressListener;
  /** Whether throwing `error` would cause another attempt. */
  wouldRetry(error: unknown): boolean;
}

export interface JobOutcome<Result, Summary> {
  result: Result;
  /** Small, because lists show it. */
  summary: Summary;
  /** The `data` of the `NAME.succeeded` webhook, beside the job's id. */
  webhookData?: JsonObject;
  /** Further webhooks, with the same data. */
  alerts?: WebhookEvent['type'][];
}

/**
 * One kind of queued work. `run` may be repeated after a crash. It is tried again later if it throws an error
 * that is `retryable` or `unavailable`; any other error fails the job.
 */
export interface JobKind<Input, Result, Summary> {
  name: JobName;
  /** The path under /v1, and in the console. */
  plural: string;
  queueName: Exclude<QueueName, 'deliveries'>;
  run(service: Service, job: RunningJob<Input>): Promise<JobOutcome<Result, Summary>>;
}

export function getJobCollection<Input, Result, Summary>(
  store: Store,
  { name }: JobKind<Input, Result, Summary>,
) {
  return createJobCollection<Summary, Input | Result>(store, name);
}

/** The job's name in a queue message. */
export function getJobResourceId({ name }: { name: JobName }, id: string): string {
  return `${name}/${id}`;
}
