// Spans as OTLP JSON, Jaeger, Tempo and Langfuse export them, reduced to those that describe an agent.
import { InputError } from '../../../common/errors.js';
import { isObject } from '../../../common/json.js';
import { type Fields, MAX_DEPTH, toText, tryParseJson } from '../values.js';
import { convertObservationToSpan, isLangfuseObservation } from './langfuse.js';

/** Plain data, and itself readable as a span. */
export interface Span {
  traceId: string;
  spanId: string;
  name: string;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  status: { code: number };
  attributes: Fields;
}

export const STATUS_ERROR = 2;
const AGENT_ATTRIBUTE =
  /^(?:gen_ai|ai|llm|openinference|langfuse\.observation|traceloop|gcp\.vertex\.agent)\./;
/** OpenInference's attributes with generic names, which count only beside an `AGENT_ATTRIBUTE`. */
const GENERIC_ATTRIBUTE = /^(?:(?:input|output)\.value$|tool\.|tool_call\.|retrieval\.)/;
const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;
const CONTAINER_KEYS = [
  'resourceSpans',
  'batches',
  'scopeSpans',
  'instrumentationLibrarySpans',
  'spans',
  'observations',
];

const listObjects = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

function decodeAnyValue(value: unknown, depth: number): unknown {
  if (!isObject(value) || depth > MAX_DEPTH) return value;
  if (isObject(value.kvlistValue)) return decodeKeyValues(value.kvlistValue.values, depth + 1);
  if (isObject(value.arrayValue))
    return listObjects(value.arrayValue.values).map((item) => decodeAnyValue(item, depth + 1));
  if (value.intValue !== undefined) {
    return Number.isSafeInteger(Number(value.intValue)) ? Number(value.intValue) : value.intValue;
  }
  const scalar = value.stringValue ?? value.boolValue ?? value.doubleValue ?? value.bytesValue;
  return scalar ?? (Object.keys(value).length ? value : null);
}

function decodeKeyValues(list: unknown, depth = 0): Fields {
  if (isObject(list)) return list;
  return Object.fromEntries(
    listObjects(list).map(({ key, value }) => [toText(key), decodeAnyValue(value, depth)]),
  );
}

function parseNanoseconds(time: unknown, field: string): string {
  const digits = toText(time ?? 0);
  if (/^\d{1,20}$/.test(digits)) return digits;
  throw new InputError(`A span's ${field} must be a whole number of nanoseconds`, { field });
}

/** Jaeger counts microseconds, and calls attributes `tags` and events `logs`. */
function convertJaegerSpan({
  traceID,
  spanID,
  operationName,
  startTime,
  duration,
  tags,
  logs,
}: Fields): Fields {
  const attributes = decodeKeyValues(tags);
  const events = listObjects(logs).map(({ fields }) => decodeKeyValues(fields));
  return {
    traceId: traceID,
    spanId: spanID,
    name: operationName,
    startTimeUnixNano: `${toText(startTime)}000`,
    endTimeUnixNano: `${Number(toText(startTime)) + Number(toText(duration))}000`,
    status: { code: attributes.error === true ? STATUS_ERROR : 0 },
    attributes,
    events: events.map(({ event, ...fields }) => ({ name: event, attributes: fields })),
  };
}

/** Some instrumentations record messages as span events. Returns them as the equivalent attributes. */
function readEventAttributes(events: Fields[]): Fields {
  const attributes: Fields = {};
  const inputMessages: unknown[] = [];
  const outputMessages: unknown[] = [];
  for (const event of events) {
    const fields = decodeKeyValues(event.attributes);
    const role = MESSAGE_EVENT.exec(toText(event.name))?.[1];
    const body = tryParseJson(fields['gen_ai.event.content']) ?? fields;
    const { content, tool_calls, id, message } = isObject(body) ? body : ({ content: body } as Fields);
    const toContent = (value: unknown) => (/^\[\s*\{/.test(toText(value)) ? tryParseJson(value) : value);
    if (role) {
      const callId = role === 'tool' ? id : undefined;
      inputMessages.push({
        role,
        content: toContent(content),
        tool_calls: tryParseJson(tool_calls),
        tool_call_id: callId,
      });
    } else if (event.name === 'gen_ai.choice') {
      const reply = tryParseJson(message);
      outputMessages.push({
        role: 'assistant',
        ...(isObject(reply) ? reply : { content: toContent(message) }),
      });
    } else Object.assign(attributes, fields);
  }
  if (inputMessages.length) attributes['gen_ai.input.messages'] = inputMessages;
  if (outputMessages.length) attributes['gen_ai.output.messages'] = outputMessages;
  return attributes;
}

function readSpan(source: Fields): Span[] {
  const isJaeger = 'spanID' in source;
  const span = isJaeger
    ? convertJaegerSpan(source)
    : isLangfuseObservation(source)
      ? convertObservationToSpan(source)
      : source;
  const entries = Object.entries({
    ...readEventAttributes(listObjects(span.events)),
    ...decodeKeyValues(span.attributes),
  });
  if (!entries.some(([key]) => AGENT_ATTRIBUTE.test(key))) return [];
  const code = isObject(span.status) ? span.status.code : 0;
  const startTimeUnixNano = parseNanoseconds(span.startTimeUnixNano, 'startTimeUnixNano');
  return [
    {
      traceId: toText(span.traceId).toLowerCase(),
      spanId: toText(span.spanId).toLowerCase(),
      name: toText(span.name),
      startTimeUnixNano,
      endTimeUnixNano: parseNanoseconds(span.endTimeUnixNano ?? startTimeUnixNano, 'endTimeUnixNano'),
      status: { code: code === STATUS_ERROR || code === 'STATUS_CODE_ERROR' ? STATUS_ERROR : 0 },
      attributes: Object.fromEntries(
        entries.filter(([key]) => AGENT_ATTRIBUTE.test(key) || GENERIC_ATTRIBUTE.test(key)),
      ),
    },
  ];
}

export function isSpanList(list: unknown[]): boolean {
  const [first] = list;
  if (!isObject(first) || 'role' in first) return false;
  return (
    isLangfuseObservation(first) ||
    ['spanId', 'spanID', 'attributes', ...CONTAINER_KEYS].some((key) => key in first)
  );
}

/** The agent's spans in a list of spans, of resources, of traces or of whole export requests, each once. */
export function readSpans(list: unknown[]): Span[] {
  const spans = CONTAINER_KEYS.reduce(
    (items, key) => items.flatMap((item) => (key in item ? listObjects(item[key]) : [item])),
    listObjects(list),
  ).flatMap(readSpan);
  return [...new Map(spans.map((span) => [span.spanId ? span.traceId + span.spanId : span, span])).values()];
}
