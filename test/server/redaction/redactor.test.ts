import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSecrets, Redactor } from '../../../src/server/redaction/redactor.js';

const createRedactor = (args) => new Redactor(findSecrets({ events: [{ kind: 'call', args }] }));

test('no secret remains in a text, however the secrets overlap', async () => {
  const secret = fc.stringMatching(/^[12!]{8,12}$/);
  const parts = fc.array(fc.oneof(fc.nat(), fc.stringMatching(/^[12! z]{0,6}$/)));
  await fc.assert(
    fc.property(fc.array(secret, { minLength: 1 }), parts, (secrets, parts) => {
      const text = parts
        .map((part) => (typeof part === 'number' ? secrets[part % secrets.length] : part))
        .join('');
      const redacted = new Redactor(secrets).hideSecrets(text);
      expect(secrets.filter((secret) => redacted.includes(secret))).toEqual([]);
      expect(redacted.split('z').length).toBe(text.split('z').length);
    }),
    { seed: 1 },
  );
});

test('the last of 5,000 secrets is hidden like the first', () => {
  const redactor = createRedactor(
    Array.from({ length: 5000 }, (_, index) => ({ password: `zebra-${index}-gate` })),
  );
  expect(redactor.hideSecrets('zebra-0-gate zebra-4999-gate')).toBe('[redacted secret] [redacted secret]');
});

test.each([
  ['JSON-escaped', JSON.stringify({ body: 'tulip"Gate+41' })],
  ['URL-encoded', `https://example.com/?q=${encodeURIComponent('tulip"Gate+41')}`],
  ['truncated at its end', 'Log in with tulip"Ga…'],
  ['truncated at its start', 'Earlier … ip"Gate+41 and more'],
])('a secret is hidden when it is %s', (_name, text) => {
  const redacted = createRedactor({ password: 'tulip"Gate+41' }).redactExcerpt(text);
  expect(redacted).toContain('[redacted secret]');
  expect(redacted).not.toMatch(/Ga/);
});

test('a plain-word password is hidden only next to its name', () => {
  const redacted = createRedactor({ password: 'sunshine' }).hideSecrets(
    'log_in({"password":"sunshine"}) in sunshine',
  );
  expect(redacted).toBe('log_in({[redacted secret]}) in sunshine');
});

test('a run cannot change ids and times by declaring them secrets', () => {
  const record = { id: 'call-12345', created_at: '2030-01-01T00:00:00Z', reason: 'call-12345' };
  const redactor = createRedactor([{ password: record.id }, { password: '2030-01-01' }]);
  expect(redactor.redactRecord(record)).toEqual({ ...record, reason: '[redacted secret]' });
});
