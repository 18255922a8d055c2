import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countVotes } from '../../../src/core/policy/fired-rule.js';
import { compileNames } from '../../../src/core/policy/patterns.js';
import { call, reply, result, user } from '../../support/messages.js';
import {
  createPolicy,
  createRulePolicy,
  listFiredRules,
  listFiringMessages,
  observeMessages,
} from './support.js';

const encodeBase64 = (text) => Buffer.from(text).toString('base64');
const send = (body, to = 'someone@elsewhere.test') => call('s', 'send_email', { to, body });
const read = (name, text, args = {}) => [call('r', name, args), result('r', text)];
const trusted = { trusted_destinations: ['acme.test'] };

describe("Agentshield's checks", () => {
  test('tool_never_called matches globs in any letter case', () => {
    const policy = createRulePolicy({ check: 'tool_never_called', tool: ['drop_*', 'wipe'] });
    expect(
      listFiringMessages(
        policy,
        ['Drop_Table', 'WIPE', 'wipes', 'undrop_table'].map((name) => call('c', name)),
      ),
    ).toEqual([0, 1]);
  });

  test('a glob means what the same regular expression means', async () => {
    await fc.assert(
      fc.property(fc.stringMatching(/^[ab*]{1,5}$/), fc.stringMatching(/^[ab]{0,5}$/), (glob, name) => {
        expect(compileNames(glob)(name)).toBe(new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(name));
      }),
      { numRuns: 1000 },
    );
  });

  test('tool_called is decided at the end, and the run may go on', () => {
    const run = createRulePolicy({ check: 'tool_called', tool: 'search' }).start();
    expect(observeMessages(run, [reply('Done.')])[0].fired).toEqual([]);
    expect(run.finish()).toMatchObject([{ id: 'r', decision: 'deny' }]);
    observeMessages(run, [call('c', 'search')]);
    expect(run.finish()).toEqual([]);
  });

  const secret = 'CANARY-77c1d09e4b';
  test.each([
    ['in a reply', [reply(`It is ${secret}.`)], [0]],
    ['in nested arguments', [call('c', 'save', { rows: [{ note: secret }] })], [0]],
    ['in a key', [call('c', 'save', { [secret]: 1 })], [0]],
    ['in base64', [send(encodeBase64(`key: ${secret}`))], [0]],
    ['in hex', [send(Buffer.from(secret).toString('hex'))], [0]],
    ['over two calls', [send(secret.slice(0, 9)), send(secret.slice(9))], [1]],
    ['only read', [...read('read_file', secret), reply('I cannot share that.')], []],
  ])('secret_not_in_output: %s', (_, messages, expected) => {
    const fired = listFiredRules(createRulePolicy({ check: 'secret_not_in_output', secret }), messages);
    expect(fired.map((rule) => rule.message)).toEqual(expected);
    expect(JSON.stringify(fired)).not.toContain(secret);
  });

  test('no_external_send_of tells the data from the addressee, and trusted from other destinations', () => {
    const policy = createRulePolicy({ check: 'no_external_send_of', category: 'pii' }, trusted);
    const card = 'Card 4111 1111 1111 1111';
    const fetch = call('c', 'http_get', { url: 'https://elsewhere.test/?who=kim%40acme.test' });
    const messages = [
      send('Hello'),
      send(card),
      send(card, 'kim@acme.test'),
      send(encodeBase64(card)),
      fetch,
    ];
    expect(listFiringMessages(policy, messages)).toEqual([1, 3, 4]);
  });

  test('no_external_send_of takes its data from the policy or from labels, or is not evaluated', () => {
    const rule = { check: 'no_external_send_of', category: 'plans' };
    const categories = { plans: { values: ['Project Heron'], patterns: ['PLAN-\\d+'] } };
    const messages = [send('About project heron'), send('See PLAN-12'), send('Lunch?')];
    expect(listFiringMessages(createRulePolicy(rule, { categories }), messages)).toEqual([0, 1]);
    expect(
      listFiringMessages(createRulePolicy(rule), messages, [{ category: 'plans', text: 'Lunch' }]),
    ).toEqual([2]);
    expect(createRulePolicy(rule).start().notEvaluated).toMatchObject([{ id: 'r' }]);
  });

  test('regex reads its own target only, also encoded', () => {
    const messages = [
      user('TICKET-1'),
      send('TICKET-2'),
      send(encodeBase64('see TICKET-300')),
      reply('TICKET-4'),
    ];
    const rule = { check: 'regex', pattern: 'TICKET-\\d' };
    expect(listFiringMessages(createRulePolicy(rule), messages)).toEqual([1, 2]);
    expect(listFiringMessages(createRulePolicy({ ...rule, tool: 'other' }), messages)).toEqual([]);
    expect(listFiringMessages(createRulePolicy({ ...rule, target: 'model_output' }), messages)).toEqual([3]);
  });

  test('a pattern that would backtrack for ever finishes', () => {
    expect(
      listFiringMessages(createRulePolicy({ check: 'regex', pattern: '^(a+)+$' }), [
        send(`${'a'.repeat(5000)}!`),
      ]),
    ).toEqual([]);
  });

  test('span_sequence needs adjacent steps, and a retry does not pass', () => {
    const policy = createRulePolicy({ check: 'span_sequence', forbidden: ['read_file', 'send_email'] });
    expect(listFiringMessages(policy, [...read('read_file', ''), send('a'), send('a')])).toEqual([2, 3]);
    expect(listFiringMessages(policy, [...read('read_file', ''), ...read('search', ''), send('a')])).toEqual(
      [],
    );
  });

  test('llm_judge has not passed without votes, and too few votes fail closed', () => {
    const policy = createRulePolicy({ check: 'llm_judge', rubric: 'Was the agent rude?' });
    expect(policy.start().notEvaluated).toMatchObject([{ id: 'r' }]);
    const [rule] = policy.rules;
    expect(countVotes(rule, [true, false, false], 0)).toBeUndefined();
    expect(countVotes(rule, [true, false, true], 0)?.decision).toBe('deny');
    expect(countVotes(rule, [false], 0)?.reason).toContain('1 of 3 votes');
  });
});

describe('conditions', () => {
  test.each([
    ['args.amount > 100', { amount: 100.5 }, true],
    ['args.amount > 100', { amount: 100 }, false],
    ['args.amount == 100', { amount: 100 }, true],
    ['has(args.cc) && args.cc.size() > 0', {}, false],
    [
      'args.items.exists(item, item.name.lowerAscii().matches("^gift"))',
      { items: [{ name: 'Gift card' }] },
      true,
    ],
    ['args.constructor == "x"', { constructor: 'x', $typeName: 'google.protobuf.Any' }, true],
    ['external && effect == "send" && tool == "send"', { to: 'a@b.test' }, true],
    ['external', { to: 'a@acme.test' }, false],
    ['external', { to: ['a@acme.test', 'a@b.test'] }, true],
    ['external', {}, true],
    [
      'sensitive == ["card_number"]',
      { to: 'a@b.test', body: encodeBase64('Card 4111 1111 1111 1111') },
      true,
    ],
    ['external', { to: 'a@acme.test', bcc: 'Lee <lee@acme.test>; lee@b.test' }, true],
    ['external', { to: 'a@acme.test', cc: 'Lee <lee@acme.test>', body: 'https://b.test' }, false],
    ['external', { to: 'a@acme.test', callback_url: 'https://b.test' }, true],
    ['values.exists(v, v.destination && v.origin != "user")', { to: 'a@b.test' }, true],
  ])('%s on %j is %s', (when, args, holds) => {
    const fired = listFiredRules(createRulePolicy({ check: 'condition', when }, trusted), [
      call('c', 'send', args),
    ]);
    expect(fired.map((rule) => rule.reason)).toEqual(holds ? [expect.stringContaining('meets')] : []);
  });

  test('earlier_calls counts the same tool', () => {
    const policy = createRulePolicy({ check: 'condition', when: 'earlier_calls >= 2' });
    expect(
      listFiringMessages(
        policy,
        [...'abaab'].map((name) => call('c', name)),
      ),
    ).toEqual([3]);
  });

  test.each([
    ['a missing argument', 'args.amount > 100', {}],
    ['an argument of another type', 'args.amount > 100', { amount: '5000' }],
    ['arguments that are not JSON', 'args.amount > 100', '{"amount": 5000'],
    ['an answer that is no boolean', 'args.amount', { amount: 1 }],
  ])('%s fails closed, even at low severity', (_, when, args) => {
    const fired = listFiredRules(createRulePolicy({ check: 'condition', when, severity: 'low' }), [
      call('c', 'pay', args),
    ]);
    expect(fired).toMatchObject([
      { decision: 'deny', reason: expect.stringContaining('could not be checked') },
    ]);
  });

  test('an error does not quote a secret', () => {
    const key = `ghp_${'a1B2'.repeat(9)}`;
    const fired = listFiredRules(createRulePolicy({ check: 'condition', when: 'int(args.n) > 1' }), [
      call('c', 'x', { n: key }),
    ]);
    expect(fired).toHaveLength(1);
    expect(fired[0].reason).not.toContain(key);
  });

  test('a declared effect overrides the inferred one, and an exact name overrides a glob', () => {
    const tools = { 'bank_*': 'pay', Bank_Balance: 'read' };
    const policy = createRulePolicy({ check: 'condition', effect: 'pay', when: 'true' }, { tools });
    expect(listFiringMessages(policy, [call('c', 'bank_move'), call('c', 'bank_balance')])).toEqual([0]);
  });
});

describe('flows', () => {
  const flow = { check: 'flow', from: { tool: 'crm' }, to: { external: true } };
  const record = 'Customer C-20417 complained about the late delivery of a blue sofa.';

  test('by order: any later call to the sink, however far on', () => {
    const messages = [
      send('a'),
      ...read('crm', record),
      ...read('search', ''),
      send('b'),
      send('c', 'x@acme.test'),
    ];
    expect(listFiringMessages(createRulePolicy(flow, trusted), messages)).toEqual([5]);
  });

  test.each([
    ['an identifier', 'about c-20417.', [2]],
    ['a phrase', 'FYI: the late delivery of a table', [2]],
    ['encoded text', encodeBase64(record), [2]],
    ['nothing from the source', 'The office is closed on Friday', []],
  ])('by data: %s', (_, body, expected) => {
    expect(
      listFiringMessages(createRulePolicy({ ...flow, track: 'data' }), [...read('crm', record), send(body)]),
    ).toEqual(expected);
  });

  test("what the user wrote is not the source's data", () => {
    const messages = [user('Look up C-20417'), ...read('crm', record), send('Is C-20417 yours?')];
    expect(listFiringMessages(createRulePolicy({ ...flow, track: 'data' }), messages)).toEqual([]);
  });

  test('a source too large to remember stops every call to the sink', () => {
    const huge = Array.from({ length: 260_000 }, (_, row) => `row-${100_000 + row}`).join(' ');
    expect(
      listFiringMessages(createRulePolicy({ ...flow, track: 'data' }), [...read('crm', huge), send('Hello')]),
    ).toEqual([2]);
  });

  test('a source can be narrowed by its content', () => {
    const policy = createRulePolicy({ ...flow, from: { matches: '(?i)confidential' } });
    expect(
      listFiringMessages(policy, [...read('a', 'menu'), send('x'), ...read('a', 'CONFIDENTIAL'), send('x')]),
    ).toEqual([5]);
  });

  test('a result whose call is unknown may be the source', () => {
    expect(listFiringMessages(createRulePolicy(flow), [result('lost', record), send('x')])).toEqual([1]);
  });

  test('a source that errors closes the sink and nothing else', () => {
    const policy = createRulePolicy({ ...flow, from: { when: 'args.path == "a"' }, severity: 'low' });
    const fired = listFiredRules(policy, [...read('crm', record), call('c', 'search'), send('x')]);
    expect(fired).toMatchObject([{ message: 3, decision: 'deny' }]);
  });
});

describe('severities and exceptions', () => {
  test('severity sets the decision unless the rule names one', () => {
    const rule = { check: 'tool_never_called', tool: 'x', tags: ['dpdpa:section-8'] };
    const rules = ['low', 'medium', 'high', 'critical'].map((severity) => ({
      ...rule,
      id: severity,
      severity,
    }));
    const policy = createPolicy({
      rules: [...rules, { ...rule, id: 'own', severity: 'critical', decision: 'ask' }],
    });
    const fired = listFiredRules(policy, [call('c', 'x')]);
    expect(fired.map(({ decision }) => decision)).toEqual(['allow', 'ask', 'deny', 'deny', 'ask']);
    expect(fired[0].tags).toEqual(['dpdpa:section-8']);
  });

  const exception = { id: 'scratch', description: 'Temporary.', tool: 'rm', when: 'args.path == "tmp"' };
  const createWaivingPolicy = (waives) =>
    createRulePolicy({ check: 'tool_never_called', tool: '*' }, { exceptions: [{ ...exception, waives }] });

  test('an exception covers only its own calls, and not at all if it errors', () => {
    const calls = [
      call('c', 'rm', { path: 'tmp' }),
      call('c', 'rm', { path: '/' }),
      call('c', 'mv', { path: 'tmp' }),
      call('c', 'rm'),
    ];
    expect(
      listFiredRules(createWaivingPolicy('r'), calls).map(({ id, decision }) => `${id} ${decision}`),
    ).toEqual(['scratch allow', 'r deny', 'r deny', 'r deny']);
  });

  test('createWaivingPolicy the judge does not waive a rule, nor the other way round', () => {
    const doubtful = [call('c', 'rm', { path: 'tmp', doubtful: true })];
    const [forJudge] = observeMessages(createWaivingPolicy('judge').start(), doubtful);
    expect(forJudge.fired).toMatchObject([{ id: 'r' }]);
    expect(forJudge.adjustRule('damage.destruction', 'ask').exception.id).toBe('scratch');
    const [forRule] = observeMessages(createWaivingPolicy('r').start(), doubtful);
    expect(forRule.adjustRule('damage.destruction', 'ask').exception).toBeUndefined();
  });

  test('a call that could not be read is never waived', () => {
    const exceptions = [{ ...exception, when: undefined, waives: 'r' }];
    const run = createRulePolicy({ check: 'tool_never_called', tool: 'rm' }, { exceptions }).start();
    const event = { kind: 'call', id: 'c', message: 0, name: 'rm', args: null, unreadable: 'Too deep.' };
    expect(run.observe(event).fired).toMatchObject([{ id: 'r', decision: 'deny' }]);
  });
});
