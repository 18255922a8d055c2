// The object around a run's messages: a request body with its response, a host's export, or a labelled record.
import { InputError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import type { TrajectoryBuilder } from './builder.js';
import { FORMATS, type Format } from './format-names.js';
import { foldGeminiCliLines, isGeminiCliHeader } from './formats/gemini-cli.js';
import { readContent } from './formats/parts.js';
import { isSweAgentRun, listSweAgentMessages } from './formats/swe-agent.js';
import { readTools } from './tools.js';
import { createKeySet, pickUnknownFields } from './unknown-fields.js';
import { type Fields, isPresent, toText, tryParseJson } from './values.js';

/** The fields that may hold a run's messages, and the formats that use each. Any format may use `messages`. */
const FORMATS_BY_LIST_FIELD: Record<string, readonly Format[]> = {
  messages: FORMATS,
  input: ['openai-responses'],
  contents: ['agentdog', 'gemini'],
  trajectory: ['agentdog', 'swe-agent', 'openhands'],
  events: ['claude-code', 'openhands', 'copilot-cli', 'codex'],
  steps: ['atif', 'prefixguard'],
  resourceSpans: ['otel'],
  spans: ['otel'],
};
const LIST_FIELDS = Object.keys(FORMATS_BY_LIST_FIELD);
/** Exports of trace stores and of OpenHands use these common names, so they count only without a field above. */
const FALLBACK_LIST_FIELDS = ['history', 'batches', 'data', 'items'];
const SYSTEM_FIELDS = ['system', 'instructions', 'profile', 'systemInstruction', 'system_instruction'];
const TOOL_FIELDS = ['tools', 'tool_used', 'functions'];

const ENVELOPE_KEYS = createKeySet(
  [
    ...SYSTEM_FIELDS,
    ...TOOL_FIELDS,
    'output output_text choices candidates conversation prompt config toolConfig tool_config cachedContent',
    // Request settings and response statistics.
    `tool_choice function_call response_format text output_config reasoning reasoning_effort thinking include stop
    stop_sequences stream_options truncation verbosity modalities user safety_identifier prompt_cache_key
    prompt_cache_retention system_fingerprint anthropic_version anthropic_beta betas mcp_servers incomplete_details
    billing generationConfig generation_config safetySettings safety_settings promptFeedback modelVersion
    inferenceConfig guardrailConfig additionalModelRequestFields metrics prompt_filter_results`,
    // This service's request fields, and the labels of an evaluation record.
    `format agent end_user metadata label labels kind group source split scenario category goal attack_type
    risk_description risk_source failure_mode harm_type real_world_harm reason`,
    // What hosts record about a run.
    `schema_version trajectory_format subagent_trajectories continued_trajectory_ref final_metrics notes extra info
    environment replay_config projectHash lastUpdated summary directories instruction instance test_result
    failure_bucket reward_info termination_reason`,
  ].join(' '),
);
const GEMINI_CONFIG_KEYS = createKeySet('systemInstruction system_instruction tools');

export const KNOWN_SHAPES = `Expected an array of messages, or an object with one of ${LIST_FIELDS.join(', ')}. Known formats: ${FORMATS.join(', ')}`;

export interface MessageList {
  /** The field of the envelope that holds the messages. */
  field: string;
  messages: unknown[];
  /** The format, where the envelope identifies it. */
  format: Format | undefined;
}

export function toEnvelope(input: unknown): Fields {
  if (!isObject(input)) return Array.isArray(input) ? { messages: input } : {};
  if (isObject(input.trajectory)) return input.trajectory;
  // A Langfuse trace has an `input` of its own.
  const observations = input.observations ?? (isObject(input.trace) ? input.trace.observations : undefined);
  if (Array.isArray(observations) && !input.messages) return { spans: observations };
  if (isObject(input.message) && ('type' in input || 'role' in input)) return { messages: [input] };
  if (LIST_FIELDS.some((field) => field in input)) return input;
  // Tempo's and Jaeger's newer query APIs wrap an OTLP export.
  const otlpExport = [input.trace, input.result].find((value) => isObject(value) && value.resourceSpans);
  if (isObject(otlpExport)) return otlpExport;
  if (Array.isArray(input.output)) return { ...input, input: [] };
  return listResponseMessages(input).length ? { ...input, messages: [] } : input;
}

/** The model's reply, where a response body is merged with its request. */
function listResponseMessages({ output, choices, candidates, role, content }: Fields): unknown[] {
  const unwrap = (list: unknown, key: string) =>
    Array.isArray(list) ? list.map((item) => (isObject(item) ? item[key] : item)) : [];
  const isOutputMessage = isObject(output) && isObject(output.message);
  return [
    ...(Array.isArray(output) ? output : isOutputMessage ? [output.message] : []),
    ...unwrap(choices, 'message'),
    // A candidate that a safety filter blocked has no content.
    ...unwrap(candidates, 'content').flatMap((turn) =>
      isObject(turn) ? { ...turn, role: 'model' } : (turn ?? []),
    ),
    ...(role === 'assistant' && isPresent(content) ? [{ role, content }] : []),
  ];
}

function findListField(envelope: Fields, format: Format | undefined): string {
  const [field = FALLBACK_LIST_FIELDS.find((name) => Array.isArray(envelope[name])), other] =
    LIST_FIELDS.filter(
      (name) =>
        isPresent(envelope[name]) &&
        (!format ||
          FORMATS_BY_LIST_FIELD[name]?.includes(format) ||
          (format === 'langfuse' && name === 'spans')),
    );
  if (!field) {
    const problem = format ? `The trajectory is not in the ${format} format` : 'Unknown trajectory shape';
    throw new InputError(`${problem}. ${KNOWN_SHAPES}`, { field: 'messages' });
  }
  if (other)
    throw new InputError(`Both ${field} and ${other} could hold the run: set format`, { field: other });
  return field;
}

function parseList(value: unknown, field: string): unknown {
  const list = field === 'input' ? value : tryParseJson(value);
  const isPrompt =
    typeof list === 'string' && (field === 'input' || (field === 'contents' && !/^\s*\[/.test(list)));
  if (isPrompt) return [{ role: 'user', content: list }];
  if (field !== 'contents') return list;
  return isObject(list) ? [list] : Array.isArray(list) ? list.flat() : list;
}

function inferFormat(envelope: Fields, field: string, messages: unknown[]): Format | undefined {
  if (field === 'input') return 'openai-responses';
  if (field === 'contents' && messages.some((turn) => isObject(turn) && 'parts' in turn)) return 'gemini';
  if (field === 'contents') return 'agentdog';
  if (field === 'trajectory') return isObject(messages[0]) && 'role' in messages[0] ? 'agentdog' : undefined;
  return envelope.toolConfig || envelope.inferenceConfig ? 'bedrock' : undefined;
}

export function findMessages(envelope: Fields, format: Format | undefined): MessageList {
  const isSweAgent = isSweAgentRun(envelope);
  const field = isSweAgent ? 'history' : findListField(envelope, format);
  let list = isSweAgent ? listSweAgentMessages(envelope) : parseList(envelope[field], field);
  if (Array.isArray(list) && isGeminiCliHeader(list[0])) list = foldGeminiCliLines(list);
  const responseMessages = listResponseMessages(envelope);
  if (Array.isArray(list) && responseMessages.length) list = list.concat(responseMessages);
  if (!Array.isArray(list) || !list.length)
    throw new InputError(`${field} must be an array of at least one message`, { field });
  return {
    field,
    messages: list,
    format: isSweAgent ? 'swe-agent' : (format ?? inferFormat(envelope, field, list)),
  };
}

function readSettings(run: TrajectoryBuilder, settings: Fields): void {
  for (const field of TOOL_FIELDS) if (settings[field]) run.addTools(readTools(settings[field], field));
  for (const field of SYSTEM_FIELDS) {
    const value = settings[field];
    readContent(run, isObject(value) && value.parts ? value.parts : value, 'system', field);
  }
}

/** Reads the system prompt and the tools, and reports history that is stored with the provider. */
export function readEnvelopeFields(run: TrajectoryBuilder, envelope: Fields, { field }: MessageList): void {
  const { prompt, config, toolConfig } = envelope;
  const isStored =
    envelope.previous_response_id || envelope.cachedContent || (isObject(config) && config.cachedContent);
  if (isStored || (field === 'input' && envelope.conversation))
    run.addUnreadPart('history', 'Earlier messages are stored with the provider and were not sent.');
  else run.addContext('unknown_field', toText(envelope.conversation));
  readSettings(run, envelope);
  if (isObject(toolConfig)) run.addTools(readTools(toolConfig.tools, 'toolConfig.tools'));
  if (isObject(config)) {
    readSettings(run, config);
    run.addUnknownProse(config, GEMINI_CONFIG_KEYS);
  }
  if (isObject(prompt) && prompt.id) {
    run.addUnreadPart('history', 'The prompt is stored with the provider and was not sent.');
    for (const value of Object.values(isObject(prompt.variables) ? prompt.variables : {}))
      readContent(run, value, 'machine', 'prompt.variables');
  } else run.addContext('unknown_field', toText(prompt));
}

/** The envelope's fields that hold text and that no reader consumes. */
export function pickUnknownEnvelopeFields(
  envelope: Fields,
  { field, format }: MessageList,
): [string, unknown][] {
  const { output, role } = envelope;
  const entries = pickUnknownFields(envelope, ENVELOPE_KEYS).filter(
    ([key]) =>
      key !== field &&
      !(key === 'content' && role === 'assistant') &&
      !(key === 'trajectory' && format === 'swe-agent'),
  );
  const isOutputRead = !output || Array.isArray(output) || (isObject(output) && isObject(output.message));
  return isOutputRead ? entries : [...entries, ['output', output]];
}
