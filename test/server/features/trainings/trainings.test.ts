import { expect, test } from 'vitest';
import { roundNumber } from '../../../../src/core/inference/numeric.js';
import { parseMonitor } from '../../../../src/core/monitor/index.js';
import { readEvents } from '../../../../src/training/monitor/data/runs.js';
import { startService } from '../../../support/service.js';
import { toyConversations } from '../../../training/monitor/toy-runs.js';

async function trained(api, request) {
  const { body } = await api.post('/v1/trainings', request);
  return (await api.get(`/v1/trainings/${body.id}?wait=50`)).body;
}

test("a monitor is trained from the tenant's finished runs, and then scores its steps as it would in a batch", async () => {
  const api = await startService();
  const runs = toyConversations(80);
  for (const { id, messages, success } of runs) {
    await api.post(`/v1/runs/${id}/steps`, { messages });
    await api.post(`/v1/runs/${id}/end`, { outcome: success ? 'success' : 'failure' });
  }
  await api.post('/v1/runs/unfinished/steps', { messages: runs[0].messages });

  const { result } = await trained(api, { name: 'shop', activate: true });
  expect(result).toMatchObject({ active: true, monitor: { name: 'shop', metrics: { runs: 80 } } });

  const file = await fetch(`${api.url}/v1/monitors/${result.monitor_id}/file`, {
    headers: { 'x-api-key': api.key },
  });
  const { messages } = runs.find(({ success }) => !success);
  const batch = parseMonitor(await file.text()).score(readEvents(messages, 'test'));
  const live = new Map();
  for (const message of messages) {
    const { prefix_risk } = (await api.post('/v1/runs/live/steps', { messages: [message] })).body;
    if (prefix_risk) live.set(prefix_risk.step, prefix_risk.risk);
  }
  expect([...live.values()]).toEqual(batch.map(({ risk }) => roundNumber(risk)));

  expect((await trained(api, { max_runs: 12, activate: true })).result.active).toBe(false);
  const other = await trained(await api.withKey('admin', 'other'), {});
  expect(other).toMatchObject({
    status: 'failed',
    error: { message: expect.stringContaining('found 0 successful and 0 failed') },
  });
});

test('training takes an admin key and sound options', async () => {
  const api = await startService({}, { worker: false });
  expect((await (await api.withKey('check')).post('/v1/trainings', {})).status).toBe(403);
  expect((await api.post('/v1/trainings', { budget: 10 })).status).toBe(400);
});
