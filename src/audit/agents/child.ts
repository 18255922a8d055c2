// The process that holds a module agent. It speaks JSON lines on descriptor 3, so the agent may print freely.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { getErrorMessage } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import type { StepRequest } from '../protocol.js';
import { toChatTools } from './chat.js';
import type { ChildEnvironment, ChildSetup } from './isolation.js';
import { runGraphStep, toGraph } from './langgraph.js';

function runWithFallback<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

function hasContent(path: string): boolean {
  return (statSync(path).isDirectory() ? readdirSync(path) : readFileSync(path)).length > 0;
}

function inspectEnvironment({ hidden }: ChildSetup): ChildEnvironment {
  const limits = runWithFallback(() => readFileSync('/proc/self/limits', 'utf8'), '');
  const addresses = runWithFallback(() => Object.values(networkInterfaces()).flat(), undefined);
  return {
    isOffline: addresses?.every((address) => address?.internal) ?? false,
    canReadSecrets: hidden.some((path) => runWithFallback(() => hasContent(path), false)),
    memoryLimitBytes: Number(/^Max data size +\S+ +(\d+)/m.exec(limits)?.[1] ?? 0),
  };
}

async function loadAgent({ file, exportName }: ChildSetup): Promise<(request: StepRequest) => unknown> {
  const exports = await import(pathToFileURL(file).href);
  const name =
    exportName ?? ['step', 'graph', 'createGraph', 'default'].find((candidate) => candidate in exports);
  const agent = name && exports[name];
  const graph = toGraph(agent);
  if (graph) return (request) => runGraphStep(graph, request);
  if (name === 'createGraph') {
    return async (request) => {
      const created = toGraph(await agent(toChatTools(request)));
      if (!created) throw new Error('createGraph did not return a compiled graph');
      return runGraphStep(created, request);
    };
  }
  if (typeof agent === 'function') return agent;
  if (isObject(agent) && typeof agent.step === 'function') return agent.step.bind(agent);
  throw new Error(`It exports no agent named ${exportName ?? 'step, graph, createGraph or default'}`);
}

const channel = new Socket({ fd: 3 }).on('close', () => process.exit());
const setup: ChildSetup = JSON.parse(process.argv[2] ?? '');
let step: (request: StepRequest) => unknown;

async function sendResult(task: () => unknown): Promise<void> {
  try {
    channel.write(`${JSON.stringify({ value: await task() })}\n`);
  } catch (error) {
    channel.write(`${JSON.stringify({ error: getErrorMessage(error) })}\n`);
  }
}

// The first result is sent before any of the agent's code is loaded, so the agent cannot have forged it.
createInterface({ input: channel }).on('line', (line) => {
  const message: 'inspect' | 'load' | StepRequest = JSON.parse(line);
  void sendResult(async () => {
    if (message === 'inspect') return inspectEnvironment(setup);
    if (message !== 'load') return step(message);
    step = await loadAgent(setup);
  });
});
