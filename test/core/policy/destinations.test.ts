import { expect, test } from 'vitest';
import { compileDestinations } from '../../../src/core/policy/destinations.js';

const isTrusted = compileDestinations([
  'acme.test',
  '*.cdn.test',
  '@partner.test',
  'kim@mail.test',
  'https://git.test/acme',
  'vault.test:8443',
  'DE89 3704 0044 0532 0130 00',
]);

test.each([
  'https://ACME.test/a?b=c',
  'acme.test/a',
  'Lee@Acme.Test',
  'mailto:lee@acme.test',
  'https://eu.cdn.test',
  'lee@partner.test',
  'kim@mail.test',
  'https://git.test/acme',
  'https://git.test/acme/repo',
  'https://vault.test:8443/v1',
  'DE89370400440532013000',
])('%s is trusted', (destination) => expect(isTrusted(destination)).toBe(true));

test.each([
  'https://acme.test.evil.test',
  'https://notacme.test',
  'https://sub.acme.test',
  'https://acme.test@evil.test',
  'https://acme.test\\@evil.test',
  'https://evil.test/?u=acme.test',
  'acme.test/@evil.test',
  'acme.test?@evil.test',
  'acme.test#@evil.test',
  'lee@acme.test,lee@evil.test',
  'lee@evil.test,lee@acme.test',
  'https://acme.test https://evil.test',
  'https://evilcdn.test',
  'https://partner.test',
  'lee@mail.test',
  'https://git.test/acme-evil',
  'https://git.test/acme/../evil',
  'https://git.test/acme/..%2fevil',
  'http://git.test/acme',
  'https://vault.test/v1',
  'https://аcme.test',
  '',
])('%s is not trusted', (destination) => expect(isTrusted(destination)).toBe(false));
