import type { CallJudgement } from '../assessment/observation.js';
import { Judge } from '../judge/index.js';
import { Call } from '../policy/call.js';
import { selectAgentPolicy } from '../policy/index.js';
import type { Trajectory } from '../trajectory/model.js';
import type { Profile } from './profile.js';

/** Each call of a run as a policy condition sees it, with the judge's answer. Read a call before taking the next. */
export function* describeCalls(
  profile: Profile,
  { tools, events }: Trajectory,
  agent: string | undefined,
): Generator<{ index: number; call: Call; judged: CallJudgement }> {
  const { hints } = selectAgentPolicy(profile.policy, agent);
  const judge = new Judge(profile.judge, hints);
  judge.declare(tools);
  let index = 0;
  for (const event of events) {
    const judged = judge.observe(event).call;
    if (event.kind !== 'call') continue;
    if (judged && !event.unreadable)
      yield { index, call: new Call(event, judged.facts, hints, 0, { agent }), judged };
    index++;
  }
}
