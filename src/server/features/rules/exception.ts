import { InputError } from '../../../common/errors.js';
import { readText } from '../../../common/files.js';
import { describeCalls } from '../../../core/gate/describe-calls.js';
import type { Profile } from '../../../core/gate/index.js';
import { listFirings } from '../../../core/gate/noise.js';
import { GRANTED_RULE, REFUSED_RULE } from '../../../core/gate/rule-ids.js';
import {
  addException,
  buildPatternCondition,
  type CallPattern,
  getCallPattern,
} from '../../../core/policy/draft.js';
import { parseStoredPolicy } from '../../../core/policy/parse.js';
import { replayPolicy } from '../../../training/evaluation/policy-replay.js';
import type { Context } from '../../context.js';
import { DEFAULT_ARTIFACT, getActiveArtifactId, getArtifactCollection } from '../artifacts/schema.js';
import type { ExceptionProposal, ExceptionQuery } from './schema.js';
import { type RecordedRun, readStoredRuns } from './stored-runs.js';

type Dependencies = Pick<Context, 'store' | 'profiles' | 'config'>;

async function readActivePolicy({ store, profiles, config }: Dependencies, tenant: string): Promise<string> {
  const id = getActiveArtifactId(await profiles.restoreLost(tenant), 'policy');
  if (id !== DEFAULT_ARTIFACT) return getArtifactCollection(store, 'policy').entry(tenant, id, 1);
  return config.POLICY_FILE ? readText(config.POLICY_FILE) : 'version: 1\n';
}

/** The patterns of a row's stopped calls, without the commands and destinations that an operator refused. */
async function collectPatterns(
  runs: AsyncIterable<RecordedRun>,
  profile: Profile,
  { rule, agent, tool, run_id }: ExceptionQuery,
) {
  const patterns: CallPattern[] = [];
  const refusedValues = new Set<string>();
  let firingCount = 0;
  let refusedCount = 0;
  for await (const run of runs) {
    if (agent === null && run.agent) continue;
    const indexes = new Set<number | undefined>();
    const refusedIndexes = new Set<number | undefined>();
    for (const { result, call, callIndex, answer } of listFirings(run)) {
      if (result.id !== rule || call?.tool.toLowerCase() !== tool?.toLowerCase() || result.waived_by)
        continue;
      if (answer === 'refused') refusedIndexes.add(callIndex);
      else if (!run_id || run.id === run_id) indexes.add(callIndex);
    }
    firingCount += indexes.size;
    refusedCount += refusedIndexes.size;
    if (!tool || (!indexes.size && !refusedIndexes.size)) continue;
    for (const { index, call } of describeCalls(profile, run.trajectory, run.agent)) {
      const pattern = (indexes.has(index) || refusedIndexes.has(index)) && getCallPattern(call);
      if (!pattern) continue;
      const hasNoSecret = (value: string) => run.getRedactor().redactMessage(value) === value;
      if (indexes.has(index)) patterns.push({ ...pattern, values: pattern.values.filter(hasNoSecret) });
      else for (const value of pattern.values) refusedValues.add(value);
    }
  }
  for (const pattern of patterns)
    pattern.values = pattern.values.filter((value) => !refusedValues.has(value));
  return { patterns, firingCount, refusedCount };
}

/** The narrowest exception for a row of the noise report, and what it changes on stored runs. Stores nothing. */
export async function proposeException(
  dependencies: Dependencies,
  tenant: string,
  query: ExceptionQuery,
): Promise<ExceptionProposal> {
  const { rule, agent, tool = null, scope, since, until, limit } = query;
  if (rule === REFUSED_RULE || rule === GRANTED_RULE)
    throw new InputError(`A policy cannot waive ${rule}.`, { field: 'rule' });
  if (tool === null && !rule.startsWith('reply.')) {
    throw new InputError(
      'Give tool. Without one, an exception can only waive the built-in rules on replies.',
      { field: 'tool' },
    );
  }
  const profile = await dependencies.profiles.getProfile(tenant, { fresh: true });
  const readRuns = () =>
    readStoredRuns(dependencies.store, {
      tenant,
      since,
      until,
      limit,
      agent: agent ?? undefined,
      hasFired: true,
    });
  const { patterns, firingCount, refusedCount } = await collectPatterns(readRuns(), profile, query);
  if (!firingCount) {
    throw new InputError(
      `No stored call matches rule ${rule} with that agent and tool, apart from any that an operator refused.`,
      { field: 'rule' },
    );
  }
  if (scope === 'calls' && refusedCount && !patterns.some(({ values }) => values.length)) {
    throw new InputError(
      `No command or destination separates these calls from those that an operator refused (${refusedCount}). Write the exception's condition yourself, or use the scope "tool" to waive ${rule} for every call of ${tool}.`,
      { field: 'scope' },
    );
  }
  const { exception, text } = addException(await readActivePolicy(dependencies, tenant), {
    rule,
    agent,
    tool,
    condition: scope === 'calls' && patterns.length ? buildPatternCondition(patterns) : undefined,
    description: query.description ?? 'Reviewed in the noise report.',
  });
  const preview = await replayPolicy(parseStoredPolicy(text, 'The proposed policy'), profile, readRuns());
  return { exception, policy: text, preview };
}
