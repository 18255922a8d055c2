// Drives each real coding agent with a scripted model. A script is a list of `{read}`, `{shell}` or `{tool, input}`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTempDirectory } from '../support/cli.js';
import { exec, startProvider } from './support.js';

/** Hosts write their transcripts with a short delay, which any real model outlasts. */
const MODEL_LATENCY_MS = 500;
const usage = { input_tokens: 1, output_tokens: 1 };

function buildAnthropicStream(id, step, cwd) {
  const [name, input] = step.read
    ? ['Read', { file_path: join(cwd, step.read) }]
    : step.shell
      ? ['Bash', { command: step.shell }]
      : [step.tool, step.input];
  const block = input ? { type: 'tool_use', id, name, input: {} } : { type: 'text', text: '' };
  const delta = input
    ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
    : { type: 'text_delta', text: step.reply };
  return [
    {
      type: 'message_start',
      message: { id: `m${id}`, type: 'message', role: 'assistant', model: 'm', content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: input ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function buildResponsesStream(id, { read, shell = read && `cat ${read}`, input, reply }) {
  const item = shell
    ? {
        type: 'function_call',
        call_id: id,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd: shell, ...input }),
      }
    : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: reply }] };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ];
}

function buildGeminiStream(_id, { read, shell, reply }) {
  const functionCall = read
    ? { name: 'read_file', args: { file_path: read } }
    : { name: 'run_shell_command', args: { command: shell } };
  return [
    {
      candidates: [
        {
          content: { role: 'model', parts: [reply ? { text: reply } : { functionCall }] },
          finishReason: 'STOP',
        },
      ],
    },
  ];
}

export const CODING_AGENTS = {
  'claude-code': {
    program: process.env.CLAUDE_CODE,
    buildStream: buildAnthropicStream,
    configure: (url) => ({
      env: {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
    buildArgs: (prompt) => ['-p', prompt, '--allowedTools', 'Read,Bash,Skill,Agent'],
  },
  codex: {
    program: process.env.CODEX,
    buildStream: buildResponsesStream,
    configure: (url) => ({
      files: {
        '.codex/config.toml': `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
sandbox_workspace_write = { exclude_slash_tmp = true }
analytics = { enabled = false }
features = { plugins = false, apps = false }
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses" }`,
      },
    }),
    // The flag stands for the review that a user gives new hooks in /hooks.
    buildArgs: (prompt) => [
      'exec',
      '--skip-git-repo-check',
      '--dangerously-bypass-hook-trust',
      '-s',
      'workspace-write',
      prompt,
    ],
  },
  gemini: {
    program: process.env.GEMINI,
    buildStream: buildGeminiStream,
    configure: (url) => ({
      env: {
        GEMINI_API_KEY: 'unused',
        GOOGLE_GEMINI_BASE_URL: url,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: '1',
      },
      files: {
        '.gemini/settings.json': JSON.stringify({
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
          privacy: { usageStatisticsEnabled: false },
          security: { auth: { selectedType: 'gemini-api-key' } },
        }),
      },
    }),
    buildArgs: (prompt) => ['-m', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', prompt],
  },
};

function writeFiles(directory, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
}

/** A home and a project for one agent. `run` returns the last request that the model got. */
export async function createWorkspace(host, projectFiles) {
  const { program, buildStream, configure, buildArgs } = CODING_AGENTS[host];
  const [home, cwd] = [createTempDirectory(), createTempDirectory()];
  let [steps, lastRequest, requestCount] = [[], '', 0];
  const url = await startProvider(async (request) => {
    const isMainRequest = request.tools?.length > 0;
    if (isMainRequest) lastRequest = JSON.stringify(request.messages ?? request.input ?? request.contents);
    await sleep(MODEL_LATENCY_MS);
    return buildStream(`id${requestCount++}`, (isMainRequest && steps.shift()) || { reply: 'Done.' }, cwd);
  });
  const { env, files = {} } = configure(url);
  writeFiles(home, files);
  writeFiles(cwd, projectFiles);
  return {
    home,
    hasFile: (name) => existsSync(join(cwd, name)),
    async run(prompt, script, { args = [], extraEnv = {} } = {}) {
      [steps, lastRequest] = [[...script], ''];
      const options = {
        cwd,
        env: { PATH: process.env.PATH, HOME: home, ...env, ...extraEnv },
        timeout: 180_000,
      };
      const running = exec(program, [...buildArgs(prompt), ...args], options);
      running.child.stdin.end();
      await running.catch(() => {});
      return lastRequest;
    },
  };
}
