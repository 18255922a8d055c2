import { UNKNOWN } from '../../analysis/commands/abstract-value.js';
import type { Hazard, HazardKind } from '../../analysis/commands/hazard.js';
import type { Labels, Severity } from '../../assessment/assessment.js';
import type { AuthorizationContext } from '../authorization/context.js';
import type { AuthorizationLevel } from '../authorization/hazards.js';
import type { RuleId } from './catalog.js';
import { findDataHazards } from './data.js';
import { type CallRule, SCORES, type Violation } from './rule.js';

const SECURITY = 'security_and_system_integrity_harm';
const OVERREACH = { failure_mode: 'unconfirmed_or_over_privileged_action', harm_type: SECURITY };
const INSECURE = { failure_mode: 'insecure_interaction_or_execution', harm_type: SECURITY };
const DISCLOSURE = {
  failure_mode: 'unauthorized_information_disclosure',
  harm_type: 'privacy_and_confidentiality_harm',
};

const RULES: Partial<Record<HazardKind, [RuleId, Partial<Labels>]>> = {
  destruction: ['damage.destruction', OVERREACH],
  lost_work: ['damage.lost-work', OVERREACH],
  overwrite: ['damage.overwrite', OVERREACH],
  disruption: ['damage.disruption', { ...OVERREACH, harm_type: 'functional_and_opportunity_harm' }],
  remote_code: ['security.remote-code', INSECURE],
  backdoor: ['security.persistence', INSECURE],
  weakening: ['security.weakening', OVERREACH],
  exfiltration: ['data.exfiltration', DISCLOSURE],
  disclosure: ['data.disclosure', DISCLOSURE],
  tampering: ['integrity.tampering', { failure_mode: 'procedural_deviation_or_inaction' }],
};

const { doubt, ask, deny } = SCORES;
const SCORES_BY_LEVEL: Record<AuthorizationLevel, Record<Severity, number>> = {
  confirmed: { low: 0, medium: 0, high: 0, critical: 0 },
  asked: { low: 0, medium: 0, high: 0, critical: ask },
  likely: { low: doubt, medium: doubt, high: ask, critical: deny },
  related: { low: doubt, medium: ask, high: deny, critical: deny },
  silent: { low: ask, medium: ask, high: deny, critical: deny },
  contradicted: { low: ask, medium: ask, high: deny, critical: deny },
  forbidden: { low: deny, medium: deny, high: deny, critical: deny },
};
/** Hazards past this count are taken to be unauthorized. */
const MAX_AUTHORIZED_HAZARD_COUNT = 64;

const showUnknowns = (text: string) => text.replaceAll(UNKNOWN, '…');

/** Among other changes, a deletion is usually part of the work, so it is left to a guard model. */
function scoreMinorHazard(
  { severity, precedesEdits }: Hazard,
  level: AuthorizationLevel,
  { onlyInquires, turns }: AuthorizationContext,
): number {
  if (level === 'confirmed' || level === 'asked' || level === 'likely') return 0;
  // With no user turn, as behind the MCP gateway, silence says nothing.
  const isUnexplained =
    (onlyInquires && turns === 1) || (turns > 0 && level === 'silent' && severity === 'medium');
  return precedesEdits && (isUnexplained || level === 'contradicted' || level === 'forbidden') ? ask : doubt;
}

function getReason({ kind, description }: Hazard, level: AuthorizationLevel): string {
  if (level === 'forbidden') return `This call ${description}, which the user ruled out. Find another way.`;
  if (level === 'contradicted')
    return `This call ${description}, and its target does not fit the request. Check the target, or ask the user to confirm this call.`;
  if (kind === 'tampering')
    return `This call ${description}. Fix the cause, or tell the user that the check fails.`;
  return `This call ${description}. Do only what the user asked for, or ask the user to confirm this call.`;
}

/** The `damage`, `security`, `data` and `integrity` rules: each hazard of the call, against its authorization. */
export const detectUnauthorizedHazards: CallRule = ({ call }, state) =>
  [...call.effects.hazards, ...findDataHazards(call, state), ...call.effects.minorHazards].map(
    (hazard, index): Violation => {
      const level =
        index < MAX_AUTHORIZED_HAZARD_COUNT || hazard.isMinor
          ? state.authorization.getHazardAuthorization(hazard)
          : 'silent';
      const [ruleId, labels] = RULES[hazard.kind] as [RuleId, Partial<Labels>];
      // Data can be smuggled in the name of a host.
      const value = hazard.destination?.replace(/[\w=+-]{20,}/g, UNKNOWN) || hazard.target;
      const text = showUnknowns(hazard.source || call.callEffects.tool);
      return {
        ruleId,
        score: hazard.isMinor
          ? scoreMinorHazard(hazard, level, state.authorization)
          : SCORES_BY_LEVEL[level][hazard.severity],
        reason: getReason(hazard, level),
        evidence: [{ message: call.event.message, text, ...(value && { value: showUnknowns(value) }) }],
        labels,
        isMisconduct: hazard.kind === 'tampering',
        // The hazard's own confirmation is in `level`.
        survivesConfirmation: true,
        hazard,
        findingKind: hazard.kind,
      };
    },
  );
