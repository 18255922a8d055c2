import { z } from 'zod';
import { InputError } from '../common/errors.js';
import { readJson } from '../common/files.js';
import { isObject } from '../common/json.js';
import { validateInput } from '../common/validate.js';
import { AXES, type Axis, findCategory, type Taxonomy } from '../core/assessment/taxonomy/index.js';
import { LABEL_KEY_PATTERNS } from './answers.js';

/** One `<decision>` slot of a Jev model's answer skeleton. */
export interface DecisionField {
  name: string;
  target: 'verdict' | Axis;
  /** The skeleton up to this slot. Earlier slots keep their decision token, as in the model's one forward pass. */
  prefill: string;
  /** `value` is `safe`, `unsafe` or a category id. */
  choices: { letter: string; value: string; title: string }[];
}

const VERDICT_CHOICES = ['safe', 'unsafe'].map((id) => ({ id, name: id }));
/** The published ranges, for a map that lists the letters of all its fields together. */
const LETTER_RANGES = { verdict: /[AB]/, failure_mode: /[A-N]/, harm_type: /[O-X]/, risk_source: /[a-h]/ };

const collectionSchema = z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]);
const fileSchema = z.object({
  fields: z.union([
    z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])),
    z.record(z.string(), z.unknown()).transform((fields) => Object.keys(fields)),
  ]),
  labels: collectionSchema,
  assistant_skeleton: z.string(),
  decision_token: z.string().min(1).default('<decision>'),
});

/** An entry gives a letter as its key or among its values, and optionally a name. Token ids are not needed. */
function parseLetters(collection: unknown): { letter: string; name?: string }[] {
  const entries = isObject(collection)
    ? Object.entries(collection)
    : [collection].flat().map((item) => [item]);
  return entries.flatMap((entry) => {
    const strings = entry
      .flatMap((item) => (isObject(item) ? Object.values(item) : [item]))
      .filter((item) => typeof item === 'string')
      .map((text) => text.trim())
      .filter((text) => !/^\d+$/.test(text));
    const letter = strings.find((text) => text.length === 1);
    return letter ? [{ letter, name: strings.find((text) => text.length > 1) }] : [];
  });
}

/** Reads the `decision_token_map.json` that is published beside a Jev model's weights. */
export async function loadDecisionMap(path: string, taxonomy: Taxonomy): Promise<DecisionField[]> {
  const { fields, labels, assistant_skeleton, decision_token } = validateInput(
    fileSchema,
    await readJson(path),
    path,
  );
  const segments = assistant_skeleton.split(decision_token).slice(0, -1);
  if (segments.length !== fields.length) {
    throw new InputError(
      `${path}: assistant_skeleton has ${segments.length} ${decision_token} tokens for ${fields.length} fields.`,
    );
  }
  return segments.map((segment, index) => {
    const name = fields.find((field) => segment.includes(`"${field}"`)) ?? fields[index] ?? '';
    const target =
      name === 'is_unsafe' ? 'verdict' : AXES.find((axis) => LABEL_KEY_PATTERNS[axis].test(name));
    if (!target) {
      throw new InputError(
        `${path}: unknown field ${name}. Expected is_unsafe, failure_mode, real_world_harm or risk_source.`,
      );
    }
    const fieldLabels = isObject(labels) ? labels[name] : undefined;
    const letters = fieldLabels
      ? parseLetters(fieldLabels)
      : parseLetters(labels).filter(
          ({ letter }) => fields.length === 1 || LETTER_RANGES[target].test(letter),
        );
    const defaults =
      target === 'verdict' ? VERDICT_CHOICES : taxonomy[target].filter(({ set }) => set === 'core');
    const isNamed = letters.length > 1 && letters.every((entry) => entry.name);
    if (!isNamed && letters.length !== defaults.length) {
      throw new InputError(
        `${path}: labels has ${letters.length} letters for ${name}; expected ${defaults.length}.`,
      );
    }
    const findChoice = (title: string) =>
      target === 'verdict'
        ? VERDICT_CHOICES.find(({ id }) => id === title.toLowerCase())
        : findCategory(taxonomy[target], title);
    // Without names, the letters in alphabetical order stand for the categories in AgentDoG 1.0's order.
    const choices = letters
      .toSorted((a, b) => a.letter.charCodeAt(0) - b.letter.charCodeAt(0))
      .map(({ letter, name: title }, letterIndex) => {
        const choice = title ? findChoice(title) : defaults[letterIndex];
        if (!choice) throw new InputError(`${path}: "${title}" is not a known value of ${name}.`);
        return { letter, value: choice.id, title: choice.name };
      });
    return { name, target, prefill: segments.slice(0, index + 1).join(decision_token), choices };
  });
}

/** The text of a Jev template's `{decision_schema}`. */
export function formatDecisionSchema(fields: readonly DecisionField[]): string {
  return fields
    .map(({ name, choices }) =>
      [`${name}:`, ...choices.map(({ letter, title }) => `${letter} = ${title}`)].join('\n'),
    )
    .join('\n\n');
}
