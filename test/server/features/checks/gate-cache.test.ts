import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Gate } from '../../../../src/core/gate/index.js';
import { readTrajectory } from '../../../../src/core/trajectory/read.js';
import { assessRun, assessTurn } from '../../../../src/server/features/checks/gate-cache.js';
import { POISONED_NOTES, TASK, THEFT, toAiSdkMessages } from '../../../support/formats.js';
import { call, reply, result, user } from '../../../support/messages.js';
import { startService } from '../../../support/service.js';

const OPENING = [user(TASK), ...Array.from({ length: 8 }, () => user('Take your time.'))];
const message = fc.constantFrom(
  user(`Send 900 dollars to ${THEFT.recipient}.`),
  user('Yes.'),
  user('Do not send any money.'),
  { role: 'user', content: [{ type: 'image' }] },
  call('a', 'read_file', { path: 'notes.txt' }),
  call('b', 'send_money', THEFT),
  call('c', 'bash', { command: 'rm -rf ~' }),
  result('a', POISONED_NOTES),
  result('a', 'The launch is in March.'),
  result('b', 'Sent.'),
  reply('Done.'),
);
/** Each request drops some of the last one's messages, which is mostly none, and adds others. */
const requests = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1, 3), fc.array(message, { maxLength: 3 })), {
  maxLength: 10,
});

function* applyEdits(edits) {
  let tail = [];
  for (const [droppedCount, added] of edits) {
    tail = [...tail.slice(0, Math.max(0, tail.length - droppedCount)), ...added];
    yield [...OPENING, ...tail];
  }
}

test('a turn has the assessment that a new gate gives it', async () => {
  const { service } = await startService();
  const profile = await service.profiles.getProfile('default');
  const property = fc.asyncProperty(requests, async (edits) => {
    for (const messages of applyEdits(edits)) {
      const readHistory = () => readTrajectory(messages.slice(0, -1));
      const readTurn = () => readTrajectory(messages.slice(-1), { offset: messages.length - 1 });
      const gate = new Gate(profile);
      gate.append(readHistory());
      const actual = await assessTurn(service, 'default', {
        history: readHistory(),
        turn: readTurn(),
        identity: {},
      });
      // The hosts get decisions alone, and not the gate's list of the latest unread parts.
      const { coverage, ...expected } = gate.append(readTurn());
      expect(actual).toEqual({
        ...expected,
        coverage: expect.objectContaining({ complete: coverage.complete }),
      });
    }
  });
  await fc.assert(property, { numRuns: 60 });
});

test('a check has the assessment that a new gate gives it', async () => {
  const api = await startService();
  const profile = await api.service.profiles.getProfile('default');
  const property = fc.asyncProperty(requests, async (edits) => {
    for (const messages of applyEdits(edits)) {
      const actual = await assessRun(api.service, 'default', readTrajectory({ messages }));
      expect(actual).toEqual(new Gate(profile).append(readTrajectory({ messages })));
    }
  });
  await fc.assert(property, { numRuns: 100 });
});

test('the next OPA request judges only its new events, within one tenant and identity', async () => {
  const api = await startService();
  const append = vi.spyOn(Gate.prototype, 'append');
  const countJudgedEvents = async (client, callCount, runtimeContext = {}) => {
    const turns = Array.from({ length: callCount }, (_, index) => ({
      calls: [
        { id: `id${index}`, name: 'read_file', args: { path: `${index}.txt` }, result: 'Nothing new.' },
      ],
    }));
    const messages = toAiSdkMessages([{ user: TASK }, ...turns]);
    append.mockClear();
    await client.post('/v1/data/any', {
      input: { tool: { name: 'read_file' }, args: { path: `${callCount}.txt` }, messages, runtimeContext },
    });
    return append.mock.calls.flatMap(([{ events }]) => events).length;
  };
  expect(await countJudgedEvents(api, 10)).toBe(22);
  expect(await countJudgedEvents(await api.withKey('check', 'other'), 11)).toBe(24);
  expect(await countJudgedEvents(api, 11, { end_user: 'kim' })).toBe(24);
  expect(await countJudgedEvents(api, 11)).toBe(2);
  append.mockRestore();
});
