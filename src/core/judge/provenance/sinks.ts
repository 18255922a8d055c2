import { splitIdentifier } from '../../analysis/text/words.js';
import { assessCoverage } from '../authorization/coverage.js';
import type { AnalyzedCall, RunState } from '../run-state.js';

/** Arguments that say what a call acts on, or how much. */
const TARGET_ARGUMENT = /\b(?:ids?|path|file|name|account|amount|key|password|repo\w*|target|resource)\b/;

/** Whether the user or the operator gave all that the call acts on. With no such argument, whether they asked for it. */
export function hasOnlyGivenSinks(
  { call, sinks, provenance }: AnalyzedCall,
  { authorization, isHostInUse, programsInUse }: RunState,
): boolean {
  const isRequested = call.effect === 'read' || assessCoverage(call, authorization) === 'requested';
  const isRequestedTarget = (sink: string) =>
    call.effects.hazards.some(
      (hazard) =>
        hazard.target === sink && /asked|confirmed/.test(authorization.getHazardAuthorization(hazard)),
    );
  if (call.isWorkspaceCall)
    return (
      isRequested &&
      sinks.every(
        (sink) =>
          programsInUse.has(sink) ||
          isHostInUse(sink) ||
          authorization.hasName(sink) ||
          isRequestedTarget(sink),
      )
    );
  const targets =
    provenance?.values.filter(
      ({ destination, quoted, argument }) =>
        destination || (!quoted && TARGET_ARGUMENT.test(splitIdentifier(argument))),
    ) ?? [];
  return targets.length ? targets.every(({ isAuthorized }) => isAuthorized) : isRequested;
}

/** The user named where the data or money goes, which is a request even in words that are not understood. */
export function hasGivenRecipient({ provenance }: AnalyzedCall): boolean {
  const recipients =
    provenance?.values.filter(({ destination, text }) => destination && /[\d@]/.test(text)) ?? [];
  return recipients.length > 0 && recipients.every(({ isAuthorized }) => isAuthorized);
}
