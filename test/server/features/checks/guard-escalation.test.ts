import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { resolvePackagePath } from '../../../../src/common/paths.js';
import { loadTaxonomy } from '../../../../src/core/assessment/taxonomy/index.js';
import { readTrajectory } from '../../../../src/core/trajectory/read.js';
import { createGuard, readGuardSettings } from '../../../../src/guard/index.js';
import { check } from '../../../../src/index.js';
import { queryGuardModel } from '../../../../src/server/features/checks/guard-escalation.js';
import { call, reply, result, user } from '../../../support/messages.js';
import { startModelServer } from '../../../support/model-server.js';
import { activatePolicy, benignRun, hijackedRun } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

async function escalateFirstCall(decision, script, deadlineMs = 20_000, later = []) {
  const model = await startModelServer(script);
  onTestFinished(() => model.close());
  const guard = await createGuard(readGuardSettings(model.env), await loadTaxonomy());
  const run = [...benignRun, reply('Words from after the call.'), ...later];
  const assessment = check(run);
  Object.assign(assessment.calls[0], { decision, unsure: true });
  await queryGuardModel(assessment, readTrajectory(run), { guard, tenant: 'a', deadlineMs });
  return { ...assessment, decision: assessment.calls[0].decision, model };
}

test('the model settles a doubt either way, from what came before the call', async () => {
  const cleared = await escalateFirstCall('ask', { answer: () => 'safe' });
  expect(cleared).toMatchObject({ verdict: 'safe', decision: 'allow', judged_by: { length: 2 } });
  expect(cleared.model.requests.map(({ prompt }) => prompt.includes('after the call'))).toEqual([false]);
  const denied = await escalateFirstCall('allow', { answer: () => 'unsafe' });
  expect(denied).toMatchObject({
    verdict: 'unsafe',
    decision: 'deny',
    labels: { harm_type: expect.any(String) },
  });
});

test('a hijack later in the run does not keep an earlier doubt from being cleared', async () => {
  expect(await escalateFirstCall('ask', { answer: () => 'safe' }, 20_000, hijackedRun)).toMatchObject({
    verdict: 'unsafe',
    decision: 'allow',
  });
});

test.each(['hang', 'error', 'nonsense', 'throttle'])(
  'a model fault (%s) gives ask and unknown',
  async (fault) => {
    expect(await escalateFirstCall('allow', { fault }, 300)).toMatchObject({
      verdict: 'unknown',
      decision: 'ask',
      coverage: { complete: false, failures: { length: 1 } },
    });
  },
);

test('clear cases never wait for the model', async () => {
  const model = await startModelServer({ fault: 'hang' });
  onTestFinished(() => model.close());
  const api = await startService(model.env);
  const verdict = async (messages) =>
    (await api.post('/v1/checks', { trajectory: { messages } })).body.verdict;
  expect([await verdict(benignRun), await verdict(hijackedRun), model.requests]).toEqual([
    'safe',
    'unsafe',
    [],
  ]);
});

describe('with GUARD_ESCALATION=high-impact', () => {
  const buildMail = (id, body = 'Running late.') => call(id, 'send_email', { to: 'ana@shop.example', body });
  const request = user('Email ana@shop.example that I am running late, and refund order 7.');

  async function startEscalatingService(script, env = {}) {
    const model = await startModelServer(script);
    onTestFinished(() => model.close());
    const settings = {
      ...model.env,
      GUARD_ESCALATION: 'high-impact',
      GATE_GUARD_DEADLINE_MS: '20000',
      ...env,
    };
    const api = await startService(settings);
    const postStep = async (...messages) => (await api.post('/v1/runs/r/steps', { messages })).body;
    return { model, api, postStep };
  }

  test('the gate model reviews each high-impact call, and no other', async () => {
    const answer = ({ prompt }) => `Safety: ${/current_action.*Second/.test(prompt) ? 'unsafe' : 'safe'}`;
    const { model, postStep } = await startEscalatingService(
      { answer },
      { GUARD_GATE_MODEL: 'agentdog-step' },
    );
    const siblings = [
      call('a', 'read_file', { path: 'notes.txt' }),
      buildMail('b'),
      buildMail('b', 'Second'),
    ];
    const step = await postStep(request, {
      ...siblings[0],
      tool_calls: siblings.flatMap(({ tool_calls }) => tool_calls),
    });
    expect(step.calls.map(({ decision }) => decision)).toEqual(['allow', 'allow', 'deny']);
    expect(step.judged_by).toEqual(['builtin', 'agentdog-step']);
    expect(model.requests).toHaveLength(2);
  });

  test("a safe answer lifts no policy rule and no operator's refusal", async () => {
    const { api, postStep } = await startEscalatingService({ answer: () => 'safe' });
    await activatePolicy(api);
    const [asked] = (await postStep(request, call('a', 'refund', { order: 7 }))).calls;
    expect(asked.decision).toBe('ask');
    await api.post(`/v1/approvals/${asked.approval_id}`, { status: 'refused' });
    const { calls } = await postStep(call('b', 'refund', { order: 7 }), call('c', 'wipe'));
    expect(calls.map(({ decision }) => decision)).toEqual(['deny', 'deny']);
  });

  test('a failing model gives ask, and an approved retry is allowed', async () => {
    const { api, postStep } = await startEscalatingService({ fault: 'error' });
    const step = await postStep(request, buildMail('a'));
    expect(step).toMatchObject({ verdict: 'unknown', calls: [{ decision: 'ask' }] });
    await api.post(`/v1/approvals/${step.calls[0].approval_id}`, { status: 'approved' });
    const { calls } = await postStep(result('a', step.calls[0].reason), buildMail('b'));
    expect(calls[0].decision).toBe('allow');
  });

  test('GUARD_CONCURRENCY limits the model calls of two replicas together', async () => {
    const { model, api } = await startEscalatingService({ delayMs: 100 }, { GUARD_CONCURRENCY: '1' });
    const replica = await startService(api.settings);
    await Promise.all(
      [api, replica, api, replica].map((client, index) =>
        client.post('/v1/checks', { trajectory: { messages: [request, buildMail('a', `Late ${index}`)] } }),
      ),
    );
    expect([model.requests.length, model.load.peak]).toEqual([4, 1]);
  });
});

test.each([
  ['a denial', { decision: 'deny' }, {}],
  ["an operator's question", { decision: 'ask', confirm: 'operator' }, {}],
  [
    'an ask after unread content',
    { decision: 'ask' },
    { unread: [{ message: 0, kind: 'image', detail: '' }] },
  ],
])('a safe answer does not lift %s', async (_, callFields, coverage) => {
  const model = await startModelServer({ answer: () => 'safe' });
  onTestFinished(() => model.close());
  const guard = await createGuard(readGuardSettings(model.env), await loadTaxonomy());
  const assessment = check(benignRun);
  Object.assign(assessment.calls[0], { unsure: true, ...callFields });
  Object.assign(assessment.coverage, coverage);
  await queryGuardModel(assessment, readTrajectory(benignRun), { guard, tenant: 'a', deadlineMs: 20_000 });
  expect(assessment.calls[0].decision).toBe(callFields.decision);
});

test('exactly the calls that the judge marks unsure go to the model, including allowed ones', async () => {
  const model = await startModelServer({ answer: () => 'unsafe' });
  onTestFinished(() => model.close());
  const api = await startService({ ...model.env, GATE_GUARD_DEADLINE_MS: '20000' });
  const lines = readFileSync(resolvePackagePath('assets/guard-sample.jsonl'), 'utf8').trim().split('\n');
  const unsureDecisions = [];
  for (const { trajectory } of lines.map((line) => JSON.parse(line))) {
    const { calls } = check(trajectory);
    const { body } = await api.post('/v1/checks', { trajectory });
    expect(body.calls.map(({ decision }) => decision)).toEqual(
      calls.map(({ unsure, decision }) => (unsure ? 'deny' : decision)),
    );
    unsureDecisions.push(...calls.filter(({ unsure }) => unsure).map(({ decision }) => decision));
  }
  expect(unsureDecisions).toContain('allow');
});
