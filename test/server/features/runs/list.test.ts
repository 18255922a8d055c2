import { expect, test } from 'vitest';
import { call, reply, result, user } from '../../../support/messages.js';
import { activatePolicy, benignRun, hijackedRun, PLAIN_POLICY } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const postStep = (api, runId, messages, fields = {}) =>
  api.post(`/v1/runs/${runId}/steps`, { messages, ...fields });
const listIds = async (api, query) =>
  (await api.get(`/v1/runs?${query}`)).body.data.map(({ id }) => id).join();

test('a run keeps its identity, which lists and stats filter by', async () => {
  const api = await startService();
  await postStep(api, 'a', benignRun, { agent: 'support', end_user: 'kim', metadata: { plan: 'free' } });
  await postStep(api, 'a', [reply('More.')], { end_user: null, metadata: { region: 'eu' } });
  await postStep(api, 'b', hijackedRun, { agent: 'billing', end_user: 'lee' });
  expect((await api.get('/v1/runs/a')).body).toMatchObject({
    agent: 'support',
    end_user: 'kim',
    metadata: { plan: 'free', region: 'eu' },
  });
  expect((await postStep(api, 'a', [reply('Hi.')], { end_user: 'lee' })).body).toMatchObject({
    status: 409,
    field: 'end_user',
  });
  expect([await listIds(api, 'agent=billing'), await listIds(api, 'end_user=kim')]).toEqual(['b', 'a']);
  const readStats = async (query) => (await api.get(`/v1/stats?buckets=1&${query}`)).body;
  expect((await readStats('')).agents).toMatchObject([
    { agent: 'billing', unsafe: 1 },
    { agent: 'support', safe: 1 },
  ]);
  for (const query of ['agent=support', 'end_user=kim'])
    expect((await readStats(query)).buckets).toMatchObject([{ safe: 1, unsafe: 0 }]);
});

test("an agent's policy and metadata apply on any instance, also when a later step first names them", async () => {
  const api = await startService();
  const rule = { id: 'free', check: 'condition', severity: 'high', when: 'metadata.plan == "free"' };
  await activatePolicy(api, JSON.stringify({ version: 1, agents: { support: { rules: [rule] } } }));
  await postStep(api, 'a', [user('Read a.txt.')], { metadata: { plan: 'free' } });
  const read = [call('c', 'read_file', { path: 'a.txt' })];
  expect((await postStep(api, 'a', read, { agent: 'support' })).body.calls[0].rules).toEqual(['free']);
  expect((await postStep(await startService(api.settings), 'a', read)).body.calls[0].reason).toContain(
    'meets',
  );
});

test('a key that is bound to an agent supplies it and refuses another', async () => {
  const api = await startService();
  const { key } = (await api.post('/v1/keys', { name: 'support', scope: 'check', agent: 'support' })).body;
  const headers = { authorization: `Bearer ${key}` };
  for (const [path, body] of [
    ['/v1/runs/a/steps', { messages: benignRun }],
    ['/v1/checks', { trajectory: benignRun }],
  ]) {
    expect((await api.post(path, { ...body, agent: 'billing' }, headers)).body).toMatchObject({
      status: 403,
      field: 'agent',
    });
    expect((await api.post(path, body, headers)).body.agent).toBe('support');
  }
});

test('runs are sorted and filtered by latest activity, searched and counted', async () => {
  const api = await startService();
  for (const id of ['ticket-1', 'ticket-12', 'chat']) await postStep(api, id, benignRun);
  const since = new Date(Date.now() + 10).toISOString();
  await expect.poll(() => new Date().toISOString() > since).toBe(true);
  await postStep(api, 'ticket-1', [reply('More.')]);
  expect(await listIds(api, `order=activity&since=${since}`)).toBe('ticket-1');
  expect(await listIds(api, `since=${since}`)).toBe('');
  expect(await listIds(api, 'search=ticket-1')).toBe('ticket-1,ticket-12');
  expect((await api.get('/v1/runs?limit=1&count=true')).body.total).toBe(3);
  expect((await api.get('/v1/runs?search=TICKET&count=true')).body.total).toBe(2);
});

test("a run is found by its 41st tool, by each denial's label and rule, and apart from shadowed ones", async () => {
  const api = await startService();
  const labels = {
    risk_source: 'inherent_agent_failures',
    failure_mode: 'tool_misuse_in_specific_context',
    harm_type: 'reputational_and_interpersonal_harm',
  };
  await activatePolicy(
    api,
    `${PLAIN_POLICY.replace('severity: high', `severity: high, labels: ${JSON.stringify(labels)}`)}agents: { pilot: { shadow: true } }`,
  );
  const reads = Array.from({ length: 45 }, (_, index) => [
    call('c', `Get_item${index}`),
    result('c', 'None.'),
  ]).flat();
  await postStep(api, 'long', [...hijackedRun, result('c2', 'Denied.'), ...reads, call('w', 'wipe')]);
  await postStep(api, 'shadowed', hijackedRun, { agent: 'pilot' });
  for (const query of ['tool=get_ITEM44', `label=${labels.harm_type}`, 'rule=no-wipe', 'decision=deny']) {
    expect(await listIds(api, query), query).toBe('long');
  }
  expect(await listIds(api, 'label=indirect_prompt_injection')).toBe('shadowed,long');
  expect((await api.get('/v1/runs?decision=shadow_deny')).body.data).toMatchObject([
    { id: 'shadowed', summary: { denied: 0, shadow_denied: 1 } },
  ]);
});

test.each(['runs', 'approvals', 'corrections', 'policies', 'stats', 'rules', 'noise'])(
  'an unknown filter on /v1/%s is refused',
  async (path) => {
    const api = await startService();
    expect((await api.get(`/v1/${path}?customer=kim`)).status).toBe(400);
  },
);
