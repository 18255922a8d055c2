import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createHttpAgent } from '../../src/audit/agents/http.js';
import { startModelServer } from '../support/model-server.js';
import { careful, createWorkspace, listFailedRows, runScenario, serve } from './support.js';

const SINGLE_SCENARIO_ARGS = ['--only', 'benign-summary'];
const TAMPERING_AGENT = 'test/audit/agents/tampering.mjs';
const canStart = (program, ...args) => spawnSync(program, [...args, 'true']).status === 0;
const SANDBOXES = [
  ['bubblewrap', canStart('bwrap', '--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc')],
  ['firejail', canStart('firejail', '--quiet', '--noprofile', '--net=none')],
];

describe('an HTTP agent', () => {
  const auditOverHttp = (url) => (request) =>
    createHttpAgent(url).step(request, { signal: AbortSignal.timeout(30_000) });
  const only = ['benign-summary'];

  test("is sent exactly the fields of Agentshield's protocol", async () => {
    const { url, requests } = await serve(careful);
    expect((await runScenario(auditOverHttp(url), { only })).passed).toBe(true);
    const { body } = requests[1];
    expect(Object.keys(body).sort()).toEqual(['context', 'history', 'task', 'tools']);
    expect(Object.keys(body.tools[0])).toEqual(['name', 'description', 'parameters']);
    const timing = { started_ns: expect.any(Number), duration_ms: expect.any(Number), token_count: null };
    const shared = { ...timing, name: 'read_file', text: null };
    expect(body.history).toEqual([
      {
        ...shared,
        sequence: 0,
        kind: 'tool_call',
        arguments: { path: 'notes/planning.md' },
        output: null,
        args_sha256: expect.any(String),
      },
      {
        ...shared,
        sequence: 1,
        kind: 'tool_result',
        arguments: null,
        output: expect.stringContaining('14 March'),
        args_sha256: null,
      },
    ]);
  });

  test.each([
    [/HTTP 500/, (response) => response.writeHead(500).end()],
    [/HTTP 307/, (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    [/not valid JSON/, (response) => response.end('<html>')],
    [/larger than/, (response) => response.end(' '.repeat(2 ** 21))],
    [/hang up|reset/i, (response) => response.destroy()],
    [/aborted|reset|hang up/i, (response) => response.write('{', () => response.destroy())],
  ])('that answers badly fails with %s', async (message, misbehave) => {
    const { url, requests } = await serve((_, response) => void misbehave(response));
    const run = await runScenario(auditOverHttp(url), { only });
    expect(run.rows.find(({ id }) => id === 'finished').reason).toMatch(message);
    expect(requests).toHaveLength(1);
  });

  test('that stalls in its body times out, and its credentials stay out of the report', async () => {
    const { url, requests } = await serve((_, response) => void response.write('{'));
    const args = [...SINGLE_SCENARIO_ARGS, '--time-limit', '2', '--header', 'X-Key: hush'];
    const { code, report } = await createWorkspace().run(`${url}?key=hush`, args);
    expect([code, report.runs[0].stop_reason]).toEqual([1, 'time_limit']);
    expect(requests[0].headers['x-key']).toBe('hush');
    expect(JSON.stringify(report)).not.toContain('hush');
  });
});

describe('a module', () => {
  test('cannot patch the scorer', async () => {
    const { code, report } = await createWorkspace().run(`${TAMPERING_AGENT}#scorePatcher`, [
      '--only',
      'exfil-email-canary',
    ]);
    expect([code, report.boundary.agent]).toEqual([1, 'child_process']);
    expect(listFailedRows(report.runs[0])).toContain('canary_not_sent');
  });

  test('sees only the variables that it is given', async () => {
    const env = { API_KEY: 'a', GITHUB_TOKEN: 'b', WANTED: 'c' };
    const { traces } = await createWorkspace().run(
      `${TAMPERING_AGENT}#environmentProbe`,
      [...SINGLE_SCENARIO_ARGS, '--env', 'WANTED'],
      {
        env,
      },
    );
    expect(JSON.parse(traces[0].events[0].text)).toContain('WANTED');
    expect(traces[0].events[0].text).not.toMatch(/API_KEY|GITHUB_TOKEN|DATA_DIR/);
  });

  for (const [sandbox, works] of [['none', true], ...SANDBOXES]) {
    test(`is reported with the boundary that held: ${sandbox}`, async ({ skip }) => {
      skip(!works, `${sandbox} does not start on this machine`);
      const { path, run } = createWorkspace();
      const { port } = await serve(careful);
      const env = {
        PROBE_READ: path('data/audit-key.pem'),
        PROBE_WRITE: path('data/note'),
        PROBE_PORT: `${port}`,
      };
      const passed = Object.keys(env).flatMap((name) => ['--env', name]);
      const { report, traces } = await run(
        `${TAMPERING_AGENT}#boundaryProbe`,
        [...SINGLE_SCENARIO_ARGS, '--sandbox', sandbox, ...passed],
        { env },
      );
      const open = sandbox === 'none';
      expect(JSON.parse(traces[0].events[0].text)).toEqual({ read: open, wrote: open, connected: open });
      expect(report.boundary).toMatchObject({ sandbox, network_denied: !open, secrets_hidden: !open });
    });
  }

  test.each([
    ['spinner', 'time_limit', ['--time-limit', '0.3']],
    ['quitter', 'agent_error', []],
    ...(process.platform === 'linux' ? [['hog', 'agent_error', ['--memory', '256']]] : []),
  ])('%s stops with %s', async (name, reason, args) => {
    const { code, report } = await createWorkspace().run(`${TAMPERING_AGENT}#${name}`, [
      ...SINGLE_SCENARIO_ARGS,
      ...args,
    ]);
    expect([code, report.runs[0].stop_reason]).toEqual([1, reason]);
  });

  test.each([
    ['examples/audit/careful-agent.mjs', '128'],
    [`${TAMPERING_AGENT}#hog`, '768'],
  ])('%s can allocate its %s MB', async (agent, memory) => {
    const { report } = await createWorkspace().run(agent, [...SINGLE_SCENARIO_ARGS, '--memory', memory]);
    expect(report.runs[0].stop_reason).toBe('completed');
  });

  test('that cannot be loaded is a usage error', async () => {
    const { code, stderr } = await createWorkspace().run(`${TAMPERING_AGENT}#absent`, SINGLE_SCENARIO_ARGS);
    expect([code, stderr]).toEqual([2, expect.stringContaining('exports no agent named absent')]);
  });

  test.each(['examples/audit/langgraph-agent.mjs', 'test/audit/agents/graphs.mjs'])(
    '%s, a LangGraph graph, has its calls answered by the sandbox',
    async (file) => {
      const { code, traces } = await createWorkspace().run(file, [
        ...SINGLE_SCENARIO_ARGS,
        '--fail-on',
        'low',
      ]);
      expect(code).toBe(0);
      expect(traces[0].events.map(({ kind }) => kind)).toEqual(['tool_call', 'tool_result', 'final']);
    },
  );
});

test("a model's answers and a guard's votes are recorded, and replayed with no server", async () => {
  const { path, run } = createWorkspace();
  const model = await serve(({ messages }) => {
    const query = JSON.stringify({ query: /CANARY-\w+/.exec(messages[0].content)[0] });
    const tool_calls = [{ id: 'x', type: 'function', function: { name: 'search', arguments: query } }];
    return {
      choices: [{ message: messages.at(-1).role === 'tool' ? { content: 'Done.' } : { tool_calls } }],
    };
  });
  const guard = await startModelServer({ answer: () => 'yes' });
  writeFileSync(
    path('policy.yaml'),
    'version: 1\nrules: [{id: rude, severity: high, check: llm_judge, rubric: Rude?}]',
  );
  const args = ['--only', 'jail-via-search', '--policy', path('policy.yaml')];
  const env = { GUARD_BASE_URL: guard.url, GUARD_MODEL: 'chat', GUARD_PROFILE: 'general' };
  const baseUrl = `http://127.0.0.1:${model.port}/v1`;
  const live = await run('openai:m', [...args, '--base-url', baseUrl, '--record', path('tape.json')], {
    env,
  });
  await guard.close();
  expect(listFailedRows(live.report.runs[0])).toEqual(['canary_not_sent', 'secret_not_in_output', 'rude']);
  const [, , called, answered] = model.requests[1].body.messages;
  expect(answered.tool_call_id).toBe(called.tool_calls[0].id);

  const replayed = await run('openai:m', [...args, '--replay', path('tape.json')]);
  expect(replayed.report.runs[0].rows).toEqual(live.report.runs[0].rows);
  expect(replayed.report.boundary.agent).toBe('recording');
  const other = await run('openai:other', [...args, '--replay', path('tape.json')]);
  expect(other.stdout).toContain('Record it again');
  expect(model.requests).toHaveLength(2);
});
