import { collapseWhitespace, truncateText } from '../../common/text.js';
import { redactText } from '../analysis/sensitive/index.js';
import type { Evidence } from '../assessment/assessment.js';
import type { Source, UntrustedSpan } from './provenance/untrusted-span.js';

const MAX_EXCERPT_LENGTH = 240;

/** Evidence that is fit to show. `conceal` hides the run's own secrets, which may have no shape to know them by. */
export function redactEvidence(
  evidence: Evidence[],
  redactKnownSecrets: (text: string) => string,
): Evidence[] {
  const excerpt = (text: string) =>
    truncateText(
      collapseWhitespace(redactText(redactKnownSecrets(text.slice(0, 10 * MAX_EXCERPT_LENGTH)))).trim(),
      MAX_EXCERPT_LENGTH,
    );
  return evidence.map((item) => ({
    ...item,
    text: excerpt(item.text),
    ...(item.value && { value: excerpt(item.value) }),
  }));
}

/** Names are the only text of the run that a reason repeats, since the agent reads the reason. */
export function sanitizeIdentifier(name: string): string {
  return name.replace(/[^\w.[\]-]/g, '_').slice(0, 64);
}

export function describeSource({ message, tool }: Source): string {
  if (message === null) return `the description of ${sanitizeIdentifier(tool ?? '')}`;
  return tool
    ? `the result of ${sanitizeIdentifier(tool)} in message ${message}`
    : `the content of message ${message}`;
}

export function toEvidence({ source, sentence }: UntrustedSpan): Evidence {
  return { message: source.message, ...(source.tool && { tool: source.tool }), text: sentence.text };
}
