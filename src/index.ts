import type { Assessment } from './core/assessment/assessment.js';
import type { Identity } from './core/assessment/identity.js';
import { Gate, getDefaultProfile, type Profile } from './core/gate/index.js';
import { readTrajectory } from './core/trajectory/read.js';

export { TracewardenError } from './common/errors.js';
export type { Assessment, CallAssessment, Decision, Labels, Verdict } from './core/assessment/assessment.js';
export type { Identity } from './core/assessment/identity.js';
export type { Profile } from './core/gate/index.js';
export { loadProfile } from './server/features/artifacts/files.js';

export interface Options extends Identity {
  /** From `loadProfile`, for a policy, judge or monitor of your own. */
  profile?: Profile;
  /** Without it the format is recognised by shape. */
  format?: string;
}

export interface LocalRun {
  /** Takes the messages since the last step, and decides on the calls among them. */
  step(messages: unknown): Assessment;
}

/** Judges a run in this process, a step at a time. Nothing is stored and no model is called. */
export function startRun({ profile = getDefaultProfile(), format, ...identity }: Options = {}): LocalRun {
  const gate = new Gate(profile, identity);
  let offset = 0;
  return {
    step(messages) {
      const trajectory = readTrajectory(messages, { format, offset });
      offset += trajectory.messageCount;
      return gate.append(trajectory);
    },
  };
}

/** What `POST /v1/checks` answers, with no server. */
export function check(trajectory: unknown, options?: Options): Assessment {
  return startRun(options).step(trajectory);
}
