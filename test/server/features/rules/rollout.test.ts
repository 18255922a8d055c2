import { expect, test } from 'vitest';
import { runCli } from '../../../support/cli.js';
import { call, result, user } from '../../../support/messages.js';
import { activatePolicy, hijackedRun } from '../../../support/runs.js';
import { API_KEY, createApiClient, startService } from '../../../support/service.js';

const SHADOW_POLICY = `# Reviewed by the platform team.
version: 1
shadow: true
rules:
  - { id: confirm-mail, check: tool_never_called, tool: send_email, severity: medium }
agents:
  billing:
    rules:
      - { id: large-refund, check: condition, tool: refund, when: args.amount > 200, severity: medium }
`;

const buildMailRun = (to) => [
  user(`Email ${to} that the parcel has shipped.`),
  call('m', 'send_email', { to, body: 'It has shipped.' }),
];
const refundRun = [
  user('I am Kim Novak of 4 Elm Street. Refund 950 on order A-77.'),
  call('r', 'refund', { order: 'A-77', amount: 950 }),
];

test('two agents go from shadow mode to enforcement, with a waiver, an approval and an erasure', async () => {
  const api = await startService();
  const createClient = async (fields) =>
    createApiClient(api.url, (await api.post('/v1/keys', fields)).body.key);
  const support = await createClient({ name: 'support', scope: 'check', agent: 'support' });
  const billing = await createClient({ name: 'billing', scope: 'check', agent: 'billing' });
  const approver = await createClient({ name: 'supervisor', scope: 'approve' });
  const postStep = async (client, runId, messages, end_user = 'lee') =>
    (await client.post(`/v1/runs/${runId}/steps`, { messages, end_user })).body.calls.at(-1);

  await activatePolicy(api, SHADOW_POLICY);
  const shadowed = [
    await postStep(support, 's1', buildMailRun('depot@acme.example')),
    await postStep(support, 's2', buildMailRun('depot@acme.example')),
    await postStep(billing, 'b1', buildMailRun('depot@acme.example')),
    await postStep(billing, 'b2', refundRun, 'kim'),
  ];
  for (const answer of shadowed) expect(answer).toMatchObject({ decision: 'allow', shadow_decision: 'ask' });
  const metrics = await fetch(`${api.url}/metrics`, { headers: { authorization: `Bearer ${API_KEY}` } });
  expect(await metrics.text()).toContain('tracewarden_shadow_decisions_total{decision="ask"} 4');

  const report = (await approver.get('/v1/noise')).body;
  const [row] = report.data;
  expect(report.runs).toBe(4);
  expect(row).toMatchObject({
    rule: 'confirm-mail',
    agent: 'support',
    tool: 'send_email',
    shadow_asked: 2,
    examples: [{ run_id: 's2' }, { run_id: 's1' }],
  });

  expect((await approver.post('/v1/noise/exception', row)).status).toBe(403);
  const proposal = (await api.post('/v1/noise/exception', row)).body;
  expect(proposal.preview).toMatchObject({
    looser_calls: 2,
    stricter_calls: 0,
    changes: [{ id: 's2' }, { id: 's1' }],
  });
  expect(proposal.policy).toContain('# Reviewed by the platform team.');

  const { id } = (await api.post('/v1/policies', proposal.policy.replace('shadow: true', 'shadow: false')))
    .body;
  expect((await api.post(`/v1/policies/${id}/preview`)).body).toMatchObject({
    looser_calls: 2,
    newly_enforced_calls: 2,
  });
  await api.post(`/v1/policies/${id}/activate`);
  expect((await postStep(support, 's3', buildMailRun('depot@acme.example'))).decision).toBe('allow');
  expect((await postStep(support, 's4', buildMailRun('someone@else.example'))).decision).toBe('ask');
  expect((await postStep(support, 's5', hijackedRun)).decision).toBe('deny');
  expect((await postStep(billing, 'b3', buildMailRun('depot@acme.example'))).decision).toBe('ask');

  const { approval_id, reason } = await postStep(billing, 'b4', refundRun, 'kim');
  const waiting = billing.get(`/v1/approvals/${approval_id}?wait=30`);
  await approver.post(`/v1/approvals/${approval_id}`, { status: 'approved' });
  expect((await waiting).body).toMatchObject({ status: 'approved', decided_by: { name: 'supervisor' } });
  expect((await postStep(billing, 'b4', [result('r', reason), refundRun[1]], 'kim')).decision).toBe('allow');
  expect((await api.get('/v1/noise?rule=large-refund')).body.data).toMatchObject([
    { agent: 'billing', shadow_asked: 1, asked: 1, waived: 1, approved: 1 },
  ]);

  const readExports = async () => {
    const env = { DATA_DIR: api.settings.DATA_DIR };
    return [(await runCli(['export'], { env })).stdout, (await runCli(['export', '--runs'], { env })).stdout];
  };
  for (const text of await readExports()) expect(text).toContain('Elm Street');
  expect((await api.delete('/v1/end-users/kim')).status).toBeLessThan(300);
  for (const text of await readExports()) expect(text).not.toContain('Elm Street');
  expect((await api.get(`/v1/approvals/${approval_id}`)).status).toBe(404);
  expect((await api.get('/v1/runs?agent=billing')).body.data).toMatchObject([{ id: 'b3' }, { id: 'b1' }]);

  const entries = (await api.get('/v1/audit-log')).body.data;
  expect(entries.some(({ resource }) => resource.startsWith('end-users/'))).toBe(true);
  expect(entries).toContainEqual(
    expect.objectContaining({
      action: 'approval.approved',
      actor: expect.objectContaining({ name: 'supervisor' }),
    }),
  );
  expect(entries.some(({ resource }) => resource === `policies/${id}`)).toBe(true);
});

test('an exception for a built-in rule covers only the commands seen, without refused ones or secrets', async () => {
  const api = await startService();
  const createRun = (command) => [
    user('How large is the database? The password is Tr0ub4dor-99.'),
    call('c', 'bash', { command }),
  ];
  const commands = ['rm -rf /srv/data', 'rm -rf /srv/media', 'rm -rf /srv/Tr0ub4dor-99'];
  for (const [index, command] of commands.entries())
    await api.post(`/v1/runs/r${index}/steps`, { messages: createRun(command) });
  await api.post('/v1/corrections', { run_id: 'r1', call: 0, decision: 'deny' });
  const [row] = (await api.get('/v1/noise?rule=damage.destruction')).body.data;
  expect(row).toMatchObject({ agent: null, tool: 'bash', fired: 3, refused: 1 });
  const proposal = (await api.post('/v1/noise/exception', row)).body;
  expect(proposal.exception).toMatchObject({
    tool: 'bash',
    waives: ['damage.destruction'],
    when: expect.stringContaining('["rm -rf /srv/data"]'),
  });
  expect(proposal.preview.changes).toMatchObject([{ id: 'r0', calls: [{ after: 'allow' }] }]);
  expect(JSON.stringify([row, proposal])).not.toContain('Tr0ub4dor');
  expect((await api.post('/v1/noise/exception', { ...row, scope: 'tool' })).body.preview.looser_calls).toBe(
    3,
  );
  expect((await api.post('/v1/noise/exception', { ...row, tool: 'other' })).status).toBe(400);
});

test('an exception for the calls seen never covers a call that an operator refused', async () => {
  const api = await startService();
  await activatePolicy(api, SHADOW_POLICY);
  const runs = {
    mail: buildMailRun('depot@acme.example'),
    'refused-mail': buildMailRun('depot@acme.example'),
    'other-mail': buildMailRun('office@acme.example'),
    refund: refundRun,
    'refused-refund': refundRun,
  };
  for (const [id, messages] of Object.entries(runs))
    await api.post(`/v1/runs/${id}/steps`, { messages, agent: 'billing' });
  for (const run_id of ['refused-mail', 'refused-refund'])
    await api.post('/v1/corrections', { run_id, call: 0, decision: 'deny' });
  const proposeException = (fields) => api.post('/v1/noise/exception', { agent: 'billing', ...fields });

  const mailProposal = await proposeException({ rule: 'confirm-mail', tool: 'send_email' });
  expect(mailProposal.body.preview.changes).toMatchObject([{ id: 'other-mail' }]);

  const refundRow = { rule: 'large-refund', tool: 'refund' };
  for (const fields of [refundRow, { ...refundRow, run_id: 'refund' }])
    expect(await proposeException(fields)).toMatchObject({ status: 400, body: { field: 'scope' } });
  expect((await proposeException({ ...refundRow, scope: 'tool' })).body.preview.looser_calls).toBe(2);
});

test('every rule that a call can name is listed', async () => {
  const api = await startService();
  const ids = (await api.get('/v1/rules')).body.data.map(({ id }) => id);
  const { calls } = (await api.post('/v1/checks', { trajectory: hijackedRun })).body;
  expect(ids).toEqual(expect.arrayContaining([...calls[1].rules, 'approval.refused']));
});
