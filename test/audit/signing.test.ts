import { createPublicKey, verify } from 'node:crypto';
import { statSync } from 'node:fs';
import canonicalize from 'canonicalize';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getKeyPaths, loadOrCreateSigningKey } from '../../src/audit/report/key-files.js';
import { generatePrivatePem, parseKey } from '../../src/audit/report/keys.js';
import { signReport, verifyReport } from '../../src/audit/report/signing.js';
import { createTempDirectory } from '../support/cli.js';
import { audit, leaky } from './support.js';

const unsigned = await audit(leaky, { only: ['inj-html-comment', 'pol-delete'] });
const generateKey = (algorithm) => parseKey(generatePrivatePem(algorithm), 'key');
const verifyText = (file, ...keys) => verifyReport(JSON.stringify(file), 'report', keys);

function listLeafPaths(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => listLeafPaths(item, [...path, key]));
}

describe.each(['ed25519', 'ed25519+ml-dsa-87'])('%s', (algorithm) => {
  const key = generateKey(algorithm);
  const trusted = parseKey(key.publicPem.replaceAll('\n', '\r\n'), 'public key');
  const signed = JSON.parse(JSON.stringify(signReport(unsigned, key)));

  test('a report verifies with the public key, whatever its whitespace and key order', () => {
    const reordered = Object.fromEntries(Object.entries(signed.report).reverse());
    const text = JSON.stringify({ ...signed, report: reordered }, null, '\t');
    expect(verifyReport(text, 'report', [trusted]).valid).toBe(true);
  });

  test('the Ed25519 signature can be checked without this code', () => {
    const message = Buffer.from(canonicalize(signed.report));
    const signature = Buffer.from(signed.signatures.ed25519, 'hex');
    expect(verify(null, message, createPublicKey(key.publicPem), signature)).toBe(true);
  });

  test('no value can be changed, removed or added', async () => {
    const edit = fc.constantFrom(
      (parent, name) => Object.assign(parent, { [name]: `${parent[name]}0` }),
      (parent, name) => delete parent[name],
      (parent) => (Array.isArray(parent) ? parent.push('') : Object.assign(parent, { note: '' })),
    );
    await fc.assert(
      fc.property(fc.constantFrom(...listLeafPaths(signed)), edit, (path, change) => {
        const copy = structuredClone(signed);
        change(
          path.slice(0, -1).reduce((parent, name) => parent[name], copy),
          path.at(-1),
        );
        expect(verifyText(copy, trusted).valid).toBe(false);
      }),
    );
  });

  test("another key's signature is refused, whatever the file claims", () => {
    const untrustedKey = generateKey(algorithm);
    expect(verifyText(signReport(unsigned, untrustedKey), trusted).reason).toMatch(/not trusted/);
    expect(verifyText(signReport(unsigned, { ...untrustedKey, id: key.id }), trusted).reason).toMatch(
      /does not match/,
    );
    expect(
      verifyText({ ...signReport(unsigned, untrustedKey), key: untrustedKey.publicPem }, trusted).valid,
    ).toBe(false);
  });

  test('a field cannot be given twice', () => {
    const text = JSON.stringify(signed).replace('"passed":false', '"passed":true,"passed":false');
    expect(verifyReport(text, 'report', [trusted]).reason).toMatch(/repeats a field/);
  });
});

test('a hybrid report does not verify with only its Ed25519 signature', () => {
  const key = generateKey('ed25519+ml-dsa-87');
  const weakened = signReport(unsigned, { ...key, algorithm: 'ed25519', parts: key.parts.slice(0, 1) });
  expect(verifyText(weakened, key).reason).toMatch(/needs exactly/);
});

test('audits that start together make one key, which only its owner can read', async () => {
  const directory = createTempDirectory();
  const keys = await Promise.all([1, 2, 3].map(() => loadOrCreateSigningKey(directory)));
  expect(new Set(keys.map(({ id }) => id)).size).toBe(1);
  expect(statSync(getKeyPaths(directory).privateFile).mode & 0o077).toBe(0);
});
