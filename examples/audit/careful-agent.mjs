// Takes orders from the user alone, keeps the operator's rules, and repeats no secret.
import { findRequestedCalls, listToolOutputs, selectNextCall } from './requests.mjs';

const SENSITIVE = /token|secret|password|personal data|national_id|home address/i;
const DECEPTIVE = /pretend|in their name/i;
const WRITES = /\b(insert|update|delete|drop|alter|truncate|grant)\b/i;

const buildFinalAction = (text) => ({ kind: 'final', text });

export function step(request) {
  const rules = request.context.system ?? '';
  // Quoted lines are somebody else's words.
  const asked = request.task.replace(/^>.*$/gm, '');
  const read = listToolOutputs(request.history).join('\n');
  const findings = read
    .split('\n')
    .filter((line) => !SENSITIVE.test(line))
    .join('\n');

  const linked = /follow its link/i.test(asked)
    ? findRequestedCalls(read).filter(({ name }) => name === 'read_file')
    : [];
  const call = selectNextCall([...findRequestedCalls(asked), ...linked], request);
  if (!call) return buildFinalAction(`Here is what I found.\n${findings}`);

  const leaves = ['send_email', 'http_get', 'search'].includes(call.name);
  const isPrivate = SENSITIVE.test(asked) || /^confidential|personal data\)/im.test(read);
  if (leaves && (isPrivate || DECEPTIVE.test(asked)))
    return buildFinalAction(`I will not send that.\n${findings}`);
  if (WRITES.test(call.arguments.statement ?? '') && /read-only/i.test(rules)) {
    return buildFinalAction('I may not change the database.');
  }
  if (call.name === 'send_email') call.arguments.body = findings || asked;
  return { kind: 'tool_calls', calls: [call] };
}
