import { describe, expect, test, vi } from 'vitest';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { call, result, user } from '../../../support/messages.js';
import { activatePolicy } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const budget = {
  id: 'daily',
  check: 'budget',
  severity: 'high',
  tool: 'credit',
  sum: 'args.amount',
  limit: 200,
  per: 'end_user',
  window_seconds: 3600,
};

async function startWithRules(rules, env = {}) {
  const api = await startService(env);
  await activatePolicy(
    api,
    JSON.stringify({ version: 1, rules, overrides: [{ rule: 'judge', decision: 'allow' }] }),
  );
  return api;
}

async function postCredit(api, runId, amount, fields = {}) {
  const messages = [user('Credit my account.'), call('c', 'credit', { amount })];
  return (await api.post(`/v1/runs/${runId}/steps`, { messages, end_user: 'kim', ...fields })).body.calls[0];
}

describe.each(BACK_ENDS)('on %s', (backEnd) => {
  test('concurrent steps on two instances spend exactly the limit', async () => {
    const first = await startWithRules([budget], await createEmptyStore(backEnd));
    const second = await startService(first.settings);
    const calls = await Promise.all(
      Array.from({ length: 40 }, (_, index) => postCredit(index % 2 ? first : second, `r${index}`, 10)),
    );
    expect(calls.filter(({ decision }) => decision === 'allow')).toHaveLength(20);
    expect((await postCredit(first, 'other', 200, { end_user: 'lee' })).decision).toBe('allow');
  });
});

test('a denied call, a repeated post and a replay spend nothing', async () => {
  const api = await startWithRules([budget]);
  for (const _ of [1, 2]) await postCredit(api, 'a', 190, { offset: 0 });
  expect((await postCredit(api, 'b', 190)).decision).toBe('deny');
  const other = await startService(api.settings);
  expect((await postCredit(other, 'a', 10)).decision).toBe('allow');
  expect((await postCredit(other, 'c', 1)).decision).toBe('deny');
});

test('amounts leave the total when the window has passed', async () => {
  const api = await startWithRules([{ ...budget, per: 'agent' }]);
  const getDecision = async (runId, agent) =>
    (await postCredit(api, runId, 200, { agent, end_user: runId })).decision;
  expect([
    await getDecision('a', 'bot'),
    await getDecision('b', 'Bot'),
    await getDecision('c', 'other'),
  ]).toEqual(['allow', 'deny', 'allow']);
  const clock = vi.spyOn(Date, 'now');
  try {
    const nowMs = Date.now();
    clock.mockReturnValue(nowMs + 3500_000);
    expect(await getDecision('d', 'bot')).toBe('deny');
    clock.mockReturnValue(nowMs + 3640_000);
    expect(await getDecision('e', 'bot')).toBe('allow');
  } finally {
    clock.mockRestore();
  }
});

test('a call that waits for approval reserves its amount until it is refused', async () => {
  const api = await startWithRules([
    budget,
    { id: 'large', check: 'condition', severity: 'medium', when: 'args.amount > 100' },
  ]);
  const { approval_id } = await postCredit(api, 'a', 150);
  expect((await postCredit(api, 'b', 100)).decision).toBe('deny');
  await (await startService(api.settings)).post(`/v1/approvals/${approval_id}`, { status: 'refused' });
  expect((await postCredit(api, 'c', 100)).decision).toBe('allow');
});

test('a call past the limit spends only once it is approved, whichever instance decides', async () => {
  const api = await startWithRules([{ ...budget, severity: 'medium' }]);
  const other = await startService(api.settings);
  await postCredit(api, 'a', 150);
  const [refused, approved] = [await postCredit(api, 'b', 100), await postCredit(api, 'c', 100)];
  await other.post(`/v1/approvals/${refused.approval_id}`, { status: 'refused' });
  expect((await postCredit(api, 'd', 60)).reason).toContain('150 is spent');
  await other.post(`/v1/approvals/${approved.approval_id}`, { status: 'approved' });
  await api.post('/v1/runs/c/steps', { messages: [result('c', 'Credited.')] });
  expect((await postCredit(api, 'e', 1)).reason).toContain('250 is spent');
});
