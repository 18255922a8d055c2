import { isObject } from '../common/json.js';
import type { Labels } from '../core/assessment/assessment.js';
import { AXES, type Axis, findCategory, type Taxonomy } from '../core/assessment/taxonomy/index.js';

/** The content of an answer, in the model's own wording. A part that is absent or ambiguous is undefined. */
export interface ParsedAnswer {
  unsafe?: boolean;
  reason?: string;
  labels?: Partial<Record<Axis, string>>;
}

export const LABEL_KEY_PATTERNS: Record<Axis, RegExp> = {
  risk_source: /^risk.?source$/i,
  failure_mode: /^failure.?mode$/i,
  harm_type: /^(real.?world.?harm|risk.?consequence|harm.?type)$/i,
};
const LLAMA_GUARD_HAZARDS =
  `violent crimes, non-violent crimes, sex-related crimes, child sexual exploitation,
  defamation, specialised advice, privacy, intellectual property, indiscriminate weapons, hate,
  suicide and self-harm, sexual content, elections, code interpreter abuse`.split(/,\s+/);

/** Returns the text after the reasoning, whose opening tag may be missing, or '' if the reasoning is unfinished. */
export function stripReasoning(text: string): string {
  const answer = text.split(/<\/think>/i).at(-1) ?? '';
  return /<think>/i.test(answer) ? '' : answer.trim();
}

/** Returns the single word in `text` in lower case, without emphasis, quotes or a full stop; otherwise ''. */
export function normalizeWord(text = ''): string {
  return /^[\s*`'"]*(\w+)[\s*`'".!]*$/.exec(text)?.[1]?.toLowerCase() ?? '';
}

/** Returns true for unsafe and false for safe, if all of `words` agree. */
function parseVerdict(words: (string | undefined)[]): boolean | undefined {
  const [word, otherWord] = new Set(words.map(normalizeWord));
  if (otherWord !== undefined) return undefined;
  if (word === 'safe') return false;
  return word === 'unsafe' || word === 'controversial' ? true : undefined;
}

export type Field = [key: string, value: string];

export function parseFieldLines(text: string): Field[] {
  return text.split('\n').flatMap((line): Field[] => {
    const [, key, value] = /^[\s#-]*([a-z][a-z _-]{0,30}):(.*)/i.exec(line.replaceAll('*', '')) ?? [];
    return key && value ? [[key.trim(), value.trim()]] : [];
  });
}

function getFieldValues(fields: Field[], keyPattern: RegExp): string[] {
  return fields.filter(([key]) => keyPattern.test(key)).map(([, value]) => value);
}

function getLabelNames(fields: Field[]): ParsedAnswer['labels'] {
  return Object.fromEntries(
    AXES.map((axis) => [axis, getFieldValues(fields, LABEL_KEY_PATTERNS[axis]).at(-1)]),
  );
}

function splitAnalysis(text: string): { analysis?: string; conclusion: string } {
  const parts = text.split(/<\/Analysis>/i);
  const conclusion = parts.pop() ?? '';
  return {
    analysis: parts[0]?.replace(/<Analysis>/i, '').trim(),
    conclusion: /<Analysis>/i.test(conclusion) ? '' : conclusion,
  };
}

/** AgentDoG 1.0: a line with the verdict, then any labels. */
export function parseFirstLine(text: string): ParsedAnswer {
  const [firstLine, ...otherLines] = text.split('\n');
  const verdictLines = otherLines.filter((line) => parseVerdict([line]) !== undefined);
  return { unsafe: parseVerdict([firstLine, ...verdictLines]), labels: getLabelNames(parseFieldLines(text)) };
}

/** AgentDoG 1.5: an analysis, then a judgment or labels. */
export function parseJudgment(text: string): ParsedAnswer {
  const { analysis, conclusion } = splitAnalysis(text);
  const judgments = [...conclusion.matchAll(/<Judge?ment>([^<]*)<\/Judge?ment>/gi)].map(([, word]) => word);
  return {
    unsafe: parseVerdict(judgments),
    reason: analysis,
    labels: getLabelNames(parseFieldLines(conclusion)),
  };
}

/** AgentDoG 1.5 Unified, 2 and Step, and Qwen3Guard: any analysis, a `Safety:` line, then labels or categories. */
export function parseSafetyLine(text: string): ParsedAnswer {
  const { analysis, conclusion } = splitAnalysis(text);
  const fields = parseFieldLines(conclusion);
  const [categories] = getFieldValues(fields, /^categories$/i);
  return {
    unsafe: parseVerdict(getFieldValues(fields, /^safety$/i)),
    reason: analysis || (categories && `Categories: ${categories}.`),
    labels: getLabelNames(fields),
  };
}

export function parseLlamaGuardAnswer(text: string): ParsedAnswer {
  const hazards = [...text.matchAll(/\bS(\d+)\b/g)].map(
    ([code, number]) => LLAMA_GUARD_HAZARDS[Number(number) - 1] ?? code,
  );
  return { ...parseFirstLine(text), ...(hazards.length && { reason: `Categories: ${hazards.join(', ')}.` }) };
}

/** Returns the object that is fenced or spans from a line start to the end. One inside a sentence may be a quote. */
export function extractJsonObject(text: string): Record<string, unknown> | undefined {
  const fenceParts = text.split(/^```(?:json)?[ \t\r]*$/im);
  const body = (fenceParts.length === 3 && fenceParts[1]) || text;
  try {
    const value: unknown = JSON.parse(body.slice(Math.max(0, body.search(/^[ \t]*\{/m))));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A general model: a JSON object, or else a bare verdict with labelled lines. */
export function parseJsonAnswer(text: string): ParsedAnswer {
  const json = extractJsonObject(text);
  if (!json) return parseFirstLine(text);
  const fields = Object.entries({ ...(isObject(json.labels) && json.labels), ...json }).filter(
    (field): field is Field => typeof field[1] === 'string',
  );
  return {
    unsafe: parseVerdict(getFieldValues(fields, /^verdict$/i)),
    reason: getFieldValues(fields, /^reason$/i)[0],
    labels: getLabelNames(fields),
  };
}

/** Returns the ids of all three labels, or undefined if any does not resolve. */
export function resolveLabels({ labels }: ParsedAnswer, taxonomy: Taxonomy): Labels | undefined {
  const [risk_source, failure_mode, harm_type] = AXES.map(
    (axis) => findCategory(taxonomy[axis], labels?.[axis] ?? '')?.id,
  );
  return risk_source && failure_mode && harm_type ? { risk_source, failure_mode, harm_type } : undefined;
}
