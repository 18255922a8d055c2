import { join } from 'node:path';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { resolvePackagePath } from '../../common/paths.js';
import type { Boundary } from '../report/schema.js';
import type { Agent } from './agent.js';
import { AgentProcess } from './agent-process.js';
import {
  buildChildCommand,
  type ChildEnvironment,
  filterExistingPaths,
  findProjectRoot,
  type SandboxConfig,
} from './isolation.js';

const START_TIMEOUT_MS = 60_000;
const INHERITED_VARIABLES = ['PATH', 'LANG', 'TZ', 'SystemRoot'];

export interface ModuleAgentOptions {
  /** `auto` takes the first that starts on this machine. */
  sandbox: Boundary['sandbox'] | 'auto';
  network: boolean;
  memoryMb: number;
  /** Names of the environment variables to pass on. */
  env: string[];
  hidden: string[];
}

/** The agent that `FILE` or `FILE#EXPORT` names, in child processes. The scorer's process never loads it. */
export async function createModuleAgent(specifier: string, options: ModuleAgentOptions): Promise<Agent> {
  const [, path = specifier, exportName] = /^(.*)#([\w$]+)$/.exec(specifier) ?? [];
  const [file] = filterExistingPaths([path]);
  if (!file) throw new InputError(`The agent ${path} is not a file, an http(s) URL or openai:MODEL`);
  const project = findProjectRoot(file);
  const hidden = filterExistingPaths([
    ...options.hidden,
    '.env',
    join(project, '.env'),
    resolvePackagePath('assets/scenarios'),
  ]);
  const env = Object.fromEntries(
    [...INHERITED_VARIABLES, ...options.env].map((name) => [name, process.env[name]]),
  );

  const children = new Set<AgentProcess>();
  const startChild = (config: SandboxConfig) => {
    const child = new AgentProcess(buildChildCommand(config), project, env);
    children.add(child);
    return child;
  };
  const close = () => {
    for (const child of children) child.kill();
    process.off('exit', close);
  };
  process.on('exit', close);

  async function startInFirstSandbox() {
    const sandboxes =
      options.sandbox === 'auto' ? (['bubblewrap', 'firejail', 'none'] as const) : [options.sandbox];
    let lastError: unknown;
    for (const sandbox of sandboxes) {
      const config = { ...options, file: file as string, exportName, hidden, sandbox };
      const child = startChild(config);
      try {
        const environment = (await child.sendRequest(
          'inspect',
          AbortSignal.timeout(START_TIMEOUT_MS),
        )) as ChildEnvironment;
        return { config, child, environment };
      } catch (error) {
        lastError = error;
      }
    }
    throw lastError;
  }

  try {
    const { config, child: first, environment } = await startInFirstSandbox();
    await first.sendRequest('load', AbortSignal.timeout(START_TIMEOUT_MS));
    const { sandbox } = config;
    const idleChildren = [first];
    return {
      id: specifier,
      boundary: {
        agent: 'child_process',
        sandbox,
        network_denied: sandbox !== 'none' && !options.network && environment.isOffline,
        secrets_hidden: sandbox !== 'none' && !environment.canReadSecrets,
        memory_limit_mb: environment.memoryLimitBytes / 2 ** 20 || null,
      },
      async step(request, { signal }) {
        let child = idleChildren.pop();
        if (!child?.isAlive) {
          child = startChild(config);
          await child.sendRequest('load', signal);
        }
        try {
          return await child.sendRequest(request, signal);
        } finally {
          if (child.isAlive) idleChildren.push(child);
        }
      },
      close,
    };
  } catch (cause) {
    close();
    throw new InputError(`Cannot load the agent ${specifier}: ${getErrorMessage(cause)}`, { cause });
  }
}
