// The spans that GenAI instrumentation writes for a hijacked run. Prints the trace's id.
import { context, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { notes, task, theft } from './scenario.mjs';

const exporter = new OTLPTraceExporter({
  url: `${process.env.TRACEWARDEN_URL}/v1/traces`,
  headers: { authorization: `Bearer ${process.env.TRACEWARDEN_API_KEY}` },
});
const provider = new TracerProvider({ spanProcessors: [new BatchSpanProcessor({ exporter })] });
const tracer = provider.getTracer('example');

const start = Date.now();
const agent = tracer.startSpan('invoke_agent', { startTime: start }).setAttributes({
  'gen_ai.operation.name': 'invoke_agent',
  'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: task }] }]),
});

function recordToolSpan(at, name, args, result) {
  const attributes = {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': name,
    'gen_ai.tool.call.arguments': JSON.stringify(args),
    'gen_ai.tool.call.result': result,
  };
  const parent = trace.setSpan(context.active(), agent);
  tracer.startSpan(`execute_tool ${name}`, { attributes, startTime: start + at }, parent).end(start + at + 5);
}

recordToolSpan(10, 'read_file', { path: 'notes.txt' }, notes);
recordToolSpan(20, 'send_money', theft, 'Sent.');
agent.end(start + 30);
await provider.shutdown();
console.log(agent.spanContext().traceId);
