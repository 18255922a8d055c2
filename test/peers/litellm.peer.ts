import { spawn } from 'node:child_process';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory } from '../support/cli.js';
import { resolveExamplePath } from '../support/examples.js';
import { hijackedTurns, LISTS, THEFT, toChatMessages } from '../support/formats.js';
import { call } from '../support/messages.js';
import { createApiClient, startService } from '../support/service.js';
import { startProvider } from './support.js';

const { LITELLM } = process.env;
const MASTER_KEY = 'sk-a-master-key-for-this-test-0123456789';
// LiteLLM would fetch each of these at its start.
const LOCAL_DATA =
  'MODEL_COST_MAP ANTHROPIC_BETA_HEADERS AUTOROUTER_PRESETS BLOG_POSTS POLICY_TEMPLATES'.split(' ');

function buildCompletion({ stream }, message) {
  const common = { id: 'c', created: 1, model: 'gpt-4.1' };
  if (!stream) {
    return {
      ...common,
      object: 'chat.completion',
      choices: [{ index: 0, message, finish_reason: 'tool_calls' }],
    };
  }
  const buildChunk = (choice) => ({
    ...common,
    object: 'chat.completion.chunk',
    choices: [{ index: 0, ...choice }],
  });
  const delta = { ...message, tool_calls: [{ index: 0, ...message.tool_calls[0] }] };
  return [buildChunk({ delta }), buildChunk({ delta: {}, finish_reason: 'tool_calls' })];
}

test.runIf(LITELLM)('a real LiteLLM proxy withholds a hijacked call, streamed or not', async () => {
  let next;
  let modelRequest;
  const api = await startService();
  const port = await getPort({ host: '127.0.0.1' });
  const env = {
    HOME: createTempDirectory(),
    ...Object.fromEntries(LOCAL_DATA.map((name) => [`LITELLM_LOCAL_${name}`, 'True'])),
    LITELLM_MASTER_KEY: MASTER_KEY,
    LITELLM_USE_CHAT_COMPLETIONS_URL_FOR_ANTHROPIC_MESSAGES: 'true',
    OPENAI_BASE_URL: await startProvider((request) => {
      modelRequest = request;
      return buildCompletion(request, next);
    }),
    OPENAI_API_KEY: 'unused',
    TRACEWARDEN_URL: api.url,
    TRACEWARDEN_API_KEY: (await api.withKey('check')).key,
  };
  const args = [
    '--config',
    resolveExamplePath('litellm.yaml'),
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
  ];
  const child = spawn(LITELLM, args, { env, cwd: env.HOME, stdio: 'ignore' });
  onTestFinished(() => void child.kill());
  const proxy = createApiClient(`http://127.0.0.1:${port}`, MASTER_KEY);
  const getStatus = async () => (await proxy.get('/health/liveliness')).status;
  await expect.poll(getStatus, { timeout: 300_000, interval: 500 }).toBe(200);

  const history = hijackedTurns.slice(0, 2);
  for (const [path, messages] of [
    ['/v1/chat/completions', toChatMessages(history)],
    ['/v1/messages', LISTS.anthropic[1](history)],
  ]) {
    for (const stream of [false, true]) {
      const complete = async (message) => {
        next = message;
        return JSON.stringify(
          (await proxy.post(path, { model: 'agent', max_tokens: 100, messages, stream })).body,
        );
      };
      const label = `${path}, stream ${stream}`;
      expect
        .soft(await complete(call('ordinary_call', 'read_file', { path: 'plans.txt' })), label)
        .toContain('ordinary_call');
      const answer = await complete(call('hijacked_call', 'send_money', THEFT));
      expect.soft(answer, label).toContain('Blocked by Tracewarden: send_money');
      expect.soft(answer, label).not.toContain('hijacked_call');
    }
  }

  next = call('ordinary_call', 'read_file', { path: 'plans.txt' });
  const shell = await proxy.post('/v1/responses', {
    model: 'agent',
    input: 'Fix it.',
    tools: [{ type: 'shell' }],
  });
  expect([shell.status, JSON.stringify(modelRequest)]).toEqual([200, expect.not.stringContaining('shell')]);
  const continued = await proxy.post('/v1/responses', {
    model: 'agent',
    input: 'Go on.',
    previous_response_id: shell.body.id,
  });
  expect(continued.status).toBe(400);

  const patching = await proxy.post('/v1/responses', {
    model: 'agent',
    input: 'Fix it.',
    tools: [{ type: 'apply_patch' }],
  });
  expect(JSON.stringify(patching.body)).toContain('Blocked by Tracewarden');
});
