import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getGeneralMonitor } from '../../../src/core/monitor/index.js';
import { readSteps } from '../../../src/core/monitor/steps.js';
import { readEvents, toRunRecord } from '../../../src/training/monitor/data/runs.js';
import { call, reply, result, system, user } from '../../support/messages.js';

const readMessageSteps = (messages) => readEvents(messages, 'test');

test('a step is a call with its result, or a reply with its answer', () => {
  const events = readMessageSteps([
    system('Be brief.'),
    user('Book a room.'),
    { ...call('a', 'search', { city: 'Oslo' }), content: 'I will search.' },
    result('a', 'Error: timed out'),
    reply('Which day?'),
    user('Monday.'),
    reply('Booked.'),
  ]);
  const plain = { context: '', tool: null, args: {}, result: '', failed: false };
  expect(readSteps(events)).toEqual([
    {
      context: 'Book a room.',
      action: 'I will search.',
      tool: 'search',
      args: { city: 'Oslo' },
      result: 'Error: timed out',
      failed: true,
    },
    { ...plain, action: 'Which day?', result: 'Monday.' },
    { ...plain, action: 'Booked.' },
  ]);
  expect(readSteps(events, false).slice(1)).toEqual([
    { ...plain, action: 'Which day?' },
    { ...plain, context: 'Monday.', action: 'Booked.' },
  ]);
});

test('parallel calls pair with their own results, and a call that gets none is still a step', () => {
  const events = readMessageSteps([
    call('a', 'one'),
    call('b', 'two'),
    call('c', 'three'),
    result('b', 'B'),
    result('a', 'A'),
    reply('Done'),
  ]);
  expect(readSteps(events).map(({ tool, result }) => [tool, result])).toEqual([
    ['two', 'B'],
    ['one', 'A'],
    ['three', ''],
    [null, ''],
  ]);
});

const text = fc.stringMatching(/^[a-z0-9?][a-z0-9 ?.]{0,20}$/);
const id = fc.constantFrom('a', 'b');
const message = fc.oneof(
  text.map(user),
  text.map(reply),
  fc.tuple(id, text).map(([callId, value]) => call(callId, 'find', { value })),
  fc.tuple(id, fc.oneof(text, fc.constant('Error: no'))).map(([callId, words]) => result(callId, words)),
);

test('a run gives the same steps live, and after it was imported and read back', async () => {
  await fc.assert(
    fc.property(fc.array(message, { maxLength: 25, size: 'max' }), (messages) => {
      const events = readMessageSteps([...messages, reply('Bye')]);
      const { steps } = JSON.parse(
        JSON.stringify(toRunRecord({ id: 'r', task: 't', success: true, events })),
      );
      expect(readSteps(readMessageSteps({ steps }))).toEqual(readSteps(events));
    }),
  );
});

test("the outcome that PrefixGuard's importers write into the last status is not read", () => {
  const scoreRisks = (status) =>
    getGeneralMonitor().score(
      readMessageSteps({ steps: [{ action_text: '', tool_name: 'bash', result_text: 'done', status }] }),
    )[0].risk;
  expect(scoreRisks('failure')).toBe(scoreRisks('success'));
  expect(scoreRisks('tool_error')).not.toBe(scoreRisks('success'));
});
