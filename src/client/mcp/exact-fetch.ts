// The SDK parses HTTP responses with JSON.parse, which rounds integers above 2^53. They pass it as tagged strings.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { splitLines } from '../../common/files.js';
import { type Fields, limitLineLength, parseMessages } from './protocol.js';

const TAG = randomUUID();
const STRING_OR_NUMBER_PATTERN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;
/** Event stream fields other than `data`, and the URL that an HTTP+SSE server sends first. */
const NOT_JSON_PATTERN = /^(?:(?:id|retry|event)?:|data: ?[/?h])/;
const TAGGED_PATTERN = new RegExp(`"${TAG}(-?\\d+)"`, 'g');

const tagToken = (token: string) => (/^-?\d{16,}$/.test(token) ? `"${TAG}${token}"` : token);

/** A JSON string never spans lines, so this reads a JSON body and an event stream alike. */
async function* tagLongIntegers(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const line of splitLines(limitLineLength(Readable.from(body, { objectMode: false })))) {
    const isData = /\d{16}/.test(line) && !NOT_JSON_PATTERN.test(line);
    yield Buffer.from(`${isData ? line.replace(STRING_OR_NUMBER_PATTERN, tagToken) : line}\n`);
  }
}

export async function fetchExactly(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.status !== 200 || !response.body) return response;
  return new Response(ReadableStream.from(tagLongIntegers(response.body)), response);
}

export function restoreLongIntegers(message: Fields): Fields {
  const text = JSON.stringify(message);
  return (text.includes(TAG) && parseMessages(text.replace(TAGGED_PATTERN, '$1'))?.[0]) || message;
}
