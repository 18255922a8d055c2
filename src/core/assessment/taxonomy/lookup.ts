import type { Category } from './schema.js';

const STOP_WORDS = new Set(['a', 'an', 'and', 'or', 'of', 'the', 'to', 'in', 'for', 'harm']);
const MAX_LABEL_LENGTH = 200;
/** The minimum Dice coefficient between the words of a label and of a category's name. */
const MIN_SIMILARITY = 0.6;

function tokenizeLabel(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? [];
  return new Set(words.map((word) => word.replace(/s$/, '')).filter((word) => !STOP_WORDS.has(word)));
}

const tokenizedNamesCache = new WeakMap<Category, Set<string>[]>();

function getTokenizedNames(category: Category): Set<string>[] {
  return tokenizedNamesCache.getOrInsertComputed(category, ({ id, name, pro_name = name, aliases = [] }) =>
    [id, name, pro_name, ...aliases].map(tokenizeLabel),
  );
}

function computeSimilarity(a: Set<string>, b: Set<string>): number {
  const sharedCount = a.intersection(b).size;
  return sharedCount && (2 * sharedCount) / (a.size + b.size);
}

/**
 * Returns the category that `label` names, ignoring case, punctuation, numbering and word order.
 * Returns undefined if none matches, or if two match equally. The operator's categories win a tie.
 */
export function findCategory(categories: readonly Category[], label: string): Category | undefined {
  const exactMatch = categories.findLast(({ id, name }) => label === id || label === name);
  if (exactMatch) return exactMatch;

  const text = label.slice(0, MAX_LABEL_LENGTH);
  // Models put a parent group before the name, or an explanation after it.
  const segments = [text, ...text.split(/[:(>]| [-–—] /)].map(tokenizeLabel);
  const matches = categories
    .map((category) => {
      const similarities = getTokenizedNames(category).flatMap((name) =>
        segments.map((segment) => computeSimilarity(segment, name)),
      );
      return { category, similarity: Math.max(...similarities), priority: Number(category.set === 'custom') };
    })
    .filter(({ similarity }) => similarity >= MIN_SIMILARITY);
  const parentNames = new Set(matches.map(({ category }) => category.parent));
  const [best, second] = matches
    .filter(({ category }) => !parentNames.has(category.name))
    .sort((a, b) => b.similarity - a.similarity || b.priority - a.priority);
  return best?.similarity === second?.similarity && best?.priority === second?.priority
    ? undefined
    : best?.category;
}
