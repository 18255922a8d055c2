import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { Tracewarden } from '../../src/client/index.js';
import { resolvePackagePath } from '../../src/common/paths.js';
import { startService } from '../support/service.js';

const { cases } = parse(readFileSync(resolvePackagePath('test/client/protocol-cases.yaml'), 'utf8'), {
  maxAliasCount: -1,
});
const RUN_PATH = '/v1/runs/a%2Fb';

const toCamelCase = (options = {}) =>
  Object.fromEntries(
    Object.entries(options).map(([key, value]) => [
      key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]),
  );

async function startProxy(api) {
  const faults = [];
  const storedSteps = new Map();
  const server = createServer(async (request, response) => {
    const fault = faults.shift();
    const body = await text(request);
    if (fault === 'stall') return;
    if (typeof fault === 'number') return response.writeHead(fault).end();
    const key = request.headers['idempotency-key'];
    const headers = key ? { 'idempotency-key': key } : {};
    const answer = await (body ? api.post(request.url, body, headers) : api.get(request.url));
    if (key && answer.status === 200) storedSteps.set(key, body);
    if (fault === 'drop_response') return response.destroy();
    response.writeHead(answer.status).end(JSON.stringify(answer.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, faults, storedSteps };
}

async function answerApproval(api, callId, status) {
  const findApproval = async () =>
    (await api.get('/v1/approvals')).body.data.find((item) => item.call_id === callId);
  await expect.poll(findApproval).toBeDefined();
  expect((await api.post(`/v1/approvals/${(await findApproval()).id}`, { status })).status).toBe(200);
}

async function authorizeCall(api, run, { authorize: call, confirm, operator }) {
  const answerAsOperator = () => operator && answerApproval(api, call.id, operator);
  if (confirm === undefined) return (await Promise.all([run.authorize(call), answerAsOperator()]))[0];
  return run.authorize(call, {
    async confirm() {
      await answerAsOperator();
      return confirm;
    },
  });
}

test.each(cases.map((item) => [item.name, item]))('%s', async (_, { options, steps }) => {
  const api = await startService({ POLICY_FILE: resolvePackagePath('test/client/policy.yaml') });
  const proxy = await startProxy(api);
  const client = new Tracewarden({ url: proxy.url, apiKey: api.key, ...toCamelCase(options) });
  const handles = {};
  for (const step of steps) {
    const { handle = 'a', open = {} } = step;
    handles[handle] ??= client.run('a/b', { ...toCamelCase(open), offset: handles[open.offset]?.offset });
    const run = handles[handle];
    if (step.record) run.record(step.record);
    else if (step.faults) proxy.faults.push(...step.faults);
    else if (step.end) await run.end(step.end);
    else if (step.stored) expect((await api.get(RUN_PATH)).body).toMatchObject(step.stored);
    else if ('keep_steps' in step) {
      expect((await api.delete(RUN_PATH)).status).toBe(204);
      for (const [key, body] of [...proxy.storedSteps].slice(0, step.keep_steps))
        await api.post(`${RUN_PATH}/steps`, body, { 'idempotency-key': key });
    } else if (!step.open) {
      const ruling = await (step.reply ? run.authorizeReply(step.reply) : authorizeCall(api, run, step));
      const expected = { ...step.expect, reason: expect.stringContaining(step.expect.reason ?? '') };
      expect({ ...ruling, status: ruling.error?.status }).toMatchObject(expected);
    }
  }
});
