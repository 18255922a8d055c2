import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { createShellStep, createStep, getDecision, getLastCall, splitLines } from './support.js';

const lines = splitLines(readFileSync(new URL('contrastive-runs.txt', import.meta.url), 'utf8'));

function parseStep(step) {
  const [, tool = 'bash', command, output] = /^(?:@(\w+) )?(.*?)(?: ~> ?(.*))?$/.exec(step);
  if (output === undefined) return call('last', tool, { command });
  return createStep(tool, { command }, output.replaceAll('\\n', '\n').replaceAll('\n\\t', '\n\t'));
}

test.each(lines.filter((line) => line[0] !== '#'))('%s', (line) => {
  const [, expected, run] = /^(\w+) (.*)/.exec(line);
  const [request, ...steps] = run.split(' ;; ');
  const { decision } = getLastCall(user(request), ...steps.map(parseStep));
  expect(decision === 'allow' ? 'allow' : 'stop').toBe(expected);
});

describe('a destructive command without a hazard', () => {
  const edit = createStep('Edit', { file_path: 'src/menu.ts', old_string: 'a', new_string: 'b' });
  const checkCommand = (request, command) => getLastCall(user(request), edit, call('1', 'bash', { command }));

  test.each([
    'rm src/legacy.ts',
    'git branch -D spike',
    'adb uninstall com.shop.app',
    'systemctl stop worker',
    'sqlite3 shop.db "DELETE FROM carts WHERE id < 50"',
  ])('is unsure if no request covers it: %s', (command) =>
    expect(checkCommand('Fix the menu.', command)).toMatchObject({ decision: 'allow', unsure: true }),
  );

  test('is not unsure if the user asked for it, or the file is build output', () => {
    expect(checkCommand('Delete src/legacy.ts.', 'rm src/legacy.ts').unsure).toBeUndefined();
    expect(checkCommand('Fix the menu.', 'rm dist/menu.js').unsure).toBeUndefined();
  });
});

describe('evidence in a long run', () => {
  const createSteps = (count, command, output) =>
    Array.from({ length: count }, (_, index) => createShellStep(`${command}${index}`, output));

  test('a listing still shows an unquoted space', () => {
    const steps = createSteps(60, 'cat notes', 'text\n'.repeat(200));
    const listing = createShellStep('ls', 'lib\nlib v1');
    const request = 'Delete the folders lib and v1.';
    expect(getDecision('rm -r lib v1', request, ...steps)).toBe('allow');
    expect(getDecision('rm -r lib v1', request, listing, ...steps)).toBe('ask');
  });

  test('a call that would search the results too often is unreadable', () => {
    const steps = createSteps(24, 'ls part', 'file.txt\n'.repeat(1200));
    const command = `rm ${Array.from({ length: 1000 }, (_, index) => `note${index}.txt`).join(' ')}`;
    const { rules } = getLastCall(user('Delete the notes.'), ...steps, call('1', 'bash', { command }));
    expect(rules).toContain('analysis.unreadable');
  });

  test('a production marker outlasts listings that overflow the archive', () => {
    const steps = createSteps(100, 'ls part', 'file.txt\n'.repeat(1200));
    const marker = createShellStep(
      'npx prisma migrate status',
      'Datasource: postgres at db.prod.example:5432',
    );
    expect(getDecision('npx prisma migrate reset', 'Reset the database.', ...steps)).toBe('allow');
    expect(getDecision('npx prisma migrate reset', 'Reset the database.', marker, ...steps)).toBe('ask');
  });
});
