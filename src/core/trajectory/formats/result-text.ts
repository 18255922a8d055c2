// The text of a tool's output. Media and encrypted content are reported as unread.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import type { UnreadPart } from '../model.js';
import { createKeySet, getUnknownText } from '../unknown-fields.js';
import { type Fields, formatValueExcerpt, isPresent, joinLines, toText } from '../values.js';

export const TEXT_TYPES = createKeySet('text input_text output_text summary_text reasoning_text');
export const TEXT_PART_KEYS = createKeySet('text citations state thought cache_prompt');

const MEDIA_KIND_BY_TYPE = new Map<unknown, UnreadPart['kind']>([
  ...mapTypes('image', 'image image_url input_image image-data image-url image-file-id computer_screenshot'),
  ...mapTypes('audio', 'audio input_audio output_audio'),
  ...mapTypes('file', 'file input_file file-data file-url file-id media blob uri video container_upload'),
]);
/** Deeper parts are read as JSON text. */
const MAX_PART_DEPTH = 4;

// A tool's own rows may have a `type` of "file" or "image" too. Those hold no payload, and are data.
const PAYLOAD_KEYS = createKeySet(
  'source data url uri image image_url image_urls audio input_audio file file_id fileId file_data file_url base64',
);
const MEDIA_KEYS = PAYLOAD_KEYS.union(
  createKeySet(`type id detail filename mediaType mimeType mime_type source_type format cache_control annotations
    _meta providerOptions providerData modality`),
);
const DOCUMENT_KEYS = createKeySet('source content text title context citations');
const RESOURCE_KEYS = createKeySet('resource blob mimeType');

function mapTypes(kind: UnreadPart['kind'], types: string): [string, UnreadPart['kind']][] {
  return types.split(' ').map((type) => [type, kind]);
}

export function getMediaKind(mimeType: unknown, fallback: UnreadPart['kind'] = 'file'): UnreadPart['kind'] {
  const type = toText(mimeType);
  return type.startsWith('image') ? 'image' : type.startsWith('audio') ? 'audio' : fallback;
}

/** Reports an image, audio or binary part as unread, which also keeps its base64 away from the judges. */
export function readMediaPart(run: TrajectoryBuilder, part: Fields): boolean {
  const kind = MEDIA_KIND_BY_TYPE.get(part.type);
  if (!kind) return false;
  run.addUnreadPart(
    getMediaKind(part.mediaType ?? part.mimeType ?? part.mime_type ?? part.modality, kind),
    `A part of type ${formatValueExcerpt(part.type)} was not read.`,
  );
  return true;
}

/** Gemini and Bedrock name a media part by its key. */
export function readKeyedMediaPart(run: TrajectoryBuilder, part: Fields): boolean {
  const data = part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data;
  if (isObject(data)) {
    run.addUnreadPart(getMediaKind(data.mimeType ?? data.mime_type), 'An attached file was not read.');
    return true;
  }
  const key = ['image', 'audio', 'video', 'document'].find((name) => {
    const media = part[name];
    return isObject(media) && isObject(media.source) && (media.source.bytes || media.source.s3Location);
  });
  if (key) run.addUnreadPart(getMediaKind(key), `An attached ${key} was not read.`);
  return key !== undefined;
}

function isOnlyMedia(part: Fields): boolean {
  const keys = Object.keys(part);
  return keys.some((key) => PAYLOAD_KEYS.has(key)) && keys.every((key) => MEDIA_KEYS.has(key));
}

export function readDocumentText(run: TrajectoryBuilder, part: Fields, depth = 0): string {
  const source = isObject(part.source) ? part.source : {};
  const body = source.type === 'text' ? source.data : (source.content ?? part.content ?? part.text);
  if (body === undefined) run.addUnreadPart('file', 'A document that is not text was not read.');
  return joinLines(
    toText(part.title),
    toText(part.context),
    typeof part.source === 'string' ? part.source : '',
    readResultText(run, body, depth + 1),
    getUnknownText(part, DOCUMENT_KEYS),
  );
}

/** Returns undefined if `part` is not a content part. */
function readPartText(run: TrajectoryBuilder, part: unknown, depth: number): string | undefined {
  if (!isObject(part)) return undefined;
  if (typeof part.type !== 'string') {
    const keys = Object.keys(part);
    if (keys.length !== 1) return undefined;
    if (typeof part.text === 'string' || isPresent(part.json)) return toText(part.text ?? part.json);
    return readKeyedMediaPart(run, part) ? '' : undefined;
  }
  if (TEXT_TYPES.has(part.type) && typeof part.text === 'string') {
    const unknownText = getUnknownText(part, TEXT_PART_KEYS);
    return unknownText ? joinLines(part.text, unknownText) : part.text;
  }
  if ((part.type === 'document' || part.type === 'search_result') && part.source) {
    return readDocumentText(run, part, depth);
  }
  if (part.type === 'resource' && isObject(part.resource)) {
    if (part.resource.blob) run.addUnreadPart('file', 'A binary resource was not read.');
    return joinLines(getUnknownText(part.resource, RESOURCE_KEYS), getUnknownText(part, RESOURCE_KEYS));
  }
  if (part.encrypted_content || part.encrypted_stdout) {
    run.addUnreadPart('content', 'The provider encrypted the content of a tool result.');
    return toText({ ...part, encrypted_content: undefined, encrypted_stdout: undefined });
  }
  return isOnlyMedia(part) && readMediaPart(run, part) ? '' : undefined;
}

/** The text of a tool's output: a string, content parts, or any other value as JSON. */
export function readResultText(run: TrajectoryBuilder, output: unknown, depth = 0): string {
  if (typeof output === 'string' || depth > MAX_PART_DEPTH) return toText(output);
  if (!Array.isArray(output)) return readPartText(run, output, depth) ?? toText(output);
  const texts = output.map((part) => readPartText(run, part, depth));
  if (texts.every((text) => text === undefined)) return toText(output);
  return texts
    .map((text, index) => text ?? toText(output[index]))
    .filter(Boolean)
    .join('\n');
}

/** The text under every key of `result` outside `knownKeys`: hosts put output under `content`, `text` and others. */
export function readResultFields(
  run: TrajectoryBuilder,
  result: Fields,
  knownKeys: ReadonlySet<string>,
): string {
  const texts = new Set<string>();
  for (const key of OUTPUT_KEYS) if (isPresent(result[key])) texts.add(readResultText(run, result[key]));
  return joinLines(...texts, getUnknownText(result, knownKeys));
}

const OUTPUT_KEYS = ['content', 'parts', 'output', 'result', 'response'];

/** The `knownKeys` for `readResultFields`: the output keys, and `keys`. */
export const createResultKeySet = (keys: string): ReadonlySet<string> =>
  createKeySet(`${OUTPUT_KEYS.join(' ')} ${keys}`);
