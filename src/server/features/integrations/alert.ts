import { TracewardenError } from '../../../common/errors.js';
import type { Identity } from '../../../core/assessment/identity.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { Jobs } from '../../jobs/jobs.js';
import type { Service } from '../../service.js';
import { DIAGNOSIS } from '../diagnoses/job.js';
import type { Principal } from '../keys/service.js';

/** For hosts that keep no run here: a diagnosis stores the evidence and sends the webhook, once for each `cause`. */
export async function raiseAlert(
  service: Service,
  caller: Principal,
  trajectory: Trajectory,
  identity: Identity,
  cause: string,
): Promise<void> {
  try {
    await new Jobs(service, DIAGNOSIS).submit(caller, [{ input: { trajectory }, identity }], cause);
  } catch (error) {
    const isRaised = error instanceof TracewardenError && error.code === 'conflict';
    if (!isRaised) throw error;
  }
}
