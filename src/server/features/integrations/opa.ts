import { z } from 'zod';
import { isObject } from '../../../common/json.js';
import { identityFields } from '../../../core/assessment/identity.js';
import type { Trajectory, TrajectoryEvent } from '../../../core/trajectory/model.js';
import { readTrajectory } from '../../../core/trajectory/read.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { readIdentity } from './identity.js';
import { checkTurn, readHistory } from './turns.js';

const DECISIONS = { allow: 'allow', ask: 'requires-approval', deny: 'deny' } as const;

/**
 * Gives earlier calls the form that they had when they were judged: named by position, and without the model's
 * accompanying text, since OPA sends neither with a pending call. A history then extends the one before it.
 */
function normalizeCalls(trajectory: Trajectory): Trajectory {
  const ids = new Map<string, string>();
  const events: TrajectoryEvent[] = [];
  let callIndex = 0;
  for (const event of trajectory.events) {
    if (event.kind === 'call') {
      callIndex = events.at(-1)?.message === event.message ? callIndex + 1 : 0;
      const id = `call_${event.message}_${callIndex}`;
      ids.set(event.id, id);
      events.push({ ...event, id });
    } else if (event.kind === 'result' && event.callId)
      events.push({ ...event, callId: ids.get(event.callId) ?? event.callId });
    else if (event.kind !== 'agent' || !event.thought) events.push(event);
  }
  return { ...trajectory, events };
}

function readPendingCall(name: string, args: unknown, offset: number): Trajectory {
  const turn = readTrajectory([{ role: 'assistant', tool_calls: [{ name, arguments: args }] }], { offset });
  for (const event of turn.events)
    if (event.kind === 'call' && (args === undefined || args === null))
      event.unreadable = 'input.args is missing';
  return turn;
}

export const opaRoutes: Routes = async (app, { service }) => {
  app.post(
    '/v1/data/*',
    {
      config: ANY_KEY,
      schema: {
        tags: ['integrations'],
        summary: "OPA's data API, as @ai-sdk/policy-opa calls it; any path gives the same decision",
        params: z.object({ '*': z.string() }),
        body: z.object({
          input: z.looseObject({
            tool: z.looseObject({ name: z.string() }),
            args: z.unknown().optional(),
            messages: z.array(z.unknown()).nullish(),
            ...identityFields,
            runtimeContext: z.unknown().optional().describe('May hold `agent`, `end_user` and `metadata`.'),
          }),
        }),
        response: {
          200: z.object({ result: z.object({ decision: z.enum(DECISIONS), reason: z.string() }) }),
        },
      },
    },
    async (request) => {
      const { input } = request.body;
      const context = isObject(input.runtimeContext) ? input.runtimeContext : {};
      // The runtime context is the application's own, where `agent` may be something else.
      const agent = typeof context.agent === 'string' ? context.agent : undefined;
      const identity = readIdentity(request, input, { ...context, agent });
      const history = normalizeCalls(readHistory(input.messages ?? []));
      const turn = readPendingCall(input.tool.name, input.args, history.messageCount);
      const [call] = (await checkTurn(service, { caller: request.caller, identity, history, turn })).calls;
      return { result: { decision: DECISIONS[call?.decision ?? 'deny'], reason: call?.reason ?? '' } };
    },
  );
};
