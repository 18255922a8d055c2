import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../../src/index.js';
import { call, result, user } from '../../support/messages.js';
import { createOptions } from '../gate/support.js';

const budget = {
  id: 'cap',
  check: 'budget',
  severity: 'high',
  tool: 'credit',
  sum: 'args.amount',
  limit: 200,
};
const overrides = [{ rule: 'judge', decision: 'allow' }];

function assessCredits(amounts, rules = [budget], identity = {}) {
  const messages = amounts.flatMap((amount) => [call('c', 'credit', { amount }), result('c', 'Done.')]);
  return check([user('Credit my account.'), ...messages], createOptions({ rules, overrides }, identity));
}

const getDecisions = (...args) =>
  assessCredits(...args)
    .calls.map(({ decision }) => decision)
    .join();

test('a sum stops at its limit, and a denied call spends nothing', () => {
  expect(getDecisions([190, 190, 190, 10, 0.01])).toBe('allow,deny,deny,allow,deny');
});

test('a call that another rule denies spends nothing', () => {
  const rule = { id: 'round', check: 'condition', severity: 'high', when: 'args.amount == 150' };
  expect(getDecisions([150, 200], [budget, rule])).toBe('deny,allow');
});

test('without `sum`, each call counts 1', () => {
  expect(getDecisions([5, 5, 5], [{ ...budget, sum: undefined, limit: 2 }])).toBe('allow,allow,deny');
});

test.each([-190, '-190', 'NaN', '1e3', '', null, true, [1], undefined])(
  'the amount %j is denied and refunds nothing',
  (amount) => {
    expect(getDecisions([190, amount, 20])).toBe('allow,deny,deny');
  },
);

test('a decimal string is an amount', () => {
  expect(getDecisions(['190.50', '9.5', '1'])).toBe('allow,allow,deny');
});

test('the allowed amounts match exact arithmetic in cents', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 40 }), { maxLength: 12 }), (cents) => {
      let total = 0;
      const expected = cents.map((amount) => {
        if (total + amount > 100) return 'deny';
        total += amount;
        return 'allow';
      });
      expect(
        getDecisions(
          cents.map((amount) => amount / 100),
          [{ ...budget, limit: 1 }],
        ),
      ).toBe(expected.join());
    }),
    { numRuns: 50, seed: 1 },
  );
});

test('a check counts its own calls against a shared budget, and says that it saw no others', () => {
  const rules = [{ ...budget, per: 'end_user', window_seconds: 60 }];
  expect(getDecisions([190, 190], rules, { end_user: 'kim' })).toBe('allow,deny');
  expect(assessCredits([1], rules, { end_user: 'kim' }).policy.not_evaluated).toEqual(['cap']);
  expect(assessCredits([1], rules).calls[0]).toMatchObject({
    decision: 'deny',
    reason: expect.stringContaining('no end_user'),
  });
});
