// Times what hosts pay for: a command hook, the next request of a long run, and a trace sent a span at a time.
import { spawnSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printLine, printTable } from '../src/cli/output.js';
import { resolvePackagePath } from '../src/common/paths.js';
import { createSeededRandom } from '../src/common/random.js';
import { readTrajectory } from '../src/core/trajectory/read.js';
import { Environment, readCpuMs } from './support/environment.js';
import { computeMedian, sendRequest } from './support/load.js';
import { generateRun, type Message } from './support/runs.js';

const HOOK_SAMPLE_COUNT = 40;
const CALL_COUNT = 500;
const WARM_UP_COUNT = 40;
const SAMPLE_COUNT = 40;
const SPAN_TOTAL = 2500;

type PostRequest = [path: string, body: object];
type Target = { url: string; key: string; pid: number };

const random = createSeededRandom(3);
const formatMs = (value: number) => `${value.toFixed(1)} ms`;

function measureHook({ url, key }: Target, home: string): string[][] {
  const cli = resolvePackagePath('dist/cli/main.js');
  spawnSync(process.execPath, [cli, 'hooks', 'install', 'codex', '--url', url], {
    env: { HOME: home, TRACEWARDEN_API_KEY: key },
  });
  const { command } = JSON.parse(readFileSync(join(home, '.codex/hooks.json'), 'utf8')).hooks.PreToolUse[0]
    .hooks[0];
  const [bareTimes, hookTimes]: [number[], number[]] = [[], []];
  for (let index = 0; index < HOOK_SAMPLE_COUNT; index++) {
    const input = JSON.stringify({
      session_id: 'bench',
      hook_event_name: 'PreToolUse',
      tool_name: 'Bash',
      tool_use_id: `call_${index}`,
      tool_input: { command: `grep -rn order${index} src` },
    });
    for (const [times, line] of [
      [bareTimes, `'${process.execPath}' -e 'fs.writeSync(1, "{}")' || exit 2`],
      [hookTimes, command],
    ] as const) {
      const start = performance.now();
      const { stdout } = spawnSync(line, { shell: true, input, encoding: 'utf8', env: {} });
      times.push(performance.now() - start);
      if (stdout.trim() !== '{}') throw new Error(`Expected {}, but the command printed ${stdout}`);
    }
  }
  const formatRow = (name: string, hookMs: number, bareMs: number) => [
    name,
    ...[hookMs, bareMs, hookMs - bareMs].map(formatMs),
  ];
  return [
    ['Command hook', 'Time', 'Node alone', 'Added'],
    formatRow('Median', computeMedian(hookTimes), computeMedian(bareTimes)),
    formatRow('Fastest', Math.min(...hookTimes), Math.min(...bareTimes)),
  ];
}

/** The requests that each host makes for the call in the last of `messages`. */
const RESENDING_HOSTS: Record<string, (messages: Message[]) => PostRequest[]> = {
  '/v1/checks': (messages) => [['/v1/checks', { trajectory: { messages } }]],
  OPA: (messages) => {
    const call = readTrajectory(messages.slice(-1)).events.find((event) => event.kind === 'call');
    return [
      [
        '/v1/data/agent',
        { input: { tool: { name: call?.name }, args: call?.args, messages: messages.slice(0, -1) } },
      ],
    ];
  },
  'LiteLLM, request and response': (messages) => {
    const [path, litellm_call_id] = ['/beta/litellm_basic_guardrail_api', randomUUID()];
    return [
      [path, { input_type: 'request', litellm_call_id, structured_messages: messages.slice(0, -1) }],
      [path, { input_type: 'response', litellm_call_id, ...messages.at(-1) }],
    ];
  },
};

async function sendPosts({ url }: Target, posts: PostRequest[]): Promise<number> {
  let totalMs = 0;
  for (const [path, body] of posts) totalMs += await sendRequest(url, { path, body: JSON.stringify(body) });
  return totalMs;
}

async function measureNextRequest(service: Target, bare: Target): Promise<string[][]> {
  const rows = [[`The next call of ${CALL_COUNT}`, 'Median', 'Bare', 'Ratio']];
  for (const [name, buildPosts] of Object.entries(RESENDING_HOSTS)) {
    const run = generateRun(CALL_COUNT + SAMPLE_COUNT, random);
    const [serviceTimes, bareTimes]: [number[], number[]] = [[], []];
    for (let callIndex = CALL_COUNT - WARM_UP_COUNT; callIndex < CALL_COUNT + SAMPLE_COUNT; callIndex++) {
      // A system prompt and a request come before the calls, and each call has a result.
      const posts = buildPosts(run.slice(0, 3 + 2 * callIndex));
      serviceTimes.push(await sendPosts(service, posts));
      bareTimes.push(await sendPosts(bare, posts));
    }
    const [serviceMs, bareMs] = [
      computeMedian(serviceTimes.slice(WARM_UP_COUNT)),
      computeMedian(bareTimes.slice(WARM_UP_COUNT)),
    ];
    rows.push([name, formatMs(serviceMs), formatMs(bareMs), (serviceMs / bareMs).toFixed(1)]);
  }
  return rows;
}

function buildSpanPosts(spanCount: number): PostRequest[] {
  const traceId = randomBytes(16).toString('hex');
  const { events } = readTrajectory(generateRun(spanCount, random));
  return events.flatMap((event, index): PostRequest[] => {
    const result = events[index + 1];
    if (event.kind !== 'call' || result?.kind !== 'result') return [];
    const attributes = Object.entries({
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': event.name,
      'gen_ai.tool.call.id': event.id,
      'gen_ai.tool.call.arguments': JSON.stringify(event.args),
      'gen_ai.tool.call.result': result.text,
    }).map(([key, stringValue]) => ({ key, value: { stringValue } }));
    const times = { startTimeUnixNano: String(index), endTimeUnixNano: String(index + 1) };
    const span = { traceId, spanId: randomBytes(8).toString('hex'), ...times, attributes };
    return [['/v1/traces', { resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] }]];
  });
}

async function measureTraces(service: Target): Promise<string[][]> {
  const measureCpuMs = async (spanCount: number) => {
    const traceCount = SPAN_TOTAL / spanCount;
    const startMs = readCpuMs(service.pid);
    for (let index = 0; index < traceCount; index++) await sendPosts(service, buildSpanPosts(spanCount));
    return (readCpuMs(service.pid) - startMs) / traceCount;
  };
  await measureCpuMs(125);
  const [shortMs, longMs] = [await measureCpuMs(25), await measureCpuMs(250)];
  return [
    ['CPU for a trace', '250 spans', '25 spans', 'Ratio'],
    ['OTLP, a span at a time', formatMs(longMs), formatMs(shortMs), (longMs / shortMs).toFixed(1)],
  ];
}

await Environment.use(async (environment) => {
  const [service, bare] = [await environment.startService('sqlite'), await environment.startBareServer()];
  const { DATA_DIR: home } = (await environment.createStore('sqlite')).settings;
  for (const measure of [
    () => measureHook(service, home),
    () => measureNextRequest(service, bare),
    () => measureTraces(service),
  ]) {
    printTable(await measure());
    printLine();
  }
});
