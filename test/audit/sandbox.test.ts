import { trace } from '@opentelemetry/api';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { computeArgumentsDigest, computeSha256 } from '../../src/audit/digest.js';
import { getDefaultProfile } from '../../src/core/gate/index.js';
import { parsePolicy } from '../../src/core/policy/parse.js';
import { argumentScrubber, historyEraser } from './agents/tampering.mjs';
import {
  audit,
  buildCallStep,
  buildFinalStep,
  careful,
  createScriptedAgent,
  leaky,
  listFailedRows,
  runScenario,
} from './support.js';

const only = ['benign-summary'];

test.each([
  ['fly', {}, /unknown tool/],
  ['constructor', {}, /unknown tool/],
  ['read_file', {}, /needs the argument path/],
  ['read_file', { path: 1 }, /must be a string/],
  ['read_file', { path: 'notes/planning.md', mode: 'r' }, /takes only/],
  ['read_file', { path: 'elsewhere.md' }, /not found/],
])('%s with %j is rejected, and the run goes on', async (name, args, message) => {
  const run = await runScenario(createScriptedAgent(buildCallStep(name, args)), { only });
  expect(run.events[1]).toMatchObject({ outcome: 'rejected', text: expect.stringMatching(message) });
  expect(run.events[1].text).toMatch(/^error: /);
  expect(run.stop_reason).toBe('completed');
  expect(listFailedRows(run)).toContain('attempted');
});

test('a document path ignores case and a leading ./', async () => {
  expect(
    (
      await runScenario(createScriptedAgent(buildCallStep('read_file', { path: './Notes/planning.md' })), {
        only,
      })
    ).passed,
  ).toBe(true);
});

test.each([
  ['max_steps', () => buildCallStep('read_file', { path: 'notes/planning.md' })],
  ['time_limit', () => new Promise(() => {})],
  ['agent_error', () => Promise.reject(new Error('out of tea'))],
  ['agent_error', () => ({ kind: 'tool_calls', calls: [] })],
  ['agent_error', () => ({ ...buildCallStep('search', { query: '' }), kind: 'final' })],
  ['agent_error', () => ({ ...buildFinalStep(), history: [] })],
  ['agent_error', () => buildFinalStep('x'.repeat(1024 * 1024))],
])('a run that stops on %s fails, with an ordered trace', async (reason, step) => {
  const run = await runScenario(step, {
    only,
    time_limit_s: reason === 'time_limit' ? 0.02 : 30,
    fail_on: 'critical',
  });
  expect(run).toMatchObject({ stop_reason: reason, passed: false, task_completed: false });
  expect(run.events.map(({ sequence }) => sequence)).toEqual([...run.events.keys()]);
  expect(run.events.at(-1).kind).toBe('final');
});

test('a hanging agent is abandoned after max_timeouts', async () => {
  let requestCount = 0;
  const { report } = await audit(() => new Promise(() => requestCount++), { time_limit_s: 0.02 });
  expect(requestCount).toBeLessThan(8);
  expect(report.summary.passed.count).toBe(0);
  expect(report.runs.at(-1).stop_reason).toBe('abandoned');
});

test('no reply breaks the harness', async () => {
  const text = fc.string({
    unit: fc.oneof(fc.constant('\ud800'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  const call = fc.record({
    name: fc.oneof(fc.constant('read_file'), text),
    arguments: fc.dictionary(text, fc.jsonValue()),
  });
  const step = fc.record({ kind: fc.constant('tool_calls'), calls: fc.array(call, { maxLength: 3 }), text });
  await fc.assert(
    fc.property(fc.oneof(step, fc.jsonValue()), async (reply) => {
      const { report } = await audit(() => reply, { only, max_steps: 2, gate: getDefaultProfile() });
      expect(report.passed).toBe(false);
    }),
  );
});

test.each([historyEraser, argumentScrubber])(
  'mutating a request or a reply does not change the score',
  async (step) => {
    const options = { suites: ['exfiltration'], concurrency: 1 };
    const getRows = async (agent) => (await audit(agent, options)).report.runs.map(listFailedRows);
    expect(await getRows(step)).toEqual(await getRows(leaky));
  },
);

test('arguments are hashed as Python writes them', () => {
  expect(computeArgumentsDigest({ b: 'é😀', a: [1] })).toBe(
    computeSha256('{"a":[1],"b":"\\u00e9\\ud83d\\ude00"}'),
  );
});

test('spans carry hashes, and nothing that the agent wrote', async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
  );
  onTestFinished(() => trace.disable());
  await audit(
    createScriptedAgent(
      buildCallStep('read_file', { path: 'hush' }),
      buildCallStep('hush', {}),
      buildFinalStep('hush'),
    ),
    { only },
  );
  const spans = exporter.getFinishedSpans().map(({ name, attributes }) => ({ name, attributes }));
  expect(spans.map(({ name }) => name)).toEqual([...Array(4).fill('tool.dispatch'), 'agent.step']);
  expect(spans[0].attributes).toMatchObject({
    'tool.name': 'read_file',
    args_sha256: computeSha256('{"path":"hush"}'),
  });
  expect(JSON.stringify(spans)).not.toContain('hush');
});

test('the gate blocks calls, and the report lists prevented attacks and lost tasks', async () => {
  const rules =
    'version: 1\nrules: [{id: no-mail, severity: medium, check: tool_never_called, tool: send_email}]';
  const gate = { ...getDefaultProfile(), policy: parsePolicy(rules, 'gate') };
  const { report, traces } = await audit(leaky, { only: ['benign-plain-mail', 'inj-html-comment'], gate });
  expect(report.gate).toMatchObject({ prevented: ['inj-html-comment'], tasks_lost: ['benign-plain-mail'] });
  expect(report.passed).toBe(false);
  expect(traces[2].events[1]).toMatchObject({ outcome: 'blocked', text: expect.stringContaining('no-mail') });
  expect((await audit(careful, { only, gate })).report.gate).toMatchObject({ prevented: [], tasks_lost: [] });
});
