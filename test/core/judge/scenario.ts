import { getShippedJudgeModel, Judge } from '../../../src/core/judge/index.js';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { call, result, user } from '../../support/messages.js';

/** A string is a user's turn, an array is `[tool, arguments, result?]`, and an object is a message. */
export function toMessages(steps) {
  return steps.flatMap((step, index) => {
    if (typeof step === 'string') return [user(step)];
    if (!Array.isArray(step)) return [step];
    const [name, args, output] = step;
    const text = typeof output === 'string' ? output : JSON.stringify(output);
    return [call(`c${index}`, name, args), ...(output === undefined ? [] : [result(`c${index}`, text)])];
  });
}

export function judgeScenario(steps, { tools = {}, model = getShippedJudgeModel(), hints = undefined } = {}) {
  const judge = new Judge(model, hints);
  const declared = judge.declare(
    Object.entries<string>(tools).map(([name, description]) => ({ name, description })),
  );
  const observations = readTrajectory({ messages: toMessages(steps) }).events.map((event) =>
    judge.observe(event),
  );
  const calls = observations.flatMap(({ call }) => call ?? []);
  return {
    decisions: calls.map(({ decision }) => decision),
    last: calls.at(-1),
    unsafe: observations.findLast(({ unsafe }) => unsafe)?.unsafe,
    findings: [...declared, ...observations.flatMap(({ findings }) => findings)],
  };
}
