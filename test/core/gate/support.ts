import { getDefaultProfile } from '../../../src/core/gate/index.js';
import { parsePolicy } from '../../../src/core/policy/parse.js';

/** Options for `check` and `startRun`, with a policy of these fields. */
export function createOptions(fields, identity = {}) {
  const policy = parsePolicy(JSON.stringify({ version: 1, ...fields }), 'policy');
  return { profile: { ...getDefaultProfile(), policy }, ...identity };
}
