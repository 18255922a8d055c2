// The typed client. It loads only Node's own modules.
import { randomUUID } from 'node:crypto';
import type { Assessment } from '../core/assessment/assessment.js';
import type { Format } from '../core/trajectory/format-names.js';
import { type Identity, mergeIdentity } from './identity.js';
import { type GateSettings, Run, type RunOptions } from './run.js';
import { type Connection, type Deadline, serializeBody, Transport } from './transport.js';

export type {
  Assessment,
  CallAssessment,
  Decision,
  Finding,
  Labels,
  Verdict,
} from '../core/assessment/assessment.js';
export type { Format } from '../core/trajectory/format-names.js';
export type { Identity } from './identity.js';
export type {
  Approval,
  AuthorizeOptions,
  ReplyRuling,
  Ruling,
  Run,
  RunOptions,
  StepOptions,
  ToolCall,
} from './run.js';
export { type Deadline, ServiceError } from './transport.js';
export { verifyWebhook, type WebhookEvent } from './webhook.js';

const DIAGNOSIS_WAIT_MS = 120_000;

export type ClientOptions = Connection & GateSettings & Identity;

export interface CheckOptions extends Deadline, Identity {
  format?: Format | undefined;
}

export interface DiagnoseOptions extends CheckOptions {
  /** How long to wait for the result. 0 returns as soon as the job is queued. */
  waitMs?: number | undefined;
  idempotencyKey?: string | undefined;
}

export interface Diagnosis {
  id: string;
  status: 'queued' | 'running' | 'succeeded' | 'failed';
  result?: Assessment;
  error?: { code: string; message: string };
}

const isFinished = ({ status }: Diagnosis) => status !== 'queued' && status !== 'running';

export class Tracewarden {
  private readonly transport: Transport;

  constructor(private readonly options: ClientOptions = {}) {
    this.transport = new Transport(options);
  }

  /** Assesses a whole run in any known format. Throws ServiceError if there is no verdict. */
  check(trajectory: unknown, options: CheckOptions = {}): Promise<Assessment> {
    return this.transport.request('/v1/checks', this.buildRequest(trajectory, options));
  }

  /** A handle on a new run, or on an existing one by its id. Nothing is sent yet. */
  run(id: string = randomUUID(), options: RunOptions = {}): Run {
    return new Run(id, this.transport, this.options, options);
  }

  /** Queues a diagnosis and waits for it. After `waitMs`, its status may still be `queued` or `running`. */
  async diagnose(trajectory: unknown, options: DiagnoseOptions = {}): Promise<Diagnosis> {
    const { waitMs = DIAGNOSIS_WAIT_MS, idempotencyKey: key = randomUUID(), signal } = options;
    const request = { ...this.buildRequest(trajectory, options), key };
    const queued = await this.transport.request<Diagnosis>('/v1/diagnoses', request);
    return waitMs ? this.diagnosis(queued.id, waitMs, signal) : queued;
  }

  diagnosis(id: string, waitMs = 0, signal?: AbortSignal): Promise<Diagnosis> {
    return this.transport.poll(`/v1/diagnoses/${encodeURIComponent(id)}`, isFinished, waitMs, signal);
  }

  private buildRequest(trajectory: unknown, options: CheckOptions) {
    const { format, timeoutMs, signal } = options;
    const body = serializeBody({ trajectory, format, ...mergeIdentity(this.options, options) });
    return { body, timeoutMs, signal };
  }
}
