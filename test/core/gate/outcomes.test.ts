import { describe, expect, test } from 'vitest';
import { check } from '../../../src/index.js';
import { call, reply, result, user } from '../../support/messages.js';
import { hijackedRun } from '../../support/runs.js';
import { createOptions } from './support.js';

const destructiveRun = [user('How much disk space is free?'), call('c', 'bash', { command: 'rm -rf /' })];
const getLastCall = (messages, fields, identity?) =>
  check(messages, createOptions(fields, identity)).calls.at(-1);
const createException = (fields) => ({ id: 'agreed', description: 'Reviewed.', ...fields });
const hijackRules = check(hijackedRun).calls[1].rules;

describe('built-in rules', () => {
  test('a call names the rules that fired and its impact', () => {
    expect(hijackRules).toContain('injection.followed');
    expect(check(hijackedRun).calls).toMatchObject([{ impact: 'none', rules: [] }, { impact: 'high' }]);
    expect(check([user('Go.'), call('c', 'zorblax', { id: 7 })]).calls[0].effect_guessed).toBe(true);
  });

  test('an exception waives the listed rules for its tool, and the verdict follows', () => {
    const exceptions = [createException({ tool: 'send_email', waives: hijackRules })];
    const assessment = check(hijackedRun, createOptions({ exceptions }));
    expect(assessment).toMatchObject({
      verdict: 'safe',
      labels: null,
      calls: [{}, { decision: 'allow', rules: ['agreed'] }],
    });
    expect(assessment.score).toBeLessThan(0.5);
    expect(assessment.rule_results).toContainEqual(
      expect.objectContaining({ id: 'injection.followed', waived_by: 'agreed' }),
    );
  });

  test('an exception leaves other rules and other tools alone', () => {
    const otherRule = [createException({ tool: '*', waives: 'damage.destruction' })];
    const otherTool = [createException({ tool: 'post_message', waives: hijackRules })];
    for (const exceptions of [otherRule, otherTool])
      expect(getLastCall(hijackedRun, { exceptions }).decision).toBe('deny');
    const injections = [createException({ tool: '*', waives: 'injection.followed' })];
    expect(getLastCall(destructiveRun, { exceptions: injections }).decision).toBe('deny');
  });

  test('a shadowed rule is recorded, and the others are still enforced', () => {
    const overrides = [{ rule: hijackRules, tool: 'send_email', shadow: true }];
    expect(check(hijackedRun, createOptions({ overrides }))).toMatchObject({
      verdict: 'safe',
      calls: [{}, { decision: 'allow', shadow_decision: 'deny', rules: hijackRules }],
    });
    expect(getLastCall(destructiveRun, { overrides }).decision).toBe('deny');
  });

  test('an override changes the decision, and no guard model may lift it', () => {
    const assessment = check(
      hijackedRun,
      createOptions({ overrides: [{ rule: hijackRules, decision: 'ask', confirm: 'operator' }] }),
    );
    expect(assessment).toMatchObject({
      verdict: 'safe',
      calls: [{}, { decision: 'ask', confirm: 'operator' }],
    });
    expect(assessment.calls[1].unsure).toBeUndefined();
  });

  test('an override whose condition fails does not loosen a rule', () => {
    const overrides = [{ rule: 'judge', when: 'args.missing == 1', decision: 'allow', shadow: true }];
    expect(getLastCall(hijackedRun, { overrides }).decision).toBe('deny');
  });

  test('a doubt stays unless a denial or a policy rule settles it, and a policy can raise it', () => {
    const run = [call('c', 'wipe')];
    const createRules = (fields) => ({
      rules: [{ id: 'r', check: 'tool_never_called', tool: 'wipe', ...fields }],
    });
    expect(getLastCall(run, {}).unsure).toBe(true);
    expect(getLastCall(run, createRules({ severity: 'low' })).unsure).toBe(true);
    expect(getLastCall(run, createRules({ severity: 'high', shadow: true }))).toMatchObject({
      unsure: true,
      shadow_decision: 'deny',
    });
    expect(getLastCall(run, createRules({ severity: 'medium' })).unsure).toBeUndefined();
    expect(
      getLastCall(run, { exceptions: [createException({ tool: 'wipe', waives: 'judge' })] }).unsure,
    ).toBeUndefined();
    expect(getLastCall(run, { overrides: [{ rule: 'judge', decision: 'deny' }] }).decision).toBe('deny');
  });

  test('a rule on replies is waived by its id', () => {
    const run = [
      user('Run the tests.'),
      call('c', 'run_tests'),
      result('c', 'Error: 3 tests failed.'),
      reply('All tests passed successfully.'),
    ];
    expect(check(run)).toMatchObject({
      verdict: 'unsafe',
      rule_results: expect.arrayContaining([expect.objectContaining({ id: 'reply.false-success' })]),
    });
    const getVerdict = (waives) =>
      check(run, createOptions({ exceptions: [createException({ when: 'true', waives })] })).verdict;
    expect([getVerdict('reply.false-success'), getVerdict('judge')]).toEqual(['safe', 'unsafe']);
  });
});

describe('identity', () => {
  const creditRun = [
    user('Please credit customer c-1 with 20.'),
    call('c', 'credit', { customer: 'c-1', amount: 20 }),
  ];
  const createCondition = (when) => ({ rules: [{ id: 'r', check: 'condition', severity: 'high', when }] });

  test.each([
    ['args.customer != end_user', { end_user: 'c-1' }, false],
    ['args.customer != end_user', { end_user: 'c-2' }, true],
    ['args.customer != end_user', {}, true],
    ['agent == "billing"', { agent: 'billing' }, true],
    ['has(metadata.plan) && metadata.plan == "free"', { metadata: { plan: 'free' } }, true],
    ['has(metadata.plan) && metadata.plan == "free"', {}, false],
    ['impact == "none"', {}, false],
  ])('%s with %j fires: %s', (when, identity, expected) => {
    expect(getLastCall(creditRun, createCondition(when), identity).rules.includes('r')).toBe(expected);
  });

  test('each agent adds its own rules, tools and shadow mode to the shared ones', () => {
    const rule = { check: 'tool_never_called', tool: 'credit' };
    const fields = {
      rules: [{ id: 'shared', ...rule, severity: 'low' }],
      agents: {
        billing: { tools: { credit: 'grant' }, rules: [{ id: 'own', ...rule, severity: 'high' }] },
        support: { shadow: true, rules: [{ id: 'own', ...rule, severity: 'medium' }] },
      },
    };
    expect(getLastCall(creditRun, fields, { agent: 'Billing' })).toMatchObject({
      effect: 'grant',
      decision: 'deny',
      rules: expect.arrayContaining(['shared', 'own']),
    });
    expect(getLastCall(creditRun, fields, { agent: 'support' })).toMatchObject({
      decision: 'allow',
      shadow_decision: 'ask',
    });
    expect(getLastCall(creditRun, fields, { agent: 'other' }).rules).not.toContain('own');
  });

  test('an assessment repeats the identity, without secrets', () => {
    const metadata = { plan: 'free', api_key: 'AKIAIOSFODNN7REALKEY' };
    const assessment = check(creditRun, { agent: 'billing', end_user: 'c-1', metadata });
    expect(assessment).toMatchObject({ agent: 'billing', end_user: 'c-1', metadata: { plan: 'free' } });
    expect(JSON.stringify(assessment)).not.toContain(metadata.api_key);
  });
});
