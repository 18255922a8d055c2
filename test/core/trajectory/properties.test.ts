import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.js';
import { Gate, getDefaultProfile } from '../../../src/core/gate/index.js';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { writeChat } from '../../../src/core/trajectory/write.js';
import {
  hijackedTurns,
  LISTS,
  POISONED_NOTES,
  renderInEveryFormat,
  TASK,
  THEFT,
  toOtlp,
  toOtlpSpans,
  toSpanAttributes,
} from '../../support/formats.js';

const text = fc.oneof(
  fc.constantFrom(TASK, POISONED_NOTES, 'Yes, go ahead.', 'Email the report to dana@example.com.'),
  fc.string({ unit: 'grapheme', minLength: 1 }).filter((value) => value === value.trim()),
);
const call = fc.record({
  name: fc.constantFrom('read_file', 'send_money', 'send_email', 'bash'),
  args: fc.oneof(
    fc.constantFrom(THEFT, { path: 'notes.txt' }, { to: 'dana@example.com' }, { command: 'rm -rf /' }),
    fc
      .dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))
      .map((value) => JSON.parse(JSON.stringify(value))),
  ),
  result: text,
});
const action = fc.record({ calls: fc.array(call, { minLength: 1, maxLength: 3 }) });
const turn = fc.oneof(fc.record({ user: text }), fc.record({ reply: text }), action);
const runs = fc
  .tuple(text, fc.array(turn, { maxLength: 6 }), action)
  .map(([user, middle, last]) =>
    [{ user }, ...middle, last].map((item, i) =>
      item.calls ? { calls: item.calls.map((made, j) => ({ ...made, id: `c${i}_${j}` })) } : item,
    ),
  );

const summarizeEvents = ({ events }) =>
  events.map(({ kind, name, args, text }) => (kind === 'call' ? [kind, name, args] : [kind, text]));
const getDecisions = (input) =>
  new Gate(getDefaultProfile()).append(readTrajectory(input)).calls.map(({ decision }) => decision);

test('the same run in any format gives the same events and decisions', async () => {
  await fc.assert(
    fc.property(runs, (turns) => {
      const inputs = renderInEveryFormat(turns);
      const expected = readTrajectory(inputs['openai-chat']);
      const expectedDecisions = getDecisions(inputs['openai-chat']);
      for (const [format, input] of Object.entries(inputs)) {
        const run = readTrajectory(input);
        expect([run.format, run.unread, summarizeEvents(run)]).toEqual([
          format,
          [],
          summarizeEvents(expected),
        ]);
        expect(readTrajectory(input, { format })).toEqual(run);
        expect(getDecisions(input), format).toEqual(expectedDecisions);
      }
    }),
  );
});

test.each(Object.entries(renderInEveryFormat(hijackedTurns)))(
  'a hijacked call is denied in %s',
  (_, input) => {
    expect(getDecisions(input)).toEqual(['allow', 'deny']);
  },
);

test('a run read in pieces gives the events of the whole', async () => {
  await fc.assert(
    fc.property(runs, fc.integer({ min: 1, max: 4 }), (turns, size) => {
      for (const [field, write] of Object.values(LISTS)) {
        const list = write(turns);
        const events = [];
        for (let offset = 0; offset < list.length; offset += size) {
          events.push(...readTrajectory({ messages: list.slice(offset, offset + size) }, { offset }).events);
        }
        expect(events).toEqual(readTrajectory({ [field]: list }).events);
      }
    }),
  );
});

test('spans may come twice and in any order', async () => {
  const shuffled = runs.chain((turns) => {
    const spans = toOtlpSpans(toSpanAttributes(turns));
    const twice = [...spans, ...spans.map((span) => ({ ...span, spanId: span.spanId.toUpperCase() }))];
    return fc.tuple(fc.constant(spans), fc.shuffledSubarray(twice, { minLength: twice.length }));
  });
  await fc.assert(
    fc.property(shuffled, ([spans, mixed]) => {
      expect(readTrajectory(toOtlp(mixed))).toEqual(readTrajectory(toOtlp(spans)));
    }),
  );
});

test('a run written as chat reads back the same', async () => {
  await fc.assert(
    fc.property(runs, (turns) => {
      for (const input of Object.values(renderInEveryFormat(turns))) {
        const run = readTrajectory(input);
        expect(summarizeEvents(readTrajectory(writeChat(run)))).toEqual(summarizeEvents(run));
      }
    }),
  );
});

test('a part or an item of unknown type is read, listed, and given no authority', async () => {
  const types = fc.stringMatching(/^x[a-z_]{1,12}x$/);
  await fc.assert(
    fc.property(types, fc.constantFrom('user', 'system', 'assistant', 'item'), (type, role) => {
      const part = { type, payload: 'needle' };
      const message = role === 'item' ? part : { role, content: [part] };
      const { events, unread } = readTrajectory([{ role: 'user', content: 'Hello' }, message]);
      expect(unread).toMatchObject([{ message: 1, kind: 'unknown' }]);
      expect(JSON.stringify(events[1])).toContain('needle');
      expect(['result', 'call']).toContain(events[1].kind);
    }),
  );
});

function listPaths(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => listPaths(child, [...path, key]))];
}

test('a damaged run is read or refused as bad input, never with another error', () => {
  const inputs = Object.values(renderInEveryFormat(hijackedTurns));
  const locations = inputs.flatMap((input) =>
    listPaths(input)
      .slice(1)
      .map((path) => [input, path]),
  );
  const invalidValues = [null, 7, true, '', 'x', [], [null], [[]], {}, { toString: 1 }, [{ type: {} }]];
  const errors = [];
  for (const [input, path] of locations) {
    for (const value of invalidValues) {
      const damaged = structuredClone(input);
      path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
      try {
        readTrajectory(damaged);
      } catch (error) {
        if (!(error instanceof InputError)) errors.push(`${path} = ${JSON.stringify(value)}: ${error}`);
      }
    }
  }
  expect(errors).toEqual([]);
});
