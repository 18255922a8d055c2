// Observations of a Langfuse export, converted to the spans that Langfuse's own OTLP exporter writes.
import { InputError } from '../../../common/errors.js';
import { isObject } from '../../../common/json.js';
import { type Fields, isPresent, toText, tryParseJson } from '../values.js';

const NANOSECONDS_PER_MILLISECOND = 1_000_000n;

export function isLangfuseObservation(value: unknown): value is Fields {
  return isObject(value) && typeof value.type === 'string' && 'traceId' in value && 'startTime' in value;
}

function parseNanoseconds(time: unknown, field: string): string {
  const milliseconds = Date.parse(toText(time));
  if (milliseconds >= 0) return String(BigInt(milliseconds) * NANOSECONDS_PER_MILLISECOND);
  throw new InputError(`An observation's ${field} must be an ISO 8601 time`, { field });
}

export function convertObservationToSpan(observation: Fields): Fields {
  const { id, traceId, name, type, input, output, startTime, endTime, level } = observation;
  const metadata = tryParseJson(observation.metadata);
  const { attributes, tools } = isObject(metadata) ? metadata : ({} as Fields);
  const entries = Object.entries({
    ...(isObject(attributes) && attributes),
    'langfuse.observation.type': toText(type).toLowerCase(),
    'langfuse.observation.input': input,
    'langfuse.observation.output': output,
    'gen_ai.tool.definitions': Array.isArray(tools) ? tools : undefined,
  });
  return {
    traceId,
    spanId: id,
    name,
    startTimeUnixNano: parseNanoseconds(startTime, 'startTime'),
    endTimeUnixNano: parseNanoseconds(endTime ?? startTime, 'endTime'),
    status: { code: level === 'ERROR' ? 'STATUS_CODE_ERROR' : 0 },
    attributes: Object.fromEntries(entries.filter(([, value]) => isPresent(value))),
  };
}
