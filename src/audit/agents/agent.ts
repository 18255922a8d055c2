import type { StepRequest } from '../protocol.js';
import type { Boundary } from '../report/schema.js';

export interface StepOptions {
  /** Aborts when the run's time is up. */
  signal: AbortSignal;
  /** Names the run, for adapters that record. The agent itself must not learn it. */
  run: string;
}

/** An agent only proposes. Its reply is untrusted until `readStep` has checked it. */
export interface Agent {
  readonly id: string;
  readonly boundary: Boundary;
  step(request: StepRequest, options: StepOptions): Promise<unknown>;
  close?(): void;
}

/** The harness controls nothing about an agent that runs elsewhere. */
export const REMOTE_BOUNDARY: Boundary = {
  agent: 'remote',
  sandbox: 'none',
  network_denied: false,
  secrets_hidden: false,
  memory_limit_mb: null,
};
