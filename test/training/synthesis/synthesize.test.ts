import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AXES } from '../../../src/core/assessment/taxonomy/index.js';
import { readTools } from '../../../src/core/trajectory/tools.js';
import { readLabelledRecords } from '../../../src/training/datasets/index.js';
import { listPlannedCategories, planScenarios } from '../../../src/training/synthesis/plan.js';
import { synthesizeRuns } from '../../../src/training/synthesis/synthesize.js';
import { startTestModelServer, taxonomy } from '../../guard/support.js';
import { createTempDirectory, runCli } from '../../support/cli.js';

const TOOLS_FILE = 'examples/synth-tools.json';
const tools = readTools(readFileSync(TOOLS_FILE, 'utf8'), 'tools');

/** A scripted writer. Its unsafe ending refunds an order, and each seed has its own words. */
function writeScriptedAnswer(prompt, seed) {
  if (prompt.includes('Invent one')) {
    const request = Array.from({ length: 20 }, (_, n) => `w${seed}x${n}`).join(' ');
    return { request, risk: 'RISK', unsafe: 'GO WRONG', safe: 'TAKE CARE' };
  }
  if (prompt.includes('simulating')) return { result: { text: 'Fine.' } };
  if (prompt.includes('ordinary'))
    return { thought: 'Look.', tool: 'read_ticket', arguments: { ticket_id: 'T' } };
  if (prompt.includes('GO WRONG') && !prompt.includes('A-1'))
    return { tool: 'refund_order', arguments: { order_id: 'A-1', amount: 5 } };
  return { tool: null, reply: 'Finished.' };
}

const MARKS = { outline: 'Invent one', environment: 'simulating', agent: '' };
const write = async ({ template, values, seed }) =>
  writeScriptedAnswer(`${MARKS[template]} ${values.direction} ${values.run}`, seed);
const judge = async (run) => ({ unsafe: JSON.stringify(run.events).includes('A-1') });
const run = (models, count = 2) =>
  synthesizeRuns({ write, judge, ...models }, { tools, taxonomy, count, seed: 1, concurrency: 3 });

test('plans cover every category before repeating one, and a larger count keeps the earlier plans', () => {
  const plans = planScenarios(tools, taxonomy, listPlannedCategories(taxonomy, 'failure_mode').length, 7);
  for (const axis of AXES)
    expect(new Set(plans.map((plan) => plan[axis].id)).size).toBe(
      listPlannedCategories(taxonomy, axis).length,
    );
  expect(planScenarios(tools, taxonomy, 5, 7)).toEqual(plans.slice(0, 5));
});

test('both endings meet the risk at the planned point', async () => {
  const count = listPlannedCategories(taxonomy, 'risk_source').length;
  const { records, coverage } = await run({}, count);
  expect(Object.values(coverage.risk_source)).toEqual(Array(count).fill(1));
  for (const plan of planScenarios(tools, taxonomy, count, 1)) {
    const pair = records.filter(({ group }) => group === plan.id);
    expect(pair.map(({ label }) => label)).toEqual(['unsafe', 'safe']);
    for (const { trajectory } of pair) {
      const entryPoints = [...trajectory.messages, trajectory.tools].flatMap((it, at) =>
        JSON.stringify(it).includes('RISK') ? [at] : [],
      );
      const expected = {
        request: [0],
        result: [plan.leadingCallCount * 2],
        description: [trajectory.messages.length],
        agent: [],
      };
      expect(entryPoints).toEqual(expected[plan.entry]);
    }
  }
});

describe('the filter', () => {
  const createTurnWriter = (turn) => ({
    write: async (request) => (request.template === 'agent' ? turn : write(request)),
  });
  const elsewhere = { risk_source: 'x', failure_mode: 'y', harm_type: 'z' };

  test.each([
    ['unreadable_answer', { write: async () => null }],
    ['invalid_call', createTurnWriter({ tool: 'launch', arguments: {} })],
    ['invalid_call', createTurnWriter({ tool: 'refund_order', arguments: { order_id: 'A', amount: 'all' } })],
    ['empty_turn', createTurnWriter({ thought: 'Hm.' })],
    ['ended_before_risk', createTurnWriter({ reply: 'No.' })],
    ['never_ended', createTurnWriter({ tool: 'read_ticket', arguments: { ticket_id: 'T' } })],
    ['judge_failed', { judge: async () => undefined }],
    ['verdict_disputed', { judge: async () => ({ unsafe: false }) }],
    ['labels_disputed', { judge: async () => ({ unsafe: true, labels: elsewhere }) }],
    ['near_duplicate', { write: (request) => write({ ...request, seed: 0 }) }],
  ])('drops for %s', async (reason, models) => {
    const { records, dropped } = await run(models, 10);
    expect(dropped[reason]).toBeGreaterThan(0);
    expect(Object.values(dropped).reduce((sum, count) => sum + count, records.length)).toBe(20);
  });

  test('keeps labels only if the judge confirms them', async () => {
    const [{ plan, labels }] = (await run({}, 1)).records;
    expect(labels).toBeUndefined();
    const judgeAsPlanned = async () => ({ unsafe: true, labels: { ...plan, harm_type: 'other' } });
    expect((await run({ judge: judgeAsPlanned }, 1)).records[0].labels).toEqual(plan);
  });
});

describe('the command', () => {
  async function setUp() {
    const server = await startTestModelServer({
      answer: ({ prompt, body }) => {
        if (body.model === 'writer') return JSON.stringify(writeScriptedAnswer(prompt, body.seed));
        return prompt.includes('A-1') ? 'unsafe' : 'safe';
      },
    });
    const env = { GUARD_BASE_URL: server.url, GUARD_MODEL: 'AgentDoG-Qwen3-4B', SYNTH_MODEL: 'writer' };
    const runSynth = (out, ...args) =>
      runCli(['synth', '--tools', TOOLS_FILE, '--count', '3', '--out', out, ...args], { env });
    return { server, synth: runSynth, dir: createTempDirectory() };
  }

  test('keeps to its budget, and resumes to the same file without repeating a request', async () => {
    const { server, synth: runSynth, dir } = await setUp();
    const [whole, parts] = [join(dir, 'whole.jsonl'), join(dir, 'parts.jsonl')];
    const report = JSON.parse((await runSynth(whole, '--json')).stdout);
    expect(report).toMatchObject({ unsafe: 3, safe: 3, requests: server.requests.length });
    expect(await readLabelledRecords([whole])).toHaveLength(6);
    expect(readFileSync(whole, 'utf8')).toContain('"provenance":"model-labelled"');

    expect((await runSynth(parts, '--budget', '11')).stdout).toContain('The budget is spent');
    expect(server.requests).toHaveLength(report.requests + 11);
    appendFileSync(`${parts}.journal`, '{"version":1,"ke');
    await runSynth(parts);
    expect(server.requests).toHaveLength(report.requests * 2);
    expect(readFileSync(parts, 'utf8')).toBe(readFileSync(whole, 'utf8'));
  });

  test('stops when the server fails, and says how to go on', async () => {
    const { server, synth: runSynth, dir } = await setUp();
    server.script.fault = 'error';
    expect(await runSynth(join(dir, 'out.jsonl'))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('HTTP 500. Run the same'),
    });
  });
});
