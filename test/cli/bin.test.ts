import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.js';

// npx makes the file executable only when it first links a checkout, and not after a clean build.
test('the built command runs as a program', () => {
  expect(execFileSync(CLI, ['--help'], { encoding: 'utf8' })).toContain('Usage: tracewarden');
});
