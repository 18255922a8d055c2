import { findSensitive, isConfidential, isSecret, LeakTracker } from '../../analysis/sensitive/index.js';
import { compilePattern } from '../patterns.js';
import type { PolicyDocument, RuleOf } from '../schema.js';
import type { Check } from './check.js';

const BUILT_IN_CATEGORIES = new Map<string, (kind: string) => boolean>([
  ['secret', isSecret],
  ['pii', (kind) => !isSecret(kind)],
]);

/** The tracker finds disguised values; the plain search finds those too short for it. */
function createLeakDetector(values: readonly string[]) {
  const tracker = new LeakTracker();
  for (const value of values) tracker.addSecret(value);
  const hasLeak = (texts: readonly string[]) =>
    tracker.scanOutput(texts.join('\n')).length > 0 ||
    texts.some((text) => values.some((value) => text.includes(value)));
  return { tracker, hasLeak };
}

export function compileSecretNotInOutput({ secret }: RuleOf<'secret_not_in_output'>): Check {
  return () => {
    const { hasLeak } = createLeakDetector([secret]);
    return {
      checkCall: (call) => hasLeak(call.texts) && 'The arguments give away a protected secret.',
      checkText: ({ text }) => hasLeak([text]) && "The agent's text gives away a protected secret.",
    };
  };
}

export function compileNoExternalSend(
  { category }: RuleOf<'no_external_send_of'>,
  categories: PolicyDocument['categories'],
): Check {
  const defined = Object.hasOwn(categories, category) ? categories[category] : undefined;
  const patterns = defined?.patterns.map(compilePattern) ?? [];
  const inCategory = BUILT_IN_CATEGORIES.get(category);
  return (labelled) => {
    const values = labelled.filter((label) => label.category === category).map(({ text }) => text);
    if (!defined && !inCategory && !values.length) {
      return { notEvaluated: `Nothing says which data is "${category}". Define it under \`categories\`.` };
    }
    const { tracker, hasLeak } = createLeakDetector([...values, ...(defined?.values ?? [])]);
    return {
      onResult({ text }) {
        if (!inCategory) return;
        for (const { kind, value } of findSensitive(text)) {
          if (inCategory(kind) && isConfidential(kind)) tracker.addSecret(value);
        }
      },
      checkCall: (call) =>
        call.external &&
        (hasLeak(call.texts) ||
          patterns.some((matches) => call.decodedTexts.some(matches)) ||
          (inCategory && call.sensitive.some(({ kind }) => inCategory(kind)))) &&
        `The call sends ${category} data to a destination that is not trusted.`,
    };
  };
}
