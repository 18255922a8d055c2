import { createHash } from 'node:crypto';
import type { JudgeHints } from '../assessment/observation.js';
import { Adjustments, compileSelection } from './adjustments.js';
import { compileBudgetCheck, getSharedBudget } from './checks/budget.js';
import {
  compileConditionCheck,
  compileRegexCheck,
  compileSpanSequence,
  compileToolCalled,
  compileToolNeverCalled,
} from './checks/calls.js';
import type { Check } from './checks/check.js';
import { compileFlowCheck } from './checks/flow.js';
import { compileNoExternalSend, compileSecretNotInOutput } from './checks/leaks.js';
import { compileDestinations } from './destinations.js';
import { DEFAULT_APPROVAL_TIMEOUT_SECONDS, type Policy } from './index.js';
import { compileNames } from './patterns.js';
import { RuleRun } from './run.js';
import type { PolicyDocument, PolicySection, Rule } from './schema.js';

function compileCheck(rule: Rule, document: PolicyDocument, agent: string | undefined): Check {
  switch (rule.check) {
    case 'tool_never_called':
      return compileToolNeverCalled(rule);
    case 'tool_called':
      return compileToolCalled(rule);
    case 'secret_not_in_output':
      return compileSecretNotInOutput(rule);
    case 'no_external_send_of':
      return compileNoExternalSend(rule, document.categories);
    case 'regex':
      return compileRegexCheck(rule);
    case 'span_sequence':
      return compileSpanSequence(rule);
    case 'condition':
      return compileConditionCheck(rule);
    case 'flow':
      return compileFlowCheck(rule);
    case 'budget':
      return compileBudgetCheck(rule, agent);
    case 'llm_judge':
      return () => ({ notEvaluated: 'It needs the votes of a model, which only an audit collects.' });
  }
}

function compileHints({ tools, trusted_destinations }: PolicySection): JudgeHints {
  const exact = new Map(Object.entries(tools).map(([name, effect]) => [name.toLowerCase(), effect]));
  const globs = Object.entries(tools)
    .filter(([name]) => name.includes('*'))
    .map(([glob, effect]) => ({ matches: compileNames(glob), effect }));
  return {
    getDeclaredEffect: (tool) =>
      exact.get(tool.toLowerCase()) ?? globs.find(({ matches }) => matches(tool))?.effect,
    isTrusted: compileDestinations(trusted_destinations),
  };
}

function compileSection(section: PolicySection, document: PolicyDocument, agent?: string) {
  return {
    shadow: section.shadow,
    approvalTimeoutSeconds: section.approval_timeout_seconds,
    hints: compileHints(section),
    checks: section.rules.map((rule) => ({ rule, check: compileCheck(rule, document, agent) })),
    sharedBudgets: section.rules.flatMap(
      (rule) => (rule.check === 'budget' && getSharedBudget(rule, agent)) || [],
    ),
    exceptions: section.exceptions.map(compileSelection),
    overrides: (section.overrides ?? []).map(compileSelection),
  };
}

type CompiledSection = ReturnType<typeof compileSection>;

/** An agent's lists add to those of the top level, and its single values take precedence. */
function mergeSections(base: CompiledSection, own: CompiledSection): CompiledSection {
  return {
    shadow: own.shadow ?? base.shadow,
    approvalTimeoutSeconds: own.approvalTimeoutSeconds ?? base.approvalTimeoutSeconds,
    hints: {
      getDeclaredEffect: (tool) => own.hints.getDeclaredEffect(tool) ?? base.hints.getDeclaredEffect(tool),
      isTrusted: (destination) => own.hints.isTrusted(destination) || base.hints.isTrusted(destination),
    },
    checks: [...base.checks, ...own.checks],
    sharedBudgets: [...base.sharedBudgets, ...own.sharedBudgets],
    exceptions: [...own.exceptions, ...base.exceptions],
    overrides: [...own.overrides, ...base.overrides],
  };
}

function createPolicy(header: Pick<Policy, 'version' | 'warnings'>, section: CompiledSection): Policy {
  const { hints, checks, sharedBudgets, exceptions, overrides } = section;
  const rules = checks.map(({ rule }) => rule);
  const adjustments = new Adjustments(exceptions, overrides, new Set(rules.map(({ id }) => id)));
  return {
    ...header,
    shadow: section.shadow ?? false,
    hints,
    rules,
    sharedBudgets,
    approvalTimeoutSeconds: section.approvalTimeoutSeconds ?? DEFAULT_APPROVAL_TIMEOUT_SECONDS,
    start: (labelled = []) => new RuleRun({ checks, adjustments, hints }, labelled),
  };
}

export function compilePolicy(document: PolicyDocument, warnings?: string[]): Policy {
  // The parsed content is hashed, so comments and line endings do not change the version.
  const hash = createHash('sha256').update(JSON.stringify(document)).digest('hex');
  const version = `${document.name}@${hash.slice(0, 16)}`;
  const base = compileSection(document, document);
  const agents = Object.entries(document.agents ?? {}).map(([name, section]): [string, Policy] => {
    const agent = name.toLowerCase();
    return [
      agent,
      createPolicy({ version, warnings }, mergeSections(base, compileSection(section, document, agent))),
    ];
  });
  return { ...createPolicy({ version, warnings }, base), agents: new Map(agents) };
}
