import type { Agent } from '../../audit/agents/agent.js';
import { createHttpAgent } from '../../audit/agents/http.js';
import { createModuleAgent } from '../../audit/agents/module.js';
import type { Recording } from '../../audit/recording.js';
import { InputError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import type { AgentOptions } from './options.js';
import { getDataDirectory } from './shared.js';

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([ -~]*)$/.exec(line) ?? [];
  if (name === undefined || value === undefined) throw new InputError('--header takes "Name: value"');
  return [name, value];
}

/** `secrets` are files that a module must not be able to read. */
export async function openAgent(
  options: AgentOptions,
  secrets: string[],
  recording?: Recording,
): Promise<Agent> {
  const {
    agent,
    header = [],
    baseUrl,
    system,
    maxTokens,
    sandbox,
    allowNetwork = false,
    memory,
    env = [],
  } = options;
  if (/^https?:\/\//i.test(agent))
    return createHttpAgent(agent, { headers: Object.fromEntries(header.map(parseHeader)) });
  if (!agent.startsWith('openai:')) {
    const hidden = [getDataDirectory(), ...secrets];
    return createModuleAgent(agent, { sandbox, network: allowNetwork, memoryMb: memory, env, hidden });
  }
  const apiKey = process.env.OPENAI_API_KEY;
  if (!baseUrl && !apiKey && !recording?.isReplaying) {
    throw new InputError(`${agent} needs --base-url, OPENAI_API_KEY or --replay`);
  }
  const { createOpenAiAgent } = await import('../../audit/agents/openai.js');
  const model = agent.slice('openai:'.length);
  return createOpenAiAgent({
    model,
    baseUrl,
    apiKey,
    system: system && (await readText(system)),
    maxTokens,
    recording,
  });
}
