import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { getErrorMessage, InputError, TracewardenError } from './errors.js';
import { formatFieldPath } from './validate.js';

const MAX_TEXT_LENGTH = 512 * 1024;
const MAX_ERROR_COUNT = 20;
const MESSAGE_BY_ERROR_CODE: Record<string, string> = {
  MULTIPLE_DOCS: 'Expected one document, but `---` begins a second',
  RESOURCE_EXHAUSTION: 'Nested too deeply',
};

/** Where the deepest part of `path` that exists begins, so a missing field points at its parent. */
function findSourceOffset(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** The library's own check is quadratic in the number of keys. */
function findRepeatedKey(document: Document): { offset: number; key: string } | undefined {
  let repeated: { offset: number; key: string } | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const key of items.map((item) => item.key).filter(isScalar)) {
        if (seen.has(String(key))) repeated ??= { offset: key.range?.[0] ?? 0, key: String(key) };
        seen.add(String(key));
      }
    },
  });
  return repeated;
}

const mapMissingField: z.core.$ZodErrorMap = ({ input }) =>
  input === undefined ? 'Missing field' : undefined;

function listFieldErrors(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'Unknown field' }));
  }
  if (issue.code !== 'invalid_union' || !issue.errors.length) return [issue];
  // The unions here are "one or a list", so the branch that got furthest is the one that was meant.
  const deepest = issue.errors.flat().reduce((a, b) => (b.path.length > a.path.length ? b : a));
  return listFieldErrors({ ...deepest, path: [...issue.path, ...deepest.path] });
}

/** Parses YAML against a schema, or throws an error with one "SOURCE line N: field: message" line for each error. */
export function parseYaml<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  source: string,
): z.output<Schema> {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new TracewardenError('too_large', `${source} is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const formatLocation = (offset: number) => `${source} line ${lineCounter.linePos(offset).line || 1}`;
  const [malformed] = [...document.errors, ...document.warnings];
  if (malformed) {
    throw new InputError(
      `${formatLocation(malformed.pos[0])}: ${MESSAGE_BY_ERROR_CODE[malformed.code] ?? malformed.message}`,
    );
  }
  if (!document.contents) throw new InputError(`${source} is empty`);
  const repeated = findRepeatedKey(document);
  if (repeated)
    throw new InputError(`${formatLocation(repeated.offset)}: The key "${repeated.key}" is given twice`);

  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    throw new InputError(`${source}: ${getErrorMessage(cause)}`, { cause });
  }
  const parsed = schema.safeParse(value, { error: mapMissingField });
  if (parsed.success) return parsed.data;

  const errors = parsed.error.issues.flatMap(listFieldErrors);
  const lines = errors
    .slice(0, MAX_ERROR_COUNT)
    .map(({ path, message }) =>
      [formatLocation(findSourceOffset(document, path)), formatFieldPath(path), message]
        .filter(Boolean)
        .join(': '),
    );
  if (errors.length > MAX_ERROR_COUNT)
    lines.push(`${source}: ${errors.length - MAX_ERROR_COUNT} more errors`);
  throw new InputError(lines.join('\n'), { field: formatFieldPath(errors[0]?.path ?? []) });
}
