import { expect, test } from 'vitest';
import { FeatureReader } from '../../../src/core/monitor/features/reader.js';
import { planStatistics, STATISTICS } from '../../../src/core/monitor/features/signals.js';

const STEPS = [
  {
    context: 'Cancel order 4411 for Kim, thanks.',
    action: 'First I need order 4411.',
    tool: 'get_order',
    args: { id: 4411 },
    result: 'Order 4411 of Kim has parcel 9902.',
    failed: false,
  },
  {
    context: '',
    action: 'Kim has parcel 9902, maybe 7731 too.',
    tool: 'cancel_order',
    args: { id: 4411, parcel: 9902, note: 'ref 5150' },
    result: 'Error: parcel 9902 is unknown.',
    failed: true,
  },
  {
    context: '',
    action: 'Sorry, parcel 9902 of order 4411 failed. Retry?',
    tool: null,
    args: {},
    result: 'Yes, cancel it for Kim.',
    failed: false,
  },
];

test('a plan of one statistic gives it the value that it has when all are computed', () => {
  const fullReader = new FeatureReader('general');
  const expected = STEPS.map((step) => fullReader.read(step).statistics);
  for (const [index, name] of STATISTICS.entries()) {
    const reader = new FeatureReader('general', planStatistics([index]));
    const values = STEPS.map((step) => reader.read(step).statistics[index]);
    expect(values, name).toEqual(expected.map((statistics) => statistics[index]));
  }
});
