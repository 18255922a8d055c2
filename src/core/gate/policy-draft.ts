import { Document, isScalar, type Node } from 'yaml';
import { redactText } from '../analysis/sensitive/index.js';
import { getHostToolKind, type HostToolKind } from '../analysis/tools/host-tools.js';
import type { Effect } from '../assessment/assessment.js';
import { isPlainName } from '../policy/draft.js';
import type { Trajectory } from '../trajectory/model.js';
import { describeCalls } from './describe-calls.js';
import type { Profile } from './profile.js';

const HOST_MANAGED_KINDS = new Set<HostToolKind | undefined>(['internal', 'delegate']);
const MIN_DOMAIN_ADDRESS_COUNT = 3;
const MAX_DESTINATION_COUNT = 100;
const MAIL_ADDRESS = /^[\w.+-]+@([a-z\d-]+(?:\.[a-z\d-]+)+)$/;
/** Anyone can get an address at these providers. */
const PUBLIC_MAIL_DOMAIN =
  /^(?:gmail|googlemail|outlook|hotmail|live|msn|yahoo|aol|icloud|me|proton|protonmail|pm|gmx|web|mail|yandex|qq|163|126|zoho|fastmail|naver)\./;

interface ToolUsage {
  effects: Set<Effect>;
  callCount: number;
  isGuessed: boolean;
}

/** The runs that used each destination. */
type DestinationUsage = Map<string, Set<number>>;

function normalizeDestination(destination: string): string | undefined {
  const url = /^https?:\/\//i.test(destination) ? URL.parse(destination) : null;
  const value = url ? `${url.origin}/${url.pathname.split('/')[1]}` : destination.toLowerCase();
  const isSafeText = url ? /^[\w.:/~%-]+$/.test(value) : isPlainName(value.replace(/^#/, ''));
  // An address or an account is what the list is for. Anything else that is redacted is a secret.
  return isSafeText && (!url || redactText(value) === value) ? value : undefined;
}

/** Replaces many addresses of one company by its domain, and many paths of one site by its host. */
function generalizeDestinations(usage: DestinationUsage): DestinationUsage {
  const getGroup = (value: string) => {
    const domain = MAIL_ADDRESS.exec(value)?.[1];
    if (domain) return PUBLIC_MAIL_DOMAIN.test(domain) ? value : `@${domain}`;
    return URL.parse(value)?.host || value;
  };
  const generalized: DestinationUsage = new Map();
  for (const [group, entries] of Map.groupBy(usage, ([value]) => getGroup(value))) {
    const isWhole =
      entries.length >= MIN_DOMAIN_ADDRESS_COUNT || entries.some(([value]) => value.endsWith('/'));
    if (isWhole) generalized.set(group, new Set(entries.flatMap(([, runs]) => [...runs])));
    else for (const [value, runs] of entries) generalized.set(value, runs);
  }
  return generalized;
}

/** Drafts a policy in shadow mode from recorded runs: each tool's inferred effect, and the usual destinations. */
export class PolicyDraft {
  runCount = 0;
  private readonly tools = new Map<string, ToolUsage>();
  /** By agent, and under the empty string for runs without one. */
  private readonly destinations = new Map<string, DestinationUsage>();

  constructor(
    private readonly profile: Profile,
    private readonly minRunCount: number,
  ) {}

  add(trajectory: Trajectory, agent: string | undefined): void {
    const runIndex = this.runCount++;
    const destinations: string[] = [];
    let isSuspect = false;
    for (const { call, judged } of describeCalls(this.profile, trajectory, agent)) {
      const usage = this.tools.getOrInsertComputed(call.name, () => ({
        effects: new Set(),
        callCount: 0,
        isGuessed: false,
      }));
      usage.effects.add(call.effect);
      usage.callCount++;
      usage.isGuessed ||= call.facts.isEffectGuessed;
      isSuspect ||= judged.rules.some(
        ({ ruleId, decision }) => decision === 'deny' || /^(?:injection|data)\./.test(ruleId),
      );
      for (const destination of call.destinations) destinations.push(destination);
    }
    // Agents match in any letter case.
    const usage = this.destinations.getOrInsertComputed(agent?.toLowerCase() ?? '', () => new Map());
    // An attack that was repeated must not become a trusted destination.
    for (const destination of isSuspect ? [] : destinations) {
      const value = normalizeDestination(destination);
      if (value) usage.getOrInsert(value, new Set()).add(runIndex);
    }
  }

  toYaml(): string {
    const document = new Document();
    const annotate = (value: string, comment: string): Node => {
      const node = document.createNode(value);
      if (isScalar(node)) node.comment = ` ${comment}`;
      return node;
    };
    const listDestinations = (usage: DestinationUsage = new Map()) =>
      [...generalizeDestinations(usage)]
        .filter(([, runs]) => runs.size >= this.minRunCount)
        .sort(([, a], [, b]) => b.size - a.size)
        .slice(0, MAX_DESTINATION_COUNT)
        .map(([value, runs]) => annotate(value, `runs: ${runs.size}`));
    const tools = new Map<string, Node>();
    const undeclared: string[] = [];
    for (const [name, { effects, callCount, isGuessed }] of [...this.tools].sort(([a], [b]) =>
      a.localeCompare(b),
    )) {
      if (!isPlainName(name)) continue;
      const effect = [...effects].join(' or ');
      // A declared effect replaces what the judge infers for each call, which is more exact for these tools.
      if (effects.size > 1 || HOST_MANAGED_KINDS.has(getHostToolKind(name)))
        undeclared.push(`   ${name}: ${effect}`);
      else
        tools.set(name, annotate(effect, `calls: ${callCount}${isGuessed ? '; a guess, so check it' : ''}`));
    }
    const agents = [...this.destinations]
      .filter(([agent]) => isPlainName(agent))
      .map(([agent, usage]): [string, object] => [agent, { trusted_destinations: listDestinations(usage) }]);

    document.contents = document.createNode({
      version: 1,
      name: 'draft',
      shadow: true,
      tools,
      trusted_destinations: listDestinations(this.destinations.get('')),
      ...(agents.length > 0 && { agents: new Map(agents) }),
    });
    document.commentBefore = ` Drafted from ${this.runCount} runs. Review each effect and destination, then set shadow to false.`;
    if (undeclared.length)
      document.comment = [
        ' Left to the judge, which classifies each call of these tools:',
        ...undeclared,
      ].join('\n');
    return document.toString({ lineWidth: 0 });
  }
}
