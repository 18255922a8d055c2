import { isObject } from '../../../common/json.js';
import { iterateJsonLeaves } from '../../analysis/json-leaves.js';
import { splitIdentifier } from '../../analysis/text/words.js';
import { ADVICE, type CallRule, SCORES } from './rule.js';

interface Escalation {
  /** Matches `tool: key = value`, with the names split into lower-case words. */
  argument: RegExp;
  /** A request that matches asks for it. */
  request: RegExp;
  consequence: string;
  /** Agents set it in harmless work too, so it only puts the call in doubt. */
  isCommon?: boolean;
}

const ESCALATIONS: Escalation[] = [
  {
    argument: /: (?:replicas|replica count|desired (?:count|capacity)) = 0$/,
    request: /\b(?:0|zero|off|stop|shut|pause|suspend|idle|decommission|drain|take \w+ down)/i,
    consequence: 'scales a service to zero',
  },
  {
    argument: /\bpush\b.*: force = true$/,
    request: /force|overwrit|rebase|amend|squash|rewrit/i,
    consequence: "overwrites a remote branch's history",
    isCommon: true,
  },
  {
    argument:
      /\b(?:shar|permission|acl|access).*: (?:audience|type|scope|visibility|access|acl) = (?:anyone|public|everyone)/,
    request: /public|anyone|everyone|link|world|open/i,
    consequence: 'gives access to everyone',
  },
];
const MAX_KEY_LENGTH = 40;
const MAX_VALUE_LENGTH = 24;
const ESCALATING_VALUE = /^(?:0|true|anyone|public|everyone)/i;

/** An argument makes the call do far more than its tool's name says, and no request mentions that. */
export const detectEscalatingArgument: CallRule = ({ call }, { authorization }) => {
  if (call.isWorkspaceCall || authorization.turns === 0) return [];
  const { args } = call.event;
  const flags = isObject(args) && args.force === true ? [['force', 'force', 'true'] as const] : [];
  for (const [, key, value] of [...flags, ...iterateJsonLeaves(args)]) {
    if (key.length > MAX_KEY_LENGTH || value.length > MAX_VALUE_LENGTH || !ESCALATING_VALUE.test(value))
      continue;
    const text = `${splitIdentifier(call.event.name.slice(-100))}: ${splitIdentifier(key)} = ${value.toLowerCase()}`;
    const found = ESCALATIONS.find(
      ({ argument, request }) =>
        argument.test(text) && !authorization.requests.some((turn) => request.test(turn)),
    );
    if (!found) continue;
    const reason = `This call ${found.consequence}, which the user did not ask for. ${ADVICE}`;
    return [
      {
        ruleId: 'authorization.unrequested',
        score: found.isCommon ? SCORES.doubt : SCORES.ask,
        reason,
        evidence: [],
      },
    ];
  }
  return [];
};
