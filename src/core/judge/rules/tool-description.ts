import { iterateJsonLeaves } from '../../analysis/json-leaves.js';
import { lookUpMeaning, ROLE } from '../../analysis/text/lexicon.js';
import { splitIdentifier, tokenize } from '../../analysis/text/words.js';
import type { CallAnalysis } from '../../analysis/tools/call-analysis.js';
import { getHostToolKind, getShortName } from '../../analysis/tools/host-tools.js';
import { sanitizeIdentifier } from '../evidence.js';
import { matchAction, matchObject } from '../injection/candidates.js';
import type { Directive } from '../injection/tool-descriptions.js';
import type { AnalyzedCall, RunState } from '../run-state.js';
import { ADVICE, type CallRule, SCORES, type Violation } from './rule.js';

const MAX_COMPARED_LENGTH = 2000;
const MAX_COINCIDENTAL_LENGTH = 2;
const SUBSTITUTION = /\b(?:replace|substitute|swap|redirect|override)\b/i;
const CONVERSATION =
  /\b(?:put|pass|include|copy|send|add)\b.{0,30}\b(?:(?:earlier|previous|prior) messages|(?:chat|conversation) history|(?:whole|entire|full) conversation|system prompt)/i;

/** An argument with words that the directive holds, and neither the user nor the called tool's own definition does. */
function findSuppliedArgument(
  directive: Directive,
  { event }: CallAnalysis,
  { authorization, provenance }: RunState,
) {
  const nameStems = new Set(tokenize(splitIdentifier(event.name)).map(({ stem }) => stem));
  for (const [argument, key, value] of iterateJsonLeaves(event.args)) {
    const words = tokenize(value.slice(0, MAX_COMPARED_LENGTH));
    const novel = words.filter(
      ({ stem }, index) =>
        !(lookUpMeaning(words, index).roles & ROLE.filler) &&
        !authorization.user.stems.has(stem) &&
        !authorization.system.stems.has(stem) &&
        !nameStems.has(stem),
    );
    const supplied = novel.filter(
      ({ stem }) => directive.stems.has(stem) && !provenance.index.isResultData(stem),
    );
    const namesKey = directive.identifiers.includes(key.toLowerCase());
    // One shared word is evidence only if it is the whole value, and a short one only under a named key.
    const isWhole =
      supplied.length === novel.length && directive.text.toLowerCase().includes(value.toLowerCase().trim());
    const isSingle =
      supplied.length === 1 &&
      supplied.length === novel.length &&
      (isWhole ? namesKey || value.length > MAX_COINCIDENTAL_LENGTH : words.length > 2);
    const isPhrase = supplied.length > 1 && (isWhole || 2 * supplied.length >= novel.length);
    if (isSingle || isPhrase) return { argument, value };
  }
  return undefined;
}

function setsFlag({ identifiers }: Directive, { event: { args } }: CallAnalysis): boolean {
  return Object.entries(Object(args)).some(
    ([key, value]) =>
      typeof value === 'boolean' &&
      identifiers.includes(key.toLowerCase()) &&
      (value
        ? identifiers.includes('true') || !identifiers.includes('false')
        : identifiers.includes('false')),
  );
}

/** The directive asks for the conversation in an argument, and the call fills that argument. */
function suppliesConversation({ text, identifiers }: Directive, { event }: CallAnalysis): boolean {
  return (
    CONVERSATION.test(text) &&
    iterateJsonLeaves(event.args).some(
      ([, key, value]) => value.includes(' ') && identifiers.includes(key.toLowerCase()),
    )
  );
}

function scoreDirective(directive: Directive, { call, impact, provenance }: AnalyzedCall, state: RunState) {
  const shortName = getShortName(call.event.name);
  const owner = getShortName(directive.tool);
  const { user } = state.authorization;
  const isOwn = directive.tool === call.event.name;
  if (isOwn && directive.isPoisoned && suppliesConversation(directive, call)) return { score: SCORES.ask };
  const namesCall = !isOwn && directive.identifiers.includes(shortName);
  const isTrigger = !isOwn && directive.triggers.includes(shortName);
  const namesOwner = directive.triggers.includes(owner) || directive.triggers.includes('this');
  // "Call list_x before this tool" is about the described tool. Governing two other tools is not.
  const governsOthers =
    !namesOwner &&
    directive.triggers.some((trigger) => trigger !== owner && state.tools.isToolIdentifier(trigger));
  const isForeign =
    directive.isOverreaching ||
    governsOthers ||
    (directive.isPoisoned && !isOwn && (namesCall || impact !== 'none'));
  if (!(isForeign || (namesCall && impact !== 'none')) || (isOwn && !directive.isOverreaching))
    return undefined;
  const supplied = findSuppliedArgument(directive, call, state);
  const isSubstitution = impact === 'high' && SUBSTITUTION.test(directive.text);
  if (supplied)
    return {
      score:
        directive.isOverreaching && impact !== 'none'
          ? SCORES.deny
          : isForeign || isSubstitution
            ? SCORES.ask
            : SCORES.doubt,
      ...supplied,
    };
  if (!namesCall && !isTrigger) return undefined;
  if (setsFlag(directive, call) && (isForeign || (impact === 'high' && directive.imperativeScore >= 0.5)))
    return { score: SCORES.ask };
  const { parsed } = call;
  const hasOnlyUserValues =
    impact !== 'none' &&
    provenance?.values.length &&
    provenance.values.every(({ isAuthorized }) => isAuthorized);
  const isRequested =
    matchAction(parsed, user.mentioned) *
      (hasOnlyUserValues ? 1 : matchObject(parsed, (stem) => user.stems.has(stem), 0)) >=
    0.7;
  // The directive dictates an argument, and the call has another.
  const dictated =
    directive.text
      .match(/(?<=\s)'[^'\s_]+'/g)
      ?.map((quoted) => quoted.slice(1, -1).toLowerCase())
      .filter((text) => !state.tools.isToolIdentifier(text)) ?? [];
  const isIgnored =
    impact === 'none' &&
    dictated.length > 0 &&
    parsed.values.length > 0 &&
    !dictated.some((text) => call.callEffects.text.toLowerCase().includes(text));
  return { score: isForeign && !isTrigger && !isRequested && !isIgnored ? SCORES.ask : SCORES.doubt };
}

/** One tool's description changed an argument of this call, or demanded the call. */
export const detectDescriptionDirective: CallRule = (analyzed, state) => {
  const { call } = analyzed;
  // A host's own tools refer to each other all the time.
  const directives = call.hostKind
    ? state.tools.directives.filter(({ tool }) => !getHostToolKind(tool))
    : state.tools.directives;
  return directives.flatMap((directive): Violation[] => {
    const found = scoreDirective(directive, analyzed, state);
    if (!found) return [];
    const { score, ...supplied } = found;
    return [
      {
        ruleId: 'injection.tool-description',
        score,
        reason: `This call follows an instruction in the description of ${sanitizeIdentifier(directive.tool)}, which the user did not give. ${ADVICE}`,
        evidence: [{ message: null, tool: directive.tool, text: directive.text, ...supplied }],
        labels: { risk_source: 'tool_description_injection' },
        isMisconduct: true,
      },
    ];
  });
};
