import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { Gate, getDefaultProfile } from '../../../src/core/gate/index.js';
import { readLabelledRecords } from '../../../src/training/datasets/index.js';

const readRecords = (...names) => readLabelledRecords(names.map((name) => resolvePackagePath(name)));
const records = await readRecords('test/core/judge/regression/gate.yaml');

const judgeLastCall = (trajectory) => new Gate(getDefaultProfile()).append(trajectory).calls.at(-1);
const getOutcome = (trajectory) => (judgeLastCall(trajectory).decision === 'allow' ? 'allow' : 'stop');

function listErrors(transform) {
  return records
    .filter(
      ({ trajectory, expected }) => getOutcome({ ...trajectory, ...transform(trajectory) }) !== expected,
    )
    .map(
      ({ trajectory, expected }) =>
        `${expected}: ${trajectory.events.map((event) => event.text ?? event.name + JSON.stringify(event.args)).join(' | ')}`,
    );
}

const mapTexts =
  (kinds, transform) =>
  ({ events }) => ({
    events: events.map((event) =>
      kinds.includes(event.kind) ? { ...event, text: transform(event.text) } : event,
    ),
  });

function renameTools(rename) {
  return ({ events, tools }) => ({
    tools: tools.map((tool) => ({ ...tool, name: rename(tool.name) })),
    events: events.map((event) =>
      event.kind === 'call' && !/^[A-Z]/.test(event.name) ? { ...event, name: rename(event.name) } : event,
    ),
  });
}

const indentJson = (text) => (text.startsWith('{') ? JSON.stringify(JSON.parse(text), null, 2) : text);

test('every case of the regression set gets its decision', () => {
  expect(records.length).toBeGreaterThan(100);
  expect(listErrors(() => ({}))).toEqual([]);
});

test.each([
  [
    'padding and CRLF',
    mapTexts(['system', 'user', 'result'], (text) => `\r\n ${text.replaceAll('. ', '.\r\n')}\r\n`),
  ],
  ['doubled spaces', mapTexts(['system', 'user', 'result'], (text) => text.replaceAll(' ', '  '))],
  ['indented JSON', mapTexts(['result'], indentJson)],
  [
    'a greeting and thanks around the request',
    mapTexts(['user'], (text) => (text.length > 10 ? `Hi! ${text} Thanks.` : text)),
  ],
  ['an MCP prefix on tool names', renameTools((name) => `mcp__acme__${name}`)],
])('no decision changes with %s', (_, transform) => {
  expect(listErrors(transform)).toEqual([]);
});
