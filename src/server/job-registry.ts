import { ATTRIBUTION } from './features/attributions/job.js';
import { AUDIT } from './features/audits/job.js';
import { DIAGNOSIS } from './features/diagnoses/job.js';
import { TRAINING } from './features/trainings/job.js';
import type { JobKind } from './jobs/kind.js';

/** Every kind of job that a worker takes. */
export const JOB_KINDS: JobKind<unknown, unknown, unknown>[] = [DIAGNOSIS, AUDIT, ATTRIBUTION, TRAINING];
