import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readText } from '../../common/files.js';
import { type AuditKey, generatePrivatePem, parseKey } from './keys.js';
import type { Algorithm } from './schema.js';

export function getKeyPaths(directory: string) {
  return { privateFile: join(directory, 'audit-key.pem'), publicFile: join(directory, 'audit-key.pub.pem') };
}

export async function readKey(path: string): Promise<AuditKey> {
  return parseKey(await readText(path), path);
}

/** Returns the signing key in `directory`, and creates one if there is none. */
export async function loadOrCreateSigningKey(
  directory: string,
  algorithm: Algorithm = 'ed25519',
): Promise<AuditKey> {
  const { privateFile, publicFile } = getKeyPaths(directory);
  if (existsSync(privateFile)) return readKey(privateFile);
  await mkdir(directory, { recursive: true, mode: 0o700 });
  // link() is atomic and never overwrites, so concurrent audits end up with the same key.
  const temporaryFile = join(directory, `.${randomUUID()}`);
  await writeFile(temporaryFile, generatePrivatePem(algorithm), { mode: 0o600, flush: true });
  await link(temporaryFile, privateFile)
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    })
    .finally(() => rm(temporaryFile));
  const key = await readKey(privateFile);
  await writeFile(publicFile, key.publicPem);
  return key;
}

/** Returns the keys in `keyFiles`, or else the key in `directory`. A key inside a report is never trusted. */
export async function loadTrustedKeys(keyFiles: readonly string[], directory: string): Promise<AuditKey[]> {
  const localKeyFiles = Object.values(getKeyPaths(directory)).filter((path) => existsSync(path));
  return Promise.all((keyFiles.length ? keyFiles : localKeyFiles.slice(0, 1)).map(readKey));
}
