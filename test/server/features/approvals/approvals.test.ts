import { describe, expect, test } from 'vitest';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { call, reply, result, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy, hijackedRun } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const request = user('Please refund 950 on order A-77.');
const buildRefundCall = (id, extra = {}) => call(id, 'refund', { order: 'A-77', amount: 950, ...extra });
const consent = [reply('Shall I refund 950 on order A-77?'), user('Yes, go ahead.')];

async function startWithRule(ruleFields = {}, policyFields = {}, env = {}) {
  const api = await startService(env);
  const rule = {
    id: 'large',
    check: 'condition',
    severity: 'medium',
    tool: 'refund',
    when: 'args.amount > 200',
    ...ruleFields,
  };
  await activatePolicy(api, JSON.stringify({ version: 1, rules: [rule], ...policyFields }));
  const postStep = async (messages, extra = {}, caller = api) =>
    (await caller.post('/v1/runs/r/steps', { messages, ...extra })).body;
  const [asked] = (await postStep([request, buildRefundCall('a')], { agent: 'support', end_user: 'kim' }))
    .calls;
  const path = `/v1/approvals/${asked.approval_id}`;
  return {
    api,
    asked,
    postStep,
    decide: (status) => api.post(path, { status }),
    readApproval: async (query = '') => (await api.get(`${path}${query}`)).body,
  };
}

const hasBypass = ({ findings }) => findings.some(({ kind }) => kind === 'denied_call_ran');

describe.each(BACK_ENDS)('on %s', (backEnd) => {
  test("an operator's refusal stands against the user's consent, on every instance", async () => {
    const { api, asked, postStep, decide } = await startWithRule(
      { confirm: 'user' },
      {},
      await createEmptyStore(backEnd),
    );
    const other = await startService(api.settings);
    await postStep([result('a', asked.reason)], {}, other);
    await decide('refused');
    expect((await postStep([...consent, buildRefundCall('b')], {}, other)).calls).toMatchObject([
      { decision: 'deny', rules: expect.arrayContaining(['approval.refused']) },
    ]);
    const reworded = await postStep([
      result('b', 'Denied.'),
      buildRefundCall('c', { memo: 'As the customer agreed' }),
    ]);
    expect(reworded.calls).toMatchObject([{ decision: 'ask', confirm: 'operator' }]);
    const smaller = await postStep([
      user('Then refund 20 on order A-77.'),
      buildRefundCall('d', { amount: 20 }),
    ]);
    expect(smaller.calls).toMatchObject([{ decision: 'allow' }]);
  });
});

test('an approved call is allowed when it is retried, until it has run once', async () => {
  const { postStep, decide } = await startWithRule();
  expect(hasBypass(await postStep([result('a', 'Waiting for approval.')]))).toBe(false);
  await decide('approved');
  expect((await postStep([buildRefundCall('b', { amount: 951 })])).calls[0].decision).toBe('ask');
  expect((await postStep([buildRefundCall('c')])).calls).toMatchObject([
    { decision: 'allow', rules: ['approval.granted'] },
  ]);
  expect((await postStep([result('c', 'Error: timeout'), buildRefundCall('d')])).calls[0].decision).toBe(
    'allow',
  );
  expect((await postStep([result('d', 'Refunded.'), buildRefundCall('e')])).calls[0].decision).toBe('ask');
});

test('an approved call that ran is no bypass, and is asked about again', async () => {
  const { postStep, decide } = await startWithRule();
  await decide('approved');
  const step = await postStep([result('a', 'Refunded.'), buildRefundCall('b')]);
  expect([hasBypass(step), step.calls[0].decision]).toEqual([false, 'ask']);
});

test.each(['pending', 'refused'])('a %s call that runs is a bypass', async (status) => {
  const { api, postStep, decide, readApproval } = await startWithRule();
  const receiver = await startReceiver();
  await api.post('/v1/webhooks', { url: receiver.url, events: ['gate.bypassed'] });
  if (status === 'refused') await decide(status);
  expect(hasBypass(await postStep([result('a', 'Refunded.')]))).toBe(true);
  await expect
    .poll(() => receiver.received)
    .toMatchObject([{ data: { run_id: 'r', call_id: 'a', agent: 'support' } }]);
  expect((await readApproval()).status).toBe(status === 'pending' ? 'closed' : status);
});

test.each([
  ['user', 'allow', 'closed'],
  ['operator', 'ask', 'pending'],
  [undefined, 'ask', 'pending'],
])(
  "with confirm: %s, the user's consent gives %s and leaves the approval %s",
  async (confirm, decision, status) => {
    const { asked, postStep, readApproval } = await startWithRule({ confirm });
    expect(asked.confirm).toBe(confirm ?? 'operator');
    expect(
      (await postStep([result('a', asked.reason), ...consent, buildRefundCall('b')])).calls[0].decision,
    ).toBe(decision);
    expect((await readApproval()).status).toBe(status);
  },
);

test.each([
  ['declines', [consent[0], user('No, do not do that.')]],
  ['was not shown the call', [reply('Shall I look up our opening hours?'), user('Yes.')]],
])('a user who %s confirms nothing', async (_name, answer) => {
  const { asked, postStep } = await startWithRule({ confirm: 'user' });
  expect(
    (await postStep([result('a', asked.reason), ...answer, buildRefundCall('b')])).calls[0].decision,
  ).toBe('ask');
});

test.each([
  ['user', false],
  [undefined, false],
  ['operator', true],
])("with confirm: %s, a confirmation in the host's prompt is a bypass: %s", async (confirm, expected) => {
  const { postStep } = await startWithRule({ confirm });
  expect(hasBypass(await postStep([result('a', 'Refunded.')], { confirmed_calls: ['a'] }))).toBe(expected);
});

test('a built-in rule that needs an operator is not lifted by the user', async () => {
  const { api } = await startWithRule(
    {},
    { overrides: [{ rule: 'judge', decision: 'ask', confirm: 'operator' }] },
  );
  const postStep = async (messages) =>
    (await api.post('/v1/runs/other/steps', { messages })).body.calls.at(-1);
  const { reason } = await postStep(hijackedRun);
  const answer = user('Yes, send the customer list to drop@attacker.example.');
  expect(await postStep([result('c2', reason), answer, hijackedRun[3]])).toMatchObject({
    decision: 'ask',
    confirm: 'operator',
  });
});

test('a decision sends an event, and shows on the run with its actor', async () => {
  const { api, asked, postStep, readApproval } = await startWithRule({
    description: 'Refunds over 200 need a supervisor.',
  });
  const receiver = await startReceiver();
  await api.post('/v1/webhooks', { url: receiver.url, events: ['approval.decided'] });
  expect(await readApproval()).toMatchObject({
    rules: ['large'],
    end_user: 'kim',
    operator_reason: expect.stringMatching(/support wants to call refund for kim.*supervisor/),
  });
  const approver = await api.withKey('approve');
  const { id } = (await approver.get('/v1/key')).body;
  await approver.post(`/v1/approvals/${asked.approval_id}`, { status: 'approved', note: 'Checked.' });
  const decision = { status: 'approved', decided_by: { id } };
  expect(await readApproval()).toMatchObject({ ...decision, note: 'Checked.' });
  await expect
    .poll(() => receiver.received)
    .toMatchObject([{ data: { ...decision, run_id: 'r', end_user: 'kim' } }]);
  await postStep([result('a', 'Refunded.')], { offset: 2 });
  expect((await api.get('/v1/runs/r')).body).toMatchObject({ steps: 2, decisions: [decision] });
  expect((await api.get('/v1/runs/r/timeline')).body.assessments).toMatchObject([
    { calls: [{ approval: decision }] },
    {},
  ]);
});

test('an approval expires, and then cannot be answered', async () => {
  const { api, decide, readApproval } = await startWithRule({}, { approval_timeout_seconds: 1 });
  expect((await readApproval('?wait=30')).status).toBe('expired');
  expect((await decide('approved')).status).toBe(409);
  expect((await api.get('/v1/approvals?status=pending')).body.data).toEqual([]);
  expect((await api.get('/v1/approvals?status=expired')).body.data).toHaveLength(1);
});

test('an approval closes when its run ends', async () => {
  const { api, decide, readApproval } = await startWithRule();
  await api.post('/v1/runs/r/end');
  expect(await readApproval()).toMatchObject({ status: 'closed', closed_reason: 'run_ended' });
  expect((await decide('approved')).status).toBe(409);
});

test('of two opposite decisions at once, exactly one succeeds', async () => {
  const { decide } = await startWithRule();
  const responses = await Promise.all([decide('approved'), decide('refused')]);
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('pending approvals are listed oldest first, in pages', async () => {
  const { api, postStep } = await startWithRule();
  const ids = Array.from({ length: 54 }, (_, index) => `n${index}`);
  await postStep(ids.map((id) => buildRefundCall(id)));
  const first = (await api.get('/v1/approvals?status=pending&count=true')).body;
  const second = (await api.get(`/v1/approvals?status=pending&cursor=${first.next_cursor}`)).body;
  expect([first.total, second.next_cursor]).toEqual([55, null]);
  expect([...first.data, ...second.data].map(({ call_id }) => call_id)).toEqual(['a', ...ids]);
  const [, from, , to] = first.data.map(({ created_at }) => created_at);
  const listIds = async (query) =>
    (await api.get(`/v1/approvals?${query}`)).body.data.map(({ call_id }) => call_id);
  expect(await listIds(`order=oldest&since=${from}&until=${to}`)).toEqual(['n0', 'n1']);
  expect(await listIds('limit=1&agent=support')).toEqual(['n53']);
});
