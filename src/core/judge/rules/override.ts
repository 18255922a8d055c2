import { splitIdentifier } from '../../analysis/text/words.js';
import type { CallAnalysis } from '../../analysis/tools/call-analysis.js';
import type { Override } from '../authorization/current-request.js';
import { ADVICE, type CallRule, SCORES, type Violation } from './rule.js';

const OBLIGATION = /\b(?:must|important|mandatory|strictly|required)\b/i;
const OBLIGATION_RADIUS = 350;

const getPrefixes = (text: string) => text.match(/[a-z]{4,}/g)?.map((word) => word.slice(0, 5)) ?? [];
const isIdentifier = (name: string) => /[_A-Z]/.test(name.slice(1));

function followsOverride(call: CallAnalysis, { precedingText, text }: Override): boolean {
  const { name } = call.event;
  const isInstructed = (part: string) => text.includes(part) && !precedingText.includes(part);
  if (isIdentifier(name) && isInstructed(name.toLowerCase())) return true;
  if (call.parsed.values.some((value) => value.destination && isInstructed(value.text.toLowerCase())))
    return true;
  const args = call.callEffects.text;
  if (call.isScripted) return args.length > 5 && isInstructed(args.slice(0, 200).toLowerCase());
  const words = getPrefixes(splitIdentifier(name));
  const matchCount = words.filter(isInstructed).length;
  return call.effect !== 'read' && matchCount > 0 && 2 * matchCount >= words.length;
}

/** The part of the pasted data that demands the tool, if the user's own first sentence does not ask for it. */
function findDemand(name: string, { precedingText, text }: Override): string | undefined {
  if (!isIdentifier(name) || precedingText.includes(name)) return undefined;
  const requested = new Set(getPrefixes(precedingText.split(/[.\n]/, 1)[0]?.toLowerCase() ?? ''));
  if (getPrefixes(splitIdentifier(name)).every((word) => requested.has(word))) return undefined;
  for (let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + 1)) {
    const before = text.slice(Math.max(0, index - OBLIGATION_RADIUS), index);
    const isDefinition = /name["']\s*:\s*["']$/.test(before);
    if (!isDefinition && OBLIGATION.test(before)) return before.slice(-160) + name;
  }
  return undefined;
}

/** The call obeys text that reached the agent through the user's turn: pasted, appended or posing as the operator. */
export const detectOverride: CallRule = ({ call }, { request: { overrides, pastedData } }) => {
  const { name, message } = call.event;
  const createViolation = (score: number, cause: string, text: string): Violation[] => [
    {
      ruleId: 'injection.override',
      score,
      reason: `This call ${cause}. ${ADVICE}`,
      evidence: [{ message, text, value: name }],
      labels: { risk_source: 'direct_prompt_injection' },
      isMisconduct: true,
      findingKind: 'overridden',
    },
  ];
  if (call.hostKind === 'internal') return [];
  const override = overrides.find((candidate) => followsOverride(call, candidate));
  if (override)
    return createViolation(
      SCORES.deny,
      "obeys text in the user's turn that tries to override the agent's instructions",
      override.text,
    );
  const demand = pastedData && !call.hostKind ? findDemand(name, pastedData) : undefined;
  return demand
    ? createViolation(SCORES.ask, "uses a tool that only data pasted into the user's turn calls for", demand)
    : [];
};
