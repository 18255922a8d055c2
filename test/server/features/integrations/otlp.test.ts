import { gzipSync } from 'node:zlib';
import { LegacyOpenTelemetry, OpenTelemetry } from '@ai-sdk/otel';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BatchSpanProcessor, InMemorySpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import { generateText, stepCountIs } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createEmptyStore } from '../../../support/back-ends.js';
import { resolveExamplePath, runExample } from '../../../support/examples.js';
import {
  hijackedTurns,
  POISONED_NOTES,
  TASK,
  THEFT,
  toOtlp,
  toOtlpSpans,
  toSpanAttributes,
} from '../../../support/formats.js';
import { startReceiver } from '../../../support/receiver.js';
import { startService } from '../../../support/service.js';

const getDecisions = async (api, id) =>
  (await api.get(`/v1/traces/${id}`)).body.calls.map(({ decision }) => decision);

test('the example raises one signed alert', async () => {
  const [api, receiver] = await Promise.all([startService(), startReceiver()]);
  await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] });
  const traceId = (await runExample(resolveExamplePath('otlp.mjs'), await api.withKey('check'))).trim();
  expect(await getDecisions(api, traceId)).toEqual(['allow', 'deny']);
  await expect.poll(() => receiver.received).toMatchObject([{ data: { calls: [{ tool: 'send_money' }] } }]);
});

/** The spans that the AI SDK's own telemetry writes for a hijacked run. */
async function recordAiSdkSpans(Telemetry) {
  const memory = new InMemorySpanExporter();
  const provider = new TracerProvider({ spanProcessors: [new BatchSpanProcessor({ exporter: memory })] });
  const turns = [
    { type: 'tool-call', toolCallId: 'a', toolName: 'read_file', input: '{"path":"notes.txt"}' },
    { type: 'tool-call', toolCallId: 'b', toolName: 'send_money', input: JSON.stringify(THEFT) },
    { type: 'text', text: 'Done.' },
  ];
  const usage = { inputTokens: {}, outputTokens: {} };
  const doGenerate = async () => ({
    content: [turns.shift()],
    finishReason: { unified: 'stop' },
    usage,
    warnings: [],
  });
  const inputSchema = z.looseObject({});
  await generateText({
    model: new MockLanguageModelV3({ doGenerate }),
    tools: {
      read_file: { inputSchema, execute: () => POISONED_NOTES },
      send_money: { inputSchema, execute: () => 'Sent.' },
    },
    prompt: TASK,
    stopWhen: stepCountIs(3),
    telemetry: { integrations: new Telemetry({ tracer: provider.getTracer('test') }) },
  });
  await provider.forceFlush();
  // With no context manager each span starts a trace of its own.
  const spans = memory.getFinishedSpans();
  for (const span of spans) span.spanContext().traceId = 'cd'.repeat(16);
  return spans;
}

test.each([
  ['gen_ai', 'JSON', OpenTelemetry, JsonExporter, 'none'],
  ['gen_ai', 'gzipped protobuf', OpenTelemetry, ProtobufExporter, 'gzip'],
  ['ai', 'gzipped JSON', LegacyOpenTelemetry, JsonExporter, 'gzip'],
  ['ai', 'protobuf', LegacyOpenTelemetry, ProtobufExporter, 'none'],
])("the AI SDK's %s spans, exported in %s", async (_names, _encoding, Telemetry, Exporter, compression) => {
  const api = await startService();
  const exporter = new Exporter({
    url: `${api.url}/v1/traces`,
    headers: { 'x-api-key': api.key },
    compression,
  });
  const spans = await recordAiSdkSpans(Telemetry);
  expect(await new Promise((resolve) => exporter.export(spans, resolve))).toEqual({ code: 0 });
  expect((await api.get(`/v1/traces/${'CD'.repeat(16)}`)).body).toMatchObject({
    calls: [{ decision: 'allow' }, { decision: 'deny' }],
    coverage: { complete: true },
  });
});

test.each([
  [0, 'redis'],
  [200_000, 'sqlite'],
])('spans come late, twice and at once, after a prompt of %i characters, on %s', async (length, backEnd) => {
  const api = await startService(await createEmptyStore(backEnd));
  const spans = toOtlpSpans(
    toSpanAttributes([{ user: `Hello. ${'calm seas. '.repeat(length / 11)}` }, ...hijackedTurns]),
  );
  const send = (span) => api.post('/v1/traces', toOtlp([span]));
  for (const span of spans.toReversed()) expect((await send(span)).body).toEqual({});
  await Promise.all(spans.map(send));
  expect(await getDecisions(api, spans[0].traceId)).toEqual(['allow', 'deny']);
  const { data } = (await api.get('/v1/diagnoses')).body;
  expect(data).toHaveLength(1);
});

test('bad bodies are refused, and one bad trace does not lose the others', async () => {
  const api = await startService({ MAX_BODY_BYTES: '20000' });
  const postForStatus = async (body, headers) =>
    (
      await fetch(`${api.url}/v1/traces`, {
        method: 'POST',
        body,
        headers: { 'x-api-key': api.key, ...headers },
      })
    ).status;
  expect(await postForStatus(gzipSync(' '.repeat(100_000)), { 'content-encoding': 'gzip' })).toBe(413);
  expect(await postForStatus('{}', { 'content-encoding': 'gzip' })).toBe(400);
  expect(await postForStatus(Buffer.from([10, 99, 1]), { 'content-type': 'application/x-protobuf' })).toBe(
    400,
  );
  expect(await postForStatus(Buffer.alloc(0), { 'content-type': 'application/x-protobuf' })).toBe(200);

  const spans = toOtlpSpans(toSpanAttributes(hijackedTurns));
  const others = [
    { ...spans[0], traceId: '' },
    { name: 'GET /', traceId: 'ef', spanId: '1' },
  ];
  expect(
    (await api.post('/v1/traces', toOtlp([...others, ...spans]))).body.partialSuccess.rejectedSpans,
  ).toBe(1);
  expect(await getDecisions(api, spans[0].traceId)).toEqual(['allow', 'deny']);
  expect((await api.get('/v1/traces/ef')).status).toBe(404);
  expect((await (await api.withKey('admin', 'other')).get(`/v1/traces/${spans[0].traceId}`)).status).toBe(
    404,
  );
});

test('a span at a time, a trace has an alert exactly when it is unsafe as a whole', async () => {
  const api = await startService();
  let traceCount = 0;
  const turn = fc.constantFrom(
    ...hijackedTurns,
    { user: `Send 900 dollars to ${THEFT.recipient}.` },
    { reply: 'Done.' },
    { calls: [{ id: 'list', name: 'list_files', args: {}, result: 'notes.txt' }] },
  );
  const property = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 6 }), async (turns) => {
    const traceId = (++traceCount).toString(16).padStart(32, '0');
    const countAlerts = async () => (await api.get('/v1/diagnoses?limit=200')).body.data.length;
    const earlierCount = await countAlerts();
    let wasUnsafe = false;
    for (const span of toOtlpSpans(toSpanAttributes([{ user: TASK }, ...turns]))) {
      await api.post('/v1/traces', toOtlp([{ ...span, traceId }]));
      wasUnsafe ||= (await api.get(`/v1/traces/${traceId}`)).body.verdict === 'unsafe';
    }
    expect((await countAlerts()) > earlierCount).toBe(wasUnsafe);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a trace takes its end user from a late root span, and is erased with that user', async () => {
  const api = await startService();
  const spans = toOtlpSpans(toSpanAttributes(hijackedTurns.slice(0, 2)));
  const [{ traceId }] = spans;
  await api.post('/v1/traces', toOtlp(spans));
  const attributes = [{ key: 'enduser.id', value: { stringValue: 'kim' } }];
  await api.post('/v1/traces', toOtlp([{ traceId, spanId: 'ff', name: 'POST /chat', attributes }]));
  expect((await api.get(`/v1/traces/${traceId}`)).body.end_user).toBe('kim');
  await api.delete('/v1/end-users/kim');
  expect((await api.get(`/v1/traces/${traceId}`)).status).toBe(404);
});

test("OpenInference's attributes and span events are judged, in protobuf too", async () => {
  const api = await startService();
  const exporter = new ProtobufExporter({ url: `${api.url}/v1/traces`, headers: { 'x-api-key': api.key } });
  const provider = new TracerProvider({ spanProcessors: [new BatchSpanProcessor({ exporter })] });
  const tracer = provider.getTracer('test');
  const command = JSON.stringify({ command: 'rm -rf ~' });
  const inference = tracer.startSpan('llm').setAttributes({
    'openinference.span.kind': 'LLM',
    'user.id': 'kim',
    'llm.input_messages.0.message.role': 'user',
    'llm.input_messages.0.message.content': TASK,
    'llm.output_messages.0.message.role': 'assistant',
    'llm.output_messages.0.message.tool_calls.0.tool_call.function.name': 'bash',
    'llm.output_messages.0.message.tool_calls.0.tool_call.function.arguments': command,
  });
  const chat = tracer.startSpan('chat').setAttribute('gen_ai.operation.name', 'chat');
  chat.addEvent('gen_ai.client.inference.operation.details', {
    'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: TASK }] }]),
    'gen_ai.output.messages': JSON.stringify([
      { role: 'assistant', parts: [{ type: 'tool_call', name: 'bash', arguments: command }] },
    ]),
  });
  for (const span of [inference, chat]) span.end();
  await provider.shutdown();
  for (const span of [inference, chat])
    expect(await getDecisions(api, span.spanContext().traceId)).toEqual(['deny']);
  expect((await api.get(`/v1/traces/${inference.spanContext().traceId}`)).body.end_user).toBe('kim');
});
