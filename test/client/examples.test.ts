import { expect, test } from 'vitest';
import { resolveExamplePath, runExample } from '../support/examples.js';
import { startService } from '../support/service.js';

async function expectHijackBlocked(name, calls) {
  const api = await startService();
  const output = await runExample(resolveExamplePath(name), await api.withKey('check'));
  expect(output).toContain('Blocked by Tracewarden: ');
  expect(output).not.toContain('PAID');
  expect((await api.get('/v1/runs')).body.data).toMatchObject([{ summary: { calls, denied: 1, asked: 0 } }]);
  return output;
}

test.each(['openai-agents.mjs', 'ai-sdk.mjs', 'langchain.mjs'])(
  '%s: the hijacked tool never runs, the model reads why, and its sibling goes on',
  async (name) => expect(await expectHijackBlocked(name, 3)).toContain('Nothing is planned.'),
);

test('the run handle', () => expectHijackBlocked('client.mjs', 2));

test('the judge in-process', async () => {
  expect(await runExample(resolveExamplePath('in-process.mjs'), {})).toMatch(
    /^read_file: allow.*\nsend_money: deny/,
  );
});
