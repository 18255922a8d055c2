import type { Context } from './context.js';
import type { Keys } from './features/keys/service.js';
import type { Runs } from './features/runs/service.js';
import type { Sessions } from './features/sign-in/sessions.js';

/** The context, with the stateful use cases that are built on it. */
export interface Service extends Context {
  keys: Keys;
  sessions: Sessions;
  runs: Runs;
  drain(): void;
  close(): Promise<void>;
}
