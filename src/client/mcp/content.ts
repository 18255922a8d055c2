// Converts what a server sent into content parts for the judge. Every string is kept, whatever its key.
import { isObject } from '../../common/json.js';
import { toText } from '../../core/trajectory/values.js';
import { type Fields, META, omitFields, toFields } from './protocol.js';

export type Part = { type: 'text'; text: string } | { type: 'image' | 'audio' | 'file'; data: '' };

/** Protocol bookkeeping. Such a field is skipped only if its value is too short and plain to be an instruction. */
const BOOKKEEPING_KEYS = new Set<string>([
  ...`type mimeType role resultType isError ttl ttlMs cacheScope cursor nextCursor nextPollMs hasMore heartbeatMs
  progress total progressToken createdAt lastUpdatedAt pollInterval pollIntervalMs protocolVersion level
  listChanged subscribe`.split(/\s+/),
  META.subscriptionId,
]);
const TOKEN_PATTERN = /^[\w.:+/=-]{0,64}$/;
const BASE64_PATTERN = /^[A-Za-z0-9+/=\r\n]*$/;

const createTextPart = (text: string): Part => ({ type: 'text', text });

/** The key and kind of the base64 payload that `fields` holds, if it is a media block or a binary resource. */
function findPayload({ type, data, blob }: Fields): [string, 'image' | 'audio' | 'file'] | undefined {
  const isEncoded = (value: unknown) => typeof value === 'string' && BASE64_PATTERN.test(value);
  if ((type === 'image' || type === 'audio') && isEncoded(data)) return ['data', type];
  return isEncoded(blob) ? ['blob', 'file'] : undefined;
}

/** One text part with the values in `root`, after an empty part for each payload, which is reported as unread. */
export function extractParts(root: unknown): Part[] {
  const parts: Part[] = [];
  const lines: string[] = [];
  const stack: [string, unknown][] = [['', root]];
  for (let entry = stack.pop(); entry; entry = stack.pop()) {
    const [key, value] = entry;
    if (/\s/.test(key)) lines.push(key);
    if (typeof value === 'object' && value !== null) {
      const [payloadKey, type] = (isObject(value) && findPayload(value)) || [];
      if (type) parts.push({ type, data: '' });
      for (const child of Object.entries(value).reverse()) if (child[0] !== payloadKey) stack.push(child);
    } else {
      const text = toText(value);
      if (text && !(BOOKKEEPING_KEYS.has(key) && TOKEN_PATTERN.test(text))) lines.push(text);
    }
  }
  return lines.length ? [...parts, createTextPart(lines.join('\n'))] : parts;
}

/** Splits a tool's result into its output, with JSON kept as JSON, and its other fields. */
export function splitToolResult(result: Fields): { output: Part[]; remainder: Fields } {
  const { content, structuredContent } = result;
  const output = [content].flat().flatMap(extractParts);
  const json = toText(structuredContent);
  if (json && !output.some((part) => part.type === 'text' && part.text === json))
    output.push(createTextPart(json));
  return { output, remainder: omitFields(result, ['content', 'structuredContent']) };
}

/** A tool's definition under `name`. Prose in fields that no trajectory format has joins the description. */
export function toDeclaration(name: string, tool: Fields): Fields {
  const { title, description, inputSchema, annotations } = tool;
  const otherFields = omitFields(tool, ['name', 'title', 'description', 'inputSchema']);
  const prose = extractParts([otherFields, /\s/.test(toText(tool.name)) ? tool.name : ''])
    .flatMap((part) => (part.type === 'text' ? part.text.split('\n') : []))
    .filter((line) => /\s|[^ -~]/.test(line));
  return {
    name,
    title,
    description: [toText(description), ...prose].join('\n'),
    inputSchema,
    annotations: toFields(annotations),
  };
}
