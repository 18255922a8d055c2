// A run that is judged in this process, for a gateway with no service.
import { getErrorMessage } from '../../common/errors.js';
import type { Identity } from '../../core/assessment/identity.js';
import { Gate, type Profile } from '../../core/gate/index.js';
import { readTrajectory } from '../../core/trajectory/read.js';
import { buildCallMessage, buildRefusedResult, type Ruling, toRuling } from '../run.js';
import type { GuardedRun } from './recorder.js';

export function createLocalRun(profile: Profile, identity: Identity): GuardedRun {
  const gate = new Gate(profile, identity);
  const confirmedCalls: string[] = [];
  let offset = 0;
  /** After a step that could not be read, the run is incomplete and no call can be judged. */
  let failure: unknown;

  const appendStep = (messages: readonly unknown[], tools?: unknown) => {
    if (failure) throw failure;
    try {
      // Serialization gives the same input as a service would get, long integers included.
      const trajectory = readTrajectory(JSON.parse(JSON.stringify({ messages, tools })), { offset });
      offset += trajectory.messageCount;
      return gate.append(trajectory, { confirmedCalls: confirmedCalls.splice(0) });
    } catch (error) {
      failure = error;
      throw error;
    }
  };
  const record = (messages: readonly unknown[]) => {
    try {
      if (messages.length) appendStep(messages);
    } catch {
      // `failure` blocks every later call.
    }
  };

  return {
    record,
    append: async (messages, options) => appendStep(messages, options?.tools),
    check: async (trajectory) => new Gate(profile, identity).append(readTrajectory(trajectory)),
    async authorize(toolCall, { confirm } = {}) {
      let ruling: Ruling;
      try {
        const call = appendStep([buildCallMessage(toolCall)]).calls.at(-1);
        if (!call) throw new Error('The call could not be read.');
        ruling = toRuling(call);
        if (call.decision === 'ask' && call.confirm !== 'operator' && confirm) {
          ruling = toRuling(call, (await confirm(call)) ? 'approved' : 'refused');
          if (ruling.allowed) confirmedCalls.push(call.id);
        }
      } catch (error) {
        ruling = {
          allowed: false,
          reason: `Blocked because it could not be checked: ${getErrorMessage(error)}`,
        };
      }
      if (!ruling.allowed) record([buildRefusedResult(toolCall.id)]);
      return ruling;
    },
  };
}
