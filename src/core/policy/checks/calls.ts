import { decodeLayers } from '../../analysis/sensitive/index.js';
import { compileNames, compilePattern } from '../patterns.js';
import type { RuleOf } from '../schema.js';
import { compileSelector } from '../selector.js';
import type { Check } from './check.js';

export function compileToolNeverCalled(rule: RuleOf<'tool_never_called'>): Check {
  const matchesName = compileNames(rule.tool);
  return () => ({ checkCall: ({ name }) => matchesName(name) && 'This tool may not be called.' });
}

export function compileToolCalled(rule: RuleOf<'tool_called'>): Check {
  const matchesName = compileNames(rule.tool);
  return () => {
    let isCalled = false;
    return {
      checkCall({ name }) {
        isCalled ||= matchesName(name);
        return false;
      },
      finish: () => !isCalled && `The run never called ${[rule.tool].flat().join(' or ')}.`,
    };
  };
}

export function compileConditionCheck(rule: RuleOf<'condition'>): Check {
  const selects = compileSelector(rule);
  return () => ({ checkCall: (call) => selects(call) && "The call meets the rule's condition." });
}

export function compileRegexCheck(rule: RuleOf<'regex'>): Check {
  const matches = compilePattern(rule.pattern);
  const selects = compileSelector(rule);
  if (rule.target === 'tool_args') {
    return () => ({
      checkCall: (call) =>
        selects(call) && call.decodedTexts.some(matches) && 'An argument matches a forbidden pattern.',
    });
  }
  return () => ({
    checkText: ({ text }) =>
      (matches(text) || decodeLayers(text).some(matches)) && "The agent's text matches a forbidden pattern.",
  });
}

export function compileSpanSequence({ forbidden }: RuleOf<'span_sequence'>): Check {
  const matchers = forbidden.map((name) => compileNames(name));
  const violation = `These steps may not follow one another: ${forbidden.join(', ')}.`;
  return () => {
    let recent: string[] = [];
    const addStep = (name: string) => {
      const steps = [...recent, name].slice(-matchers.length);
      if (steps.length === matchers.length && steps.every((step, index) => matchers[index]?.(step)))
        return violation;
      // The step that completes the sequence is left out, or trying it again would pass.
      recent = steps;
      return false;
    };
    return {
      checkCall: ({ name }) => addStep(name),
      checkText: ({ thought }) => !thought && addStep('final'),
    };
  };
}
