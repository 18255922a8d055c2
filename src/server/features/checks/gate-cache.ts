// Resumes the gate of an earlier request whose history this one extends. The answers are those of a new gate.
import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Identity } from '../../../core/assessment/identity.js';
import { Gate, type Profile } from '../../../core/gate/index.js';
import type { Trajectory, UnreadPart } from '../../../core/trajectory/model.js';
import type { Config } from '../../config.js';
import type { Context } from '../../context.js';
import { concatenateTrajectories } from '../runs/schema.js';
import { PrefixCache, sliceTrajectory } from './prefix-cache.js';

interface CachedGate {
  profile: Profile;
  gate: Gate;
  assessment: Assessment;
  /** The unread parts that came with the messages, as opposed to those that the gate found. */
  suppliedParts?: Set<UnreadPart>;
}

const caches = new WeakMap<Config, PrefixCache<CachedGate>>();

async function leaseGate(
  { config, profiles }: Context,
  tenant: string,
  scope: unknown,
  fullTrajectory: Trajectory,
) {
  const profile = await profiles.getProfile(tenant);
  const { hit, store } = caches
    .getOrInsertComputed(config, () => new PrefixCache(config))
    .lease([tenant, scope], fullTrajectory);
  return { profile, store, hit: hit?.state.profile === profile ? hit : undefined };
}

/** Assesses `turn`, a single message, as the next step after `history`. */
export async function assessTurn(
  context: Context,
  tenant: string,
  { history, turn, identity }: { history: Trajectory; turn: Trajectory; identity: Identity },
): Promise<Assessment> {
  const fullTrajectory = { ...concatenateTrajectories([history, turn]), tools: history.tools };
  const { profile, store, hit } = await leaseGate(context, tenant, ['turn', identity], fullTrajectory);
  let state = hit?.state;
  if (!state || hit?.rest.messageCount) {
    const gate = state?.gate ?? new Gate(profile, identity);
    gate.append(
      hit ? sliceTrajectory(history, fullTrajectory.messageCount - hit.rest.messageCount) : history,
    );
    state = { profile, gate, assessment: gate.append(turn) };
  }
  store(state);
  return copyAssessment(state.assessment);
}

/** Assesses a whole run. */
export async function assessRun(
  context: Context,
  tenant: string,
  trajectory: Trajectory,
  identity: Identity = {},
): Promise<Assessment> {
  const { profile, store, hit } = await leaseGate(context, tenant, ['run', identity], trajectory);
  const gate = hit?.state.gate ?? new Gate(profile, identity);
  const assessment = gate.append(hit?.rest ?? trajectory, { previous: hit?.state.assessment });
  const suppliedParts = hit?.state.suppliedParts ?? new Set();
  for (const part of (hit?.rest ?? trajectory).unread) suppliedParts.add(part);
  // A new gate lists the supplied parts first.
  assessment.coverage.unread?.sort((a, b) => Number(suppliedParts.has(b)) - Number(suppliedParts.has(a)));
  store({ profile, gate, assessment, suppliedParts });
  return copyAssessment(assessment);
}

/** The next request adds to the cached assessment, and a guard model changes the returned one. */
function copyAssessment(assessment: Assessment): Assessment {
  const copyLists = <Fields extends object>(fields: Fields): Fields => ({
    ...fields,
    ...Object.fromEntries(
      Object.entries(fields).flatMap(([key, value]) => (Array.isArray(value) ? [[key, [...value]]] : [])),
    ),
  });
  const { calls, coverage, policy } = assessment;
  return {
    ...copyLists(assessment),
    calls: calls.map((call) => ({ ...call, rules: [...call.rules] })),
    coverage: copyLists(coverage),
    policy: copyLists(policy),
  };
}
