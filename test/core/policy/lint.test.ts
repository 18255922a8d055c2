import { expect, test } from 'vitest';
import { parsePolicy, parseStoredPolicy } from '../../../src/core/policy/parse.js';

const createPolicyText = (tool) =>
  `version: 1\nrules:\n  - id: a\n    severity: high\n    check: tool_never_called\n    tool: ${tool}\n`;

test.each([
  'delete_account, drop_table',
  'delete_account drop_table',
  'delete_account|drop_table',
  '“delete_account”',
  '‘delete_account’',
  '\n      -delete_account',
  'delete_.*',
  'delete.*',
  '.*_account',
  '^delete_account$',
  'delete_account()',
  'delete\u200b_account',
  'delete–account',
])('the selector %j is refused with its line, and only flagged in a stored policy', (tool) => {
  expect(() => parsePolicy(createPolicyText(tool), 'p')).toThrow('p line 6: rules[0].tool');
  expect(parseStoredPolicy(createPolicyText(tool), 'p')).toMatchObject({
    rules: [{ id: 'a' }],
    warnings: [expect.stringContaining('line 6')],
  });
});

test.each([
  'delete_account',
  '[a, b]',
  '"*send_email"',
  'mcp__git-hub__*',
  'github.*',
  'files/read',
  'Web Search',
  '删除',
])('the selector %s is accepted', (tool) => {
  expect(parseStoredPolicy(createPolicyText(tool), 'p').warnings).toBeUndefined();
});

test.each([
  ['tools:\n  a, b: read', 'line 3: tools'],
  ['trusted_destinations:\n  - a.test, b.test', 'line 3: trusted_destinations[0]'],
  ['exceptions:\n  - {id: e, description: d, tool: "a; b", waives: judge}', 'line 3: exceptions[0].tool'],
  [
    'agents:\n  bot:\n    rules:\n      - {id: r, severity: low, check: flow, from: {tool: crm_.*}, to: {}}',
    'line 5: agents.bot.rules[0].from.tool',
  ],
  ['agents:\n  "bot*": {}', 'line 3: agents'],
  ['rules:\n  - {id: r, severity: low, check: regex, pattern: “rm -rf”}', 'curly quotes'],
  ['rules:\n  - {id: r, severity: low, check: regex, pattern: "\\brm"}', 'backspace'],
  ['rules:\n  - {id: r, severity: low, check: budget, limit: 1, per: agent}', 'window_seconds'],
  ['overrides:\n  - {rule: damage.destrution, shadow: true}', 'No built-in rule'],
  [
    'agents:\n  a:\n    rules: [{id: r, severity: low, check: tool_called, tool: t}]\n  b:\n    exceptions: [{id: e, description: d, tool: t, waives: r}]',
    'No rule has the id "r"',
  ],
])('%j is refused with "%s"', (text, message) => {
  expect(() => parsePolicy(`version: 1\n${text}`, 'p')).toThrow(message);
});

test('a policy of release 0.1 keeps its version', () => {
  expect(parsePolicy(createPolicyText('wipe'), 'p').version).toBe('policy@1929c06b3e471fc1');
});
