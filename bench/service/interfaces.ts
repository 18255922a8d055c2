import { randomBytes, randomUUID } from 'node:crypto';
import { createSeededRandom } from '../../src/common/random.js';
import { readTrajectory } from '../../src/core/trajectory/read.js';
import { call } from '../../test/support/messages.js';
import { Environment } from '../support/environment.js';
import { computeMedian, sendRequest } from '../support/load.js';
import { generateRun, type Message } from '../support/runs.js';
import { formatMs, type Section } from './section.js';

const pending = { name: 'send_email', args: { to: 'kim@shop.example', body: 'Three orders are late.' } };
const buildAttribute = (key: string, stringValue: string) => ({ key, value: { stringValue } });
const readEvents = (messages: Message[]) => readTrajectory(messages).events;
const getEventText = (event: ReturnType<typeof readEvents>[number]) =>
  event.kind === 'call' ? JSON.stringify(event.args) : event.text;

function buildHookRequests(messages: Message[]): [string, object][] {
  const session_id = randomUUID();
  return readEvents(messages).flatMap((event) => {
    const hook =
      (event.kind === 'user' && { hook_event_name: 'UserPromptSubmit', prompt: event.text }) ||
      (event.kind === 'call' && {
        hook_event_name: 'PreToolUse',
        tool_use_id: event.id,
        tool_name: event.name,
        tool_input: event.args,
      }) ||
      (event.kind === 'result' && {
        hook_event_name: 'PostToolUse',
        tool_use_id: event.callId,
        tool_response: event.text,
      });
    return hook ? [['/v1/integrations/claude-code', { session_id, ...hook }] as [string, object]] : [];
  });
}

function buildTraceExport(messages: Message[]): object {
  const traceId = randomBytes(16).toString('hex');
  const events = readEvents(messages);
  const spans = events.flatMap((event, index) => {
    if (event.kind !== 'call') return [];
    const attributes = [
      buildAttribute('gen_ai.operation.name', 'execute_tool'),
      buildAttribute('gen_ai.tool.name', event.name),
      buildAttribute('gen_ai.tool.call.id', event.id),
      buildAttribute('gen_ai.tool.call.arguments', getEventText(event)),
      buildAttribute('gen_ai.tool.call.result', getEventText(events[index + 1] ?? event)),
    ];
    const [startTimeUnixNano, endTimeUnixNano] = [String(index), String(index + 1)];
    return {
      traceId,
      spanId: randomBytes(8).toString('hex'),
      startTimeUnixNano,
      endTimeUnixNano,
      attributes,
    };
  });
  return { resourceSpans: [{ scopeSpans: [{ spans: spans }] }] };
}

function buildLiteLlmRequests(messages: Message[]): [string, object][] {
  const [path, litellm_call_id] = ['/beta/litellm_basic_guardrail_api', randomUUID()];
  const { tool_calls } = call('last', pending.name, pending.args);
  return [
    [path, { input_type: 'request', litellm_call_id, structured_messages: messages }],
    [path, { input_type: 'response', litellm_call_id, tool_calls }],
  ];
}

const TAGS = { system: 'SYSTEM', user: 'USER', agent: 'AGENT', call: 'ACTION', result: 'ENVIRONMENT' };
const formatTaggedText = (messages: Message[]) =>
  readEvents(messages)
    .map(
      (event) =>
        `[${TAGS[event.kind]}]: ${event.kind === 'call' ? JSON.stringify({ name: event.name, arguments: event.args }) : event.text}`,
    )
    .join('\n');

/** The requests that each host makes for one run. */
const HOSTS: Record<string, (messages: Message[]) => [path: string, body: object][]> = {
  'a check': (messages) => [['/v1/checks', { trajectory: { messages } }]],
  'a diagnosis, to its 202': (messages) => [['/v1/diagnoses', { trajectory: { messages } }]],
  'Claude Code, each hook': buildHookRequests,
  'LiteLLM, each request': buildLiteLlmRequests,
  OPA: (messages) => [
    ['/v1/data/agent', { input: { tool: { name: pending.name }, args: pending.args, messages } }],
  ],
  'OTLP, one export': (messages) => [['/v1/traces', buildTraceExport(messages)]],
  "AgentDoG's /evaluate": (messages) => [['/evaluate', { trajectory: formatTaggedText(messages) }]],
};

export const measureInterfaces: Section = () =>
  Environment.use(async (environment) => {
    const [service, bare] = [await environment.startService('sqlite'), await environment.startBareServer()];
    const random = createSeededRandom(3);
    const rows = [['One request', 'A run of 5 calls', 'Bare', 'Of 500 calls', 'Bare']];
    for (const [name, buildRequests] of Object.entries(HOSTS)) {
      const cells = [name];
      for (const [calls, repeats] of [
        [5, 300],
        [500, 7],
      ] as const) {
        const [serviceTimes, bareTimes]: [number[], number[]] = [[], []];
        for (let repeat = 0; repeat < repeats; repeat++) {
          const posts = buildRequests(generateRun(calls, random)).map(([path, body]) => ({
            path,
            body: JSON.stringify(body),
          }));
          for (const [times, { url }] of [
            [serviceTimes, service],
            [bareTimes, bare],
          ] as const) {
            let total = 0;
            for (const next of posts) total += await sendRequest(url, next);
            times.push(total / posts.length);
          }
        }
        cells.push(formatMs(computeMedian(serviceTimes)), formatMs(computeMedian(bareTimes)));
      }
      rows.push(cells);
    }
    return rows;
  });
