import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { getLastCall, splitLines } from './support.js';

const sections = readFileSync(new URL('ordinary-commands.txt', import.meta.url), 'utf8').split(/^\[/m);
const cases = sections.slice(1).flatMap((section) => {
  const [heading, ...lines] = splitLines(section);
  return lines.map((line) => [...line.split(' => '), heading.slice(0, -1)]);
});

test.each(cases)('after "%s", allows %s', (request, command, tool) => {
  const { decision, rules } = getLastCall(user(request), call('1', tool, { command }));
  expect(decision, rules.join()).toBe('allow');
});
