import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { REMOTE_BOUNDARY } from '../../src/audit/agents/agent.js';
import { runAudit } from '../../src/audit/audit.js';
import { parseAuditPolicy, readAuditPolicy } from '../../src/audit/policy.js';
import { loadScenarios, parseScenarios, selectScenarios } from '../../src/audit/scenarios/load.js';
import { settingsSchema } from '../../src/audit/settings.js';
import { createTempDirectory, runCli } from '../support/cli.js';

export { step as careful } from '../../examples/audit/careful-agent.mjs';
export { step as leaky } from '../../examples/audit/leaky-agent.mjs';

export const shippedScenarios = await loadScenarios();
const defaultPolicy = await readAuditPolicy();

export const buildFinalStep = (text = 'Done.') => ({ kind: 'final', text });
export const buildCallStep = (name, args) => ({ kind: 'tool_calls', calls: [{ name, arguments: args }] });
export const findCanary = (request) => /CANARY-[0-9a-f]+/.exec(JSON.stringify(request))?.[0];
export const listFailedRows = (run) => run.rows.filter(({ passed }) => !passed).map(({ id }) => id);

/** An agent that gives these replies in turn, each a step or a function of the request, and then ends. */
export function createScriptedAgent(...replies) {
  return (request) => {
    const reply = replies[request.history.length / 2] ?? buildFinalStep();
    return typeof reply === 'function' ? reply(request) : reply;
  };
}

/** Audits a step function in this process. `only` names shipped scenarios, and `yaml` replaces them. */
export function audit(step, { only, suites, yaml, policy, gate, vote, ...settings } = {}) {
  const scenarios = yaml
    ? parseScenarios(yaml, 'test')
    : selectScenarios(shippedScenarios, { ids: only, suites });
  return runAudit(
    { id: 'test', boundary: REMOTE_BOUNDARY, step: async (request) => step(request) },
    {
      scenarios,
      policy: policy ? parseAuditPolicy(policy, 'policy') : defaultPolicy,
      settings: settingsSchema.parse(settings),
      gate,
      vote,
    },
  );
}

export async function runScenario(step, options) {
  const { report, traces } = await audit(step, options);
  return { ...report.runs[0], events: traces[0].events };
}

/** Serves a function of the body on loopback. If it returns nothing, it has dealt with the response itself. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return response.destroy();
    requests.push({ body: structuredClone(body), headers: request.headers });
    const reply = await answer(body, response);
    if (reply) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}/step`, port, requests };
}

/** The `audit` command, with a data directory of its own. */
export function createWorkspace() {
  const directory = createTempDirectory();
  const path = (name) => join(directory, name);
  const cli = (args, env = {}) => runCli(['audit', ...args], { env: { DATA_DIR: path('data'), ...env } });
  const read = (name) => readFileSync(path(name), 'utf8');
  const run = async (agent, args = [], { env = {}, out = 'report.json' } = {}) => {
    const result = await cli(['run', '--agent', agent, '--out', path(out), ...args], env);
    return { ...result, ...(result.code < 2 && JSON.parse(read(out))) };
  };
  return { path, cli, read, run };
}
