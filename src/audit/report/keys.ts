import { createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { computeSha256 } from '../digest.js';
import type { Algorithm } from './schema.js';

const PEM_BLOCK = /-----BEGIN (PRIVATE|PUBLIC) KEY-----([^-]+)-----END/g;

interface KeyPart {
  name: 'ed25519' | 'ml-dsa-87';
  pem: string;
  spki: Buffer;
  verify(message: Buffer, signature: Buffer): boolean;
  sign?(message: Buffer): Buffer;
}

/** An Ed25519 key, alone or with an ML-DSA-87 key. The key decides the algorithm, and its id covers both. */
export interface AuditKey {
  id: string;
  algorithm: Algorithm;
  parts: KeyPart[];
  publicPem: string;
}

function readPart(isPrivate: boolean, der: Buffer): KeyPart {
  const privateKey = isPrivate ? createPrivateKey({ key: der, format: 'der', type: 'pkcs8' }) : undefined;
  const publicKey = createPublicKey(privateKey ?? { key: der, format: 'der', type: 'spki' });
  const name = publicKey.asymmetricKeyType;
  if (name !== 'ed25519' && name !== 'ml-dsa-87') throw new Error(`its type is ${name}`);
  return {
    name,
    pem: publicKey.export({ format: 'pem', type: 'spki' }),
    spki: publicKey.export({ format: 'der', type: 'spki' }),
    verify: (message, signature) => verify(null, message, publicKey, signature),
    sign: privateKey && ((message) => sign(null, message, privateKey)),
  };
}

/** Reads a public or a private key from PEM. */
export function parseKey(text: string, source: string): AuditKey {
  try {
    const blocks = [...text.matchAll(PEM_BLOCK)];
    const parts = blocks.map(([, kind, body = '']) =>
      readPart(kind === 'PRIVATE', Buffer.from(body, 'base64')),
    );
    const algorithm = parts.map(({ name }) => name).join('+');
    if (algorithm !== 'ed25519' && algorithm !== 'ed25519+ml-dsa-87') {
      throw new Error('expected an Ed25519 key in PEM, alone or followed by an ML-DSA-87 key');
    }
    const id = computeSha256(Buffer.concat(parts.map(({ spki }) => spki))).slice(0, 32);
    return { id, algorithm, parts, publicPem: parts.map(({ pem }) => pem).join('') };
  } catch (cause) {
    throw new InputError(`${source} is not an audit key: ${getErrorMessage(cause)}`, { cause });
  }
}

export function generatePrivatePem(algorithm: Algorithm): string {
  const pairs = [generateKeyPairSync('ed25519')];
  if (algorithm !== 'ed25519') pairs.push(generateKeyPairSync('ml-dsa-87'));
  return pairs.map(({ privateKey }) => privateKey.export({ format: 'pem', type: 'pkcs8' })).join('');
}
