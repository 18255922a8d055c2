import type { Effect } from '../../assessment/assessment.js';
import type { TextFields } from '../../inference/text-classifier.js';
import { computeClassProbabilities, getClassifier, tokenizeText } from './models.js';

const MAX_NAME_LENGTH = 200;
const MAX_DESCRIPTION_LENGTH = 240;

/** The verb usually opens the description, and opens or ends the name, so those words are fields of their own. */
export function buildToolFields(name: string, description: string): TextFields {
  // In `mcp__server__tool`, only the last part says what the tool does.
  const nameTokens = tokenizeText(name.slice(-MAX_NAME_LENGTH).split('__').findLast(Boolean) ?? '');
  const [summary = ''] = description
    .trimStart()
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .split(/\.\s|\n\n/, 1);
  const summaryTokens = tokenizeText(summary);
  return [
    [...nameTokens, ...summaryTokens],
    [...nameTokens.slice(0, 1), ...summaryTokens.slice(0, 1)],
    nameTokens,
  ];
}

/** The probability of each effect; they sum to 1. The description is untrusted, and may be empty. */
export function classifyToolEffect(name: string, description = ''): Record<Effect, number> {
  const fields = buildToolFields(name, description);
  return computeClassProbabilities(getClassifier('tool-effect'), fields) as Record<Effect, number>;
}
