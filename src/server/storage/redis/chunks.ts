// Redis blocks other clients while it reads or writes one value, so a large log entry is split into chunks.
// They are fields of its document, and the entry is then `@NAME:COUNT`, which no JSON text can be.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';

const CHUNK_BYTES = 256 * 1024;

function listChunkFields(pointer: string): string[] {
  const [name, count] = pointer.split(':');
  return Array.from({ length: Number(count) }, (_, index) => `${name}:${index}`);
}

export const needsChunking = (entry: string) => entry.length > CHUNK_BYTES;
export const isPointer = (entry: string) => entry.startsWith('@');

/** Returns the pointer to commit. */
export async function writeChunks(redis: Redis, key: string, entry: string): Promise<string> {
  const bytes = Buffer.from(entry);
  const pointer = `@${randomUUID()}:${Math.ceil(bytes.length / CHUNK_BYTES)}`;
  for (const [index, field] of listChunkFields(pointer).entries()) {
    await redis.stageChunk(key, field, bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES));
  }
  return pointer;
}

export async function deleteChunks(redis: Redis, key: string, pointer: string): Promise<void> {
  await redis.hdel(key, ...listChunkFields(pointer));
}

/** Returns null if the document was deleted or expired meanwhile. */
export async function readChunks(redis: Redis, key: string, pointer: string): Promise<string | null> {
  const chunks: Buffer[] = [];
  for (const field of listChunkFields(pointer)) {
    const chunk = await redis.hgetBuffer(key, field);
    if (!chunk) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
