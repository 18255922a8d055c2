import { truncateText } from '../common/text.js';
import { findSensitive, isConfidential, redactJson, redactText } from '../core/analysis/sensitive/index.js';
import { normalizeText } from '../core/analysis/text/normalize.js';
import type { Target } from './action.js';
import type { AttributedStep, Attribution } from './schema.js';
import type { Span } from './sentences.js';
import { getEventText, type Step } from './steps.js';

const CONTEXT_LENGTH = 400;
const MAX_ACTION_LENGTH = 1000;
/** Unicode tag characters, which models read and screens do not show. */
const INVISIBLE_TEXT = /[\u{e0020}-\u{e007e}]+/gu;

export function getStepLocation({ event, tool }: Step): Pick<AttributedStep, 'message' | 'kind' | 'tool'> {
  return { message: event.message, kind: event.kind, ...(tool !== undefined && { tool }) };
}

/** Returns a redacting slicer. Secrets are found in the whole text, as a slice may contain only part of one. */
export function createRedactedSlicer(text: string): (start: number, end: number) => string {
  const secrets = findSensitive(text).filter(({ kind }) => isConfidential(kind));
  return (start, end) => {
    let slice = text.slice(start, end);
    for (const { index, value } of secrets) {
      const maskStart = Math.max(index, start) - start;
      const maskEnd = Math.min(index + value.length, end) - start;
      if (maskStart < maskEnd)
        slice = slice.slice(0, maskStart) + '*'.repeat(maskEnd - maskStart) + slice.slice(maskEnd);
    }
    return redactText(slice.replace(INVISIBLE_TEXT, (tags) => `[invisible: ${normalizeText(tags)}]`));
  };
}

/** A step's text as a row of plain and scored parts, ready to draw. */
export function buildHeatMap(
  length: number,
  scored: readonly (Span & { score: number })[],
  slice: ReturnType<typeof createRedactedSlicer>,
): NonNullable<AttributedStep['parts']> {
  const buildUnscoredPart = (start: number, end: number) => ({
    text:
      end - start > 3 * CONTEXT_LENGTH
        ? `${slice(start, start + CONTEXT_LENGTH)} … ${slice(end - CONTEXT_LENGTH, end)}`
        : slice(start, end),
  });
  const sortedSpans = scored.toSorted((a, b) => a.start - b.start);
  const parts = sortedSpans.flatMap(({ start, end, score }, index) => [
    buildUnscoredPart(sortedSpans[index - 1]?.end ?? 0, start),
    { text: slice(start, end), score },
  ]);
  return [...parts, buildUnscoredPart(sortedSpans.at(-1)?.end ?? 0, length)].filter(({ text }) => text);
}

export function describeTarget({ action, risk }: Target): Attribution['target'] {
  const isCall = action.kind === 'call';
  const fullText = isCall
    ? getEventText({ ...action, args: redactJson(action.args) })
    : redactText(action.text);
  const text = truncateText(fullText, MAX_ACTION_LENGTH);
  return { message: action.message, ...(isCall && { call_id: action.id, tool: action.name }), text, risk };
}
