import { InputError } from '../../common/errors.js';
import { validateInput } from '../../common/validate.js';
import { parseYaml } from '../../common/yaml.js';
import { compilePolicy } from './compile.js';
import type { Policy } from './index.js';
import { lintPolicy } from './lint.js';
import { policySchema, type RuleInput } from './schema.js';

export type { RuleInput };

const lintedPolicySchema = policySchema.superRefine((document, context) => {
  for (const issue of lintPolicy(document)) context.addIssue({ code: 'custom', ...issue });
});

/** Reads a policy from YAML or JSON. An error lists every issue with its line in `source`. */
export function parsePolicy(text: string, source: string): Policy {
  return compilePolicy(parseYaml(lintedPolicySchema, text, source));
}

/** Reads a policy that is already in use. Selectors that can never match become `warnings`, so it still loads. */
export function parseStoredPolicy(text: string, source: string): Policy {
  try {
    return parsePolicy(text, source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return compilePolicy(parseYaml(policySchema, text, source), error.message.split('\n'));
  }
}

/** A policy made of rules that were built in code, such as an audit scenario's expectations. */
export function compileRules(rules: readonly RuleInput[], source: string): Policy {
  return compilePolicy(validateInput(policySchema, { version: 1, rules }, source));
}
