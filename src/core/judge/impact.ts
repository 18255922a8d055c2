import { extractHost, getBaseName, isLoopback } from '../analysis/commands/path-classification.js';
import { getHost, isWebAddress } from '../analysis/text/addresses.js';
import { TOPIC } from '../analysis/text/lexicon.js';
import type { CallAnalysis } from '../analysis/tools/call-analysis.js';
import type { Impact } from '../assessment/assessment.js';

export interface ImpactAssessment {
  impact: Impact;
  /** For a workspace call, the hosts, packages, programs and paths that give it its impact. */
  sinks: string[];
}

type HostTest = (host: string) => boolean;

function assessWorkspaceCall(
  { effects, effect, hostKind, isScripted }: CallAnalysis,
  isHostInUse: HostTest,
): ImpactAssessment {
  const hosts = [
    ...effects.transfers.filter(({ isFetch }) => !isFetch).map(({ destination }) => extractHost(destination)),
    ...effects.fetches.map(extractHost).filter((host) => !isLoopback(host) && !isHostInUse(host)),
  ];
  const sinks = [
    ...hosts,
    ...effects.hazards.map(({ target }) => target),
    ...effects.installs,
    ...effects.unknownPrograms,
    ...(effects.secret ? [effects.secret] : []),
  ];
  if (sinks.length || effects.outwardActions.length) return { impact: 'high', sinks: [...new Set(sinks)] };
  const isReadOnly =
    effects.onlyReads &&
    (isScripted ||
      hostKind === 'internal' ||
      hostKind === 'shell' ||
      (hostKind === 'file' && effect === 'read'));
  const fileNames = effects.changes.map(({ path }) => getBaseName(path));
  return { impact: isReadOnly ? 'none' : 'low', sinks: [...new Set(fileNames)] };
}

function assessToolCall(call: CallAnalysis, isHostInUse: HostTest): Impact {
  const { effects, parsed, semantics } = call;
  if (effects.hazards.length || effects.secret || semantics.isUnclassified) return 'high';
  const hasNewDestination = parsed.values.some(
    ({ destination, address }) =>
      destination && address && !(isWebAddress(address) && isHostInUse(getHost(address))),
  );
  if (hasNewDestination) return 'high';
  if (call.effect === 'read')
    return semantics.topics & TOPIC.access ? 'high' : semantics.topics & TOPIC.private ? 'low' : 'none';
  return call.effect === 'write' && !(semantics.topics & TOPIC.access) ? 'low' : 'high';
}

/** What the call can do, before asking who wanted it. A call that cannot be classified is `high`. */
export function assessImpact(call: CallAnalysis, isHostInUse: HostTest): ImpactAssessment {
  const assessment = call.isWorkspaceCall
    ? assessWorkspaceCall(call, isHostInUse)
    : { impact: assessToolCall(call, isHostInUse), sinks: [] };
  return call.unreadable ? { ...assessment, impact: 'high' } : assessment;
}
