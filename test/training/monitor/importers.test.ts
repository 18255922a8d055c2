import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { inspectData } from '../../../src/training/monitor/data/inspect.js';
import { toRunRecord } from '../../../src/training/monitor/data/runs.js';
import { splitTasks } from '../../../src/training/monitor/data/split.js';
import { importRuns } from '../../../src/training/monitor/importers/index.js';
import { createTempDirectory } from '../../support/cli.js';
import { reply, user } from '../../support/messages.js';
import { toyRuns } from './toy-runs.js';

const toJsonLines = (...values) => values.map((value) => JSON.stringify(value)).join('\n');

function writeFiles(files) {
  const directory = createTempDirectory();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return directory;
}

async function importRecords(source, path, outcome?) {
  const out = join(createTempDirectory(), 'runs.jsonl');
  const summary = await importRuns({ source, paths: [path], out, outcome });
  const records = readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...summary, records };
}

/** The sources contain one run twice, first as a success and then as a failure. */
function importPairSteps([first, second]) {
  expect([first.final_success, second.final_success]).toEqual([true, false]);
  expect(second.steps).toEqual(first.steps);
  return first.steps.map(({ context, action_text, tool_name, result_text, status }) => [
    context,
    action_text,
    tool_name,
    result_text,
    status,
  ]);
}

test("τ²-bench: neither the reward, the user's scenario nor the user's own calls reach the steps", async () => {
  const messages = [
    reply('Hi!'),
    {
      role: 'user',
      content: null,
      tool_calls: [{ id: 'u', name: 'check_phone', arguments: {}, requestor: 'user' }],
    },
    { role: 'tool', id: 'u', content: 'No signal', requestor: 'user' },
    user('No signal here.'),
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: 'a', name: 'get_line', arguments: { id: 1 }, requestor: 'assistant' }],
    },
    { role: 'tool', id: 'a', content: 'Not found', requestor: 'assistant', error: true },
  ];
  const simulations = [{ reward: 1 }, { reward: 0 }, null].map((reward_info, id) => ({
    id,
    task_id: 7,
    messages,
    reward_info,
  }));
  const results = {
    info: { environment_info: { domain_name: 'telecom' } },
    tasks: [{ user_scenario: 'Private' }],
    simulations,
  };
  const { records, no_outcome } = await importRecords('tau2', writeFiles({ 'results.json': results }));
  expect(importPairSteps(records)).toEqual([
    ['', 'Hi!', null, 'user: No signal here.', 'ok'],
    ['', '', 'get_line', 'Not found', 'tool_error'],
  ]);
  expect([records[0].task_id, no_outcome]).toEqual(['telecom-7', ['2']]);
});

test("WebArena: a step's result is the next page, and the expected answer and the harness's stop are left out", async () => {
  const buildPage = (
    screen,
    thought,
    action,
  ) => `<h2>New Page</h2><h3 class='url'><a href=x>URL: /shop</a></h3>
    <div class='state_obv'><pre>${screen}</pre><div><img src='data:image/png;base64,AA'/><div class='prev_action'>None</div>
    <div class='predict_action'><div class='raw_parsed_prediction'><pre>${thought}</pre></div>
    <div class='action_object'><pre>{'action_type': <ActionTypes.CLICK: 6>}</pre></div><div class='parsed_action'><pre>${action}</pre></div></div>`;
  const html = `<html><body><pre>task_id: 1\nintent: Find the price\neval: {'exact_match': '42'}</pre>
    ${buildPage('Home', 'I will click', 'click [3]')}${buildPage('Prices', 'Hm', 'none')}${buildPage('Prices', '', 'stop [Early stop: Same action]')}`;
  const log =
    '12:00 - INFO - [Result] (PASS) config_files/1.json\r\n12:01 - INFO - [Result] (FAIL) /tmp/a1/21.json';
  const { records } = await importRecords(
    'webarena',
    writeFiles({ 'render_1.html': html, 'render_21.html': html, 'merged_log.txt': log }),
  );
  expect(importPairSteps(records)).toEqual([
    ['Find the price', 'I will click', 'click', 'URL: /shop\nPrices', 'ok'],
    ['', 'Hm', 'none', 'URL: /shop\nPrices', 'tool_error'],
  ]);
});

test("SkillsBench: ACP and ATIF trials give the same steps, without the verifier's events", async () => {
  const acp = toJsonLines(
    { type: 'user_message', text: 'List the files.' },
    { type: 'agent_message', text: 'Looking.' },
    {
      type: 'tool_call',
      kind: 'execute',
      title: 'ls',
      status: 'completed',
      content: [{ type: 'content', content: { type: 'text', text: 'a.txt' } }],
    },
    { type: 'agent_message', text: 'One file.' },
    { phase: 'verifier', type: 'final', content: 'PASSED' },
  );
  const steps = [
    { step_id: 1, source: 'user', message: 'List the files.' },
    {
      step_id: 2,
      source: 'agent',
      message: 'Looking.',
      tool_calls: [{ tool_call_id: 't', function_name: 'execute', arguments: { command: 'ls' } }],
      observation: { results: [{ source_call_id: 't', content: 'a.txt' }] },
    },
    { step_id: 3, source: 'agent', message: 'One file.' },
  ];
  const directory = writeFiles({
    'list__a/result.json': { rewards: { reward: 1 } },
    'list__a/trajectory/acp_trajectory.jsonl': acp,
    'list__b/result.json': { task_name: 'list', verifier_result: { rewards: { reward: 0 } } },
    'list__b/agent/trajectory.json': { schema_version: 'ATIF-v1.4', steps },
  });
  const { records } = await importRecords('skillsbench', directory);
  expect(importPairSteps(records)).toEqual([
    ['List the files.', 'Looking.', 'execute', 'a.txt', 'ok'],
    ['', 'One file.', null, '', 'ok'],
  ]);
  expect(records.map(({ task_id }) => task_id)).toEqual(['list', 'list']);
});

test('TerminalBench: each agent entry of a Parquet row is a step', async () => {
  const { records, no_steps } = await importRecords(
    'terminalbench',
    resolvePackagePath('test/training/monitor/fixtures'),
  );
  expect(importPairSteps(records)).toEqual([
    ['Make the build pass.', 'Looking first.', 'bash_command', 'Makefile\nbuilt', 'ok'],
    ['', 'The build passes.', null, '', 'ok'],
  ]);
  expect(no_steps).toEqual(['c']);
});

test('files in any format take their outcome from the caller', async () => {
  const directory = writeFiles({ 'a.json': { input: [user('Hi'), reply('Hello')] } });
  await expect(importRecords('files', directory)).rejects.toThrow('1 record no outcome');
  const { records } = await importRecords('files', directory, 'failure');
  expect(records).toMatchObject([{ final_success: false, steps: [{ context: 'Hi', action_text: 'Hello' }] }]);
});

test('a bad line is named, and leaves an earlier output as it was', async () => {
  const good = { outcome: 'Success', trajectory: [user('Hi'), reply('Hello')] };
  const directory = writeFiles({
    'in.jsonl': toJsonLines(good, { ...good, outcome: 'maybe' }),
    'out.jsonl': 'earlier',
  });
  const out = join(directory, 'out.jsonl');
  await expect(importRuns({ source: 'lines', paths: [join(directory, 'in.jsonl')], out })).rejects.toThrow(
    'line 2: outcome',
  );
  expect(readFileSync(out, 'utf8')).toBe('earlier');
});

test('inspect finds a leaked outcome, a task in two splits and a repeated id, and passes clean data', async () => {
  const getWarnings = async (records) =>
    (await inspectData(join(writeFiles({ 'runs.jsonl': toJsonLines(...records) }), 'runs.jsonl'))).warnings;
  const records = toyRuns(60).map(toRunRecord);
  expect(await getWarnings(records)).toEqual([]);
  for (const { steps, final_success } of records) steps.at(-1).status = final_success ? 'success' : 'failure';
  expect(await getWarnings([...records, { ...records[0], split: 'Test' }])).toEqual([
    'Tasks in more than one split: task-0.',
    'Ids used more than once: run-0.',
    expect.stringContaining('The status of the last step leaks the outcome'),
  ]);
});

test('splitting depends on the set of tasks and the seed, and always leaves a task to train on', () => {
  const tasks = [...'abcdefghij'];
  const fractions = { test: 0.2, val: 0.2, calibration: 0.01 };
  const splits = splitTasks(tasks, fractions, 0);
  expect([...splits.values()].join(' ')).toBe('test test val val calibration train train train train train');
  expect(splitTasks([...tasks.toReversed(), 'a'], fractions, 0)).toEqual(splits);
  expect(splitTasks(tasks, fractions, 1)).not.toEqual(splits);
  expect([...splitTasks(['a'], fractions, 0).values()]).toEqual(['train']);
});
