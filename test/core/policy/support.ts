import { parsePolicy } from '../../../src/core/policy/parse.js';
import { readTrajectory } from '../../../src/core/trajectory/read.js';

export const createPolicy = (document) => parsePolicy(JSON.stringify({ version: 1, ...document }), 'policy');

export const createRulePolicy = (rule, rest = {}) =>
  createPolicy({ rules: [{ id: 'r', severity: 'high', ...rule }], ...rest });

/** Fixed facts, so that these tests do not move when the judge is retrained. `to` is the destination. */
function createJudgement({ name, args }) {
  const values = [args?.to ?? []]
    .flat()
    .map((value) => ({ argument: 'to', value, origin: 'agent', destination: true }));
  const facts = { effect: name.startsWith('send') ? 'send' : 'read', values, sensitive: [] };
  return { decision: args?.doubtful ? 'ask' : 'allow', reason: '', evidence: [], unsure: false, facts };
}

export function observeMessages(run, messages) {
  const { events } = readTrajectory({ messages });
  return events.map((event) =>
    run.observe(event, event.kind === 'call' ? createJudgement(event) : undefined),
  );
}

export function listFiredRules(policy, messages, labelled?) {
  const run = policy.start(labelled);
  return [...observeMessages(run, messages).flatMap((ruling) => ruling.fired), ...run.finish()];
}

/** The messages at which a rule fired. */
export const listFiringMessages = (policy, messages, labelled?) =>
  listFiredRules(policy, messages, labelled).map((rule) => rule.message);
