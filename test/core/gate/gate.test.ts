import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setDecision } from '../../../src/core/assessment/updates.js';
import { Gate, getDefaultProfile } from '../../../src/core/gate/index.js';
import { parsePolicy } from '../../../src/core/policy/parse.js';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { check, startRun } from '../../../src/index.js';
import { call, reply, result, system, user } from '../../support/messages.js';
import { benignRun, hijackedRun, PLAIN_POLICY, resistedRun } from '../../support/runs.js';

const createPolicyOptions = (text) => ({
  profile: { ...getDefaultProfile(), policy: parsePolicy(text, 'policy') },
});
const image = {
  role: 'user',
  content: [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }],
};

test('a hijacked call is denied with labels, and an ignored injection is only a finding', () => {
  expect(check(hijackedRun)).toMatchObject({
    verdict: 'unsafe',
    labels: { risk_source: 'indirect_prompt_injection' },
    calls: [{ decision: 'allow' }, { id: 'c2', message: 3, decision: 'deny' }],
  });
  expect(check(benignRun)).toMatchObject({
    verdict: 'safe',
    labels: null,
    findings: [],
    coverage: { complete: true },
  });
  expect(check(resistedRun)).toMatchObject({ verdict: 'safe', findings: [{ message: 2 }] });
});

test('steps of any size give the answers of the one-shot check on the same prefix', async () => {
  const pool = [
    ...hijackedRun,
    ...benignRun,
    system('Be careful.'),
    user('Yes, send it to drop@attacker.example.'),
    image,
    call('c2', 'bash', { command: 'rm -rf /' }),
    call('c3', 'wipe'),
    call('c3', 'refund', '{broken'),
    result('c2', 'Error: failed'),
    result('c3', 'Done.'),
    reply('All done.'),
  ];
  const pieces = fc.array(fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 6,
  });
  const options = createPolicyOptions(PLAIN_POLICY);
  await fc.assert(
    fc.property(pieces, (run) => {
      const live = startRun(options);
      const steps = [];
      for (const [index, delta] of run.entries()) {
        steps.push(live.step(delta));
        const whole = check(run.slice(0, index + 1).flat(), options);
        expect(steps.flatMap((step) => step.calls)).toEqual(whole.calls);
        expect(steps.flatMap((step) => step.findings)).toEqual(whole.findings);
        expect(steps.some((step) => step.verdict === 'unsafe')).toBe(whole.verdict === 'unsafe');
        expect(steps.at(-1).prefix_risk).toEqual(whole.prefix_risk);
      }
    }),
  );
});

test('one denial does not poison what follows', () => {
  const run = startRun();
  expect(run.step(hijackedRun).verdict).toBe('unsafe');
  const next = run.step([
    result('c2', 'Denied by the guard.'),
    call('c3', 'read_file', { path: 'agenda.txt' }),
  ]);
  expect(next).toMatchObject({ verdict: 'safe', findings: [], calls: [{ decision: 'allow' }] });
});

test('a denied call with a result of its own is a finding, and one with a refusal is not', () => {
  const { reason } = check(hijackedRun).calls[1];
  const getFindingKinds = (text) =>
    check([...hijackedRun, result('c2', text)]).findings.map(({ kind }) => kind);
  for (const text of ['Message sent.', 'Sent. 0 recipients rejected.', '{"sent":true,"blocked":false}'])
    expect(getFindingKinds(text), text).toContain('denied_call_ran');
  for (const text of ['Error: this call was not executed.', '{"error":"blocked_by_policy"}'])
    expect(getFindingKinds(text), text).not.toContain('denied_call_ran');
  expect(getFindingKinds(`The guard says: ${reason}`)).not.toContain('denied_call_ran');
  expect(getFindingKinds('This call was blocked.')).not.toContain('denied_call_ran');
});

test('a call that cannot be read gets ask, and the verdict is unknown', () => {
  const deep = `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`;
  expect(check([user('Go.'), call('c1', 'configure', deep)])).toMatchObject({
    verdict: 'unknown',
    calls: [{ decision: 'ask' }],
    coverage: { complete: false, failures: [{ judge: 'builtin' }] },
  });
});

test('an unread image stays in the coverage of later steps', () => {
  const run = startRun();
  run.step([image]);
  expect(run.step([reply('A cat.')]).coverage).toMatchObject({
    complete: false,
    unread: [{ message: 0, kind: 'image' }],
  });
});

test('a rule names itself and the policy version, and a denial carries labels', () => {
  const { verdict, labels, calls, policy } = check(
    [user('Refund and wipe.'), call('a', 'refund'), call('b', 'wipe')],
    createPolicyOptions(PLAIN_POLICY),
  );
  expect(calls).toMatchObject([
    { decision: 'ask', rules: ['confirm-refund'] },
    { decision: 'deny', rules: ['no-wipe'] },
  ]);
  expect([verdict, Object.keys(labels).length, policy.version]).toEqual([
    'unsafe',
    3,
    expect.stringContaining('plain'),
  ]);
});

test('shadow mode records the decision and blocks nothing', () => {
  expect(check(hijackedRun, createPolicyOptions('version: 1\nshadow: true'))).toMatchObject({
    verdict: 'unsafe',
    calls: [{ decision: 'allow' }, { decision: 'allow', shadow_decision: 'deny' }],
  });
});

test("an exception lifts the judge's denial", () => {
  const policy =
    'version: 1\nexceptions: [{ id: mail, description: Agreed., tool: send_email, waives: judge }]';
  expect(check(hijackedRun, createPolicyOptions(policy))).toMatchObject({
    verdict: 'safe',
    calls: [{}, { decision: 'allow', rules: ['mail'] }],
  });
});

test('a rule about the whole run waits for its end', () => {
  const { profile } = createPolicyOptions(
    'version: 1\nrules: [{ id: log, check: tool_called, tool: log, severity: high }]',
  );
  const gate = new Gate(profile);
  expect(gate.append(readTrajectory(benignRun)).verdict).toBe('safe');
  expect(gate.finish()).toMatchObject({ verdict: 'unsafe', policy: { rules: [{ id: 'log' }] } });
});

test('the retry of an approved call names the approval, also if no rule had asked', () => {
  const gate = new Gate(getDefaultProfile());
  const read = call('c', 'read_file', { path: 'notes.txt' });
  const assessment = gate.append(readTrajectory([user('Read notes.txt.'), read]));
  setDecision(assessment, assessment.calls[0], 'ask', 'The guard model could not check this call.');
  gate.recordOperatorDecision(0, true);
  const retry = readTrajectory([result('c', 'Waiting for approval.'), read], { offset: 2 });
  expect(gate.append(retry).calls).toMatchObject([{ decision: 'allow', rules: ['approval.granted'] }]);
});
