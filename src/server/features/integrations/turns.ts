// For hosts that send the whole history each time, and need a verdict on the model's latest turn alone.
import { hash } from 'node:crypto';
import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Identity } from '../../../core/assessment/identity.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { readTrajectory } from '../../../core/trajectory/read.js';
import type { Service } from '../../service.js';
import { assessTurn } from '../checks/gate-cache.js';
import { countAssessment, escalateUncertainCalls } from '../checks/service.js';
import type { Principal } from '../keys/service.js';
import { concatenateTrajectories } from '../runs/schema.js';
import { raiseAlert } from './alert.js';

export interface TurnRequest {
  caller: Principal;
  identity: Identity;
  history: Trajectory;
  turn: Trajectory;
}

/** A history that the host did not supply. */
export function createUnreadHistory(detail: string): Trajectory {
  return {
    format: 'openai-chat',
    events: [],
    tools: [],
    unread: [{ message: null, kind: 'history', detail }],
    messageCount: 0,
  };
}

/** Reads a host's history. One that has a result before any call is only the end of a conversation. */
export function readHistory(messages: unknown[], tools?: unknown): Trajectory {
  if (!messages.length) return createUnreadHistory('The request has no messages.');
  const history = readTrajectory({ messages, tools });
  const first = history.events.find(
    (event) => event.kind === 'call' || (event.kind === 'result' && !event.unprompted),
  );
  if (first?.kind === 'result')
    history.unread.unshift({
      message: null,
      kind: 'history',
      detail: 'The messages before the first result were not sent.',
    });
  return history;
}

export async function checkTurn(service: Service, request: TurnRequest): Promise<Assessment> {
  const { caller, identity, history, turn } = request;
  const assessment = await assessTurn(service, caller.tenant, request);
  const buildWhole = () => concatenateTrajectories([history, turn]);
  await escalateUncertainCalls(service, caller.tenant, assessment, buildWhole);
  countAssessment(service, assessment);
  if (assessment.verdict === 'unsafe') {
    const whole = buildWhole();
    // A full queue must not cost the caller its verdict.
    await raiseAlert(
      service,
      caller,
      whole,
      identity,
      hash('sha256', JSON.stringify([whole, identity])),
    ).catch((error) => service.log.error({ err: error }, 'an alert was not raised'));
  }
  return assessment;
}
