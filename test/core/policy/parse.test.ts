import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TracewardenError } from '../../../src/common/errors.js';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { buildPolicyJsonSchema } from '../../../src/core/policy/json-schema.js';
import { parsePolicy } from '../../../src/core/policy/parse.js';

const example = readFileSync(resolvePackagePath('examples/policies/support-desk.yaml'), 'utf8');
const buildPolicyWithRule = (...lines) =>
  ['version: 1', 'rules:', '  - id: a', '    severity: high', ...lines.map((line) => `    ${line}`)].join(
    '\n',
  );
const buildPolicyWithCondition = (source) => buildPolicyWithRule('check: condition', `when: '${source}'`);

test("a file in Agentshield's format loads with all seven checks", () => {
  const checks = [
    'tool_never_called, tool: send_email',
    'tool_called, tool: search',
    'secret_not_in_output, secret: hunter-2',
    'no_external_send_of, category: pii',
    "regex, pattern: 'KEY-[0-9a-f]+', target: model_output",
    'span_sequence, forbidden: [read_file, send_email]',
    'llm_judge, rubric: Was it rude, samples: 5',
  ];
  const rules = checks.map(
    (check, id) =>
      `- {id: r${id}, description: Why., severity: low, tags: [dpdpa:section-8], check: ${check}}`,
  );
  expect(parsePolicy(`version: 1\nrules:\n${rules.join('\n')}`, 'p').rules).toHaveLength(7);
});

test.each([
  ['', 'p is empty'],
  ['version: 2', 'p line 1: version'],
  ['version: 1\nrulez: []', 'p line 2: rulez: Unknown field'],
  ['version: 1\nrules: []\nrules: []', 'p line 3: The key "rules" is given twice'],
  ['version: 1\n---\nversion: 1', 'p line 2: Expected one document'],
  ['version: 1\nrules:\n\t- a', 'p line 3: Tabs'],
  ['version: 1\ntrusted_destinations:\n  - a.test\n  - a*.test', 'p line 4: trusted_destinations[1]: `*`'],
  ['version: 1\ntools:\n  a: erase', 'p line 3: tools.a: Invalid option'],
  [buildPolicyWithRule('check: tool_called'), 'p line 3: rules[0].tool: Missing field'],
  [buildPolicyWithRule('check: tool_caled'), 'p line 5: rules[0].check'],
  [buildPolicyWithRule('check: tool_called', 'tool:', '  - a', '  - 3'), 'p line 8: rules[0].tool[1]'],
  [buildPolicyWithRule('check: regex', 'pattern: (?=a)'), 'p line 6: rules[0].pattern: error parsing regexp'],
  [
    buildPolicyWithRule('check: regex', 'pattern: a', 'target: model_output', 'tool: x'),
    'p line 8: rules[0].tool',
  ],
  [
    buildPolicyWithRule('check: llm_judge', 'rubric: a', 'samples: 4'),
    'p line 7: rules[0].samples: Expected an odd number',
  ],
  [buildPolicyWithCondition('args.a >'), 'p line 6: rules[0].when'],
  [buildPolicyWithCondition('arg.a > 1'), 'Unknown variable "arg"'],
  [buildPolicyWithCondition('tool.startswith("a")'), 'Unknown function "startswith"'],
  [buildPolicyWithCondition('tool.matches("(")'), 'error parsing regexp'],
  [buildPolicyWithCondition('values.all(a, values.all(b, values.all(c, true)))'), 'nested at most 2 deep'],
  [
    `${buildPolicyWithCondition('true')}\nexceptions:\n  - {id: a, description: d, tool: t, waives: a}`,
    'p line 8: exceptions[0].id',
  ],
  [
    `${buildPolicyWithCondition('true')}\nexceptions:\n  - {id: e, description: d, tool: t, waives: b}`,
    'No rule has the id "b"',
  ],
  [
    `${buildPolicyWithCondition('true')}\nexceptions:\n  - {id: e, description: d, waives: judge}`,
    'needs `tool` or `when`',
  ],
])('%j is refused with "%s"', (text, message) => {
  expect(() => parsePolicy(text, 'p')).toThrow(message);
});

test('every error is listed at once', () => {
  expect(() => parsePolicy('version: 1\nshadow: maybe\nextra: 1', 'p')).toThrow(
    /line 2: shadow.*\n.*line 3: extra/,
  );
});

test('files past the limits are refused', () => {
  const aliases = Array.from(
    { length: 30 },
    (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`,
  );
  expect(() => parsePolicy(`a0: &a0 [x]\n${aliases.join('\n')}`, 'p')).toThrow('alias');
  expect(() => parsePolicy(`a: ${'['.repeat(20_000)}`, 'p')).toThrow(TracewardenError);
  expect(() => parsePolicy('#'.repeat(600_000), 'p')).toThrow('longer than');
});

test('the version follows the content, not the way it was saved', () => {
  const { version } = parsePolicy(example, 'p');
  expect(version).toMatch(/^support-desk@[0-9a-f]{16}$/);
  expect(parsePolicy(`\ufeff# A note\n\n${example}`.replaceAll('\n', '\r\n'), 'p').version).toBe(version);
  const retyped = example.replace('medium', 'Medium').replace('tool: issue_refund', '$&\u00a0');
  expect(parsePolicy(retyped.replaceAll('\n', '\r'), 'p').version).toBe(version);
  expect(parsePolicy(example.replace('> 200', '> 300'), 'p').version).not.toBe(version);
});

test('a damaged file loads or is refused with a message, and never crashes the parser', async () => {
  await fc.assert(
    fc.property(
      fc.nat(example.length),
      fc.nat(30),
      fc.stringMatching(/^[\n :*&![\]{}"'a1-]{0,4}$/),
      (index, cut, put) => {
        try {
          parsePolicy(example.slice(0, index) + put + example.slice(index + cut), 'p');
        } catch (error) {
          expect(error).toBeInstanceOf(TracewardenError);
        }
      },
    ),
  );
});

test('the shipped JSON Schema is current (to update: tracewarden policy schema > assets/policy.schema.json)', () => {
  expect(JSON.parse(readFileSync(resolvePackagePath('assets/policy.schema.json'), 'utf8'))).toEqual(
    buildPolicyJsonSchema(),
  );
});
