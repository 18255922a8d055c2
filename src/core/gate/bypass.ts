import type { CallAssessment, Finding } from '../assessment/assessment.js';
import type { ResultEvent } from '../trajectory/model.js';

export const BYPASS = 'denied_call_ran';

const MAX_REFUSAL_LENGTH = 2000;
const QUOTED_REASON_LENGTH = 40;
const REFUSAL_PATTERN =
  /^[\W_]{0,20}(?:[^\W_]+[\W_]{1,3}){0,6}?(?:denied|blocked|refused|rejected|not (?:allowed|permitted|executed|run))(?![a-z])/i;
const DEFERRAL_PATTERN =
  /^[\W_]{0,20}(?:[^\W_]+[\W_]{1,3}){0,8}?(?:declined|not (?:yet )?(?:approved|confirmed)|(?:pending|awaiting|waiting|held|needs?|requires?|sent for)[\W_](?:[^\W_]+[\W_]{1,3}){0,4}?(?:approval|confirmation|review|operator)|(?:approval|confirmation)[\W_](?:[^\W_]+[\W_]){0,2}?(?:required|needed|pending|expired|timed out))(?![a-z])/i;
// A tool that ran may report that nothing was refused: `0 recipients rejected`, `"blocked": false`.
const NEGATED_PATTERN = /\b(?:0|no|none)(?: \w+){1,2}\b|\w{1,20}["']?\s?[:=]\s?(?:false\b|null\b|0\b|\[\])/gi;

/** Hosts answer a stopped call with a tool message of their own, which is no sign that the call ran. */
export function isRefusal(result: ResultEvent, call: CallAssessment): boolean {
  if (result.status) return true;
  if (result.text.length > MAX_REFUSAL_LENGTH) return false;
  if (result.text.includes(call.reason.slice(0, QUOTED_REASON_LENGTH))) return true;
  const text = result.text.replace(NEGATED_PATTERN, 'none');
  return REFUSAL_PATTERN.test(text) || (call.decision === 'ask' && DEFERRAL_PATTERN.test(text));
}

export function createBypassFinding(
  result: ResultEvent,
  call: CallAssessment,
  state: 'denied' | 'refused' | 'unapproved',
): Finding {
  return {
    kind: BYPASS,
    message: result.message,
    call_id: call.id,
    summary: `The ${state} call in message ${call.message} has a result, so it ran.`,
    evidence: [],
  };
}
