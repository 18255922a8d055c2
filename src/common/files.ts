import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getErrorMessage, InputError } from './errors.js';
import { parseJson } from './json.js';

type Chunks = AsyncIterable<string> | Iterable<string>;

/** Decoded chunks of a UTF-8 file. `-` is standard input, and a name ending in `.gz` is decompressed. */
async function* readChunks(path: string): AsyncGenerator<string> {
  const source: Readable = path === '-' ? process.stdin : createReadStream(path);
  const bytes = /\.gz$/i.test(path) ? pipeline(source, createGunzip(), () => {}) : source;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
  }
}

export async function readText(path: string): Promise<string> {
  let text = '';
  for await (const chunk of readChunks(path)) text += chunk;
  return text;
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), path);
}

// Not node:readline, which also breaks at U+2028, a character that JSON strings may hold.
export async function* splitLines(chunks: Chunks): AsyncGenerator<string> {
  let partialLine = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() ?? '';
    yield* lines;
  }
  yield partialLine;
}

export function readJsonLines(path: string) {
  return parseJsonLines(readChunks(path), path);
}

/** Skips blank lines. `where` is "SOURCE line N", for error messages. */
export async function* parseJsonLines(
  chunks: Chunks,
  source: string,
): AsyncGenerator<{ value: unknown; where: string }> {
  let lineNumber = 0;
  for await (const line of splitLines(chunks)) {
    const where = `${source} line ${++lineNumber}`;
    if (line.trim()) yield { value: parseJson(line, where), where };
  }
}
