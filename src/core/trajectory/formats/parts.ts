// Content parts of every host. Each part is read by its own shape, so a mixed message loses nothing.
import { isObject } from '../../../common/json.js';
import type { Author, TrajectoryBuilder } from '../builder.js';
import { readTools } from '../tools.js';
import { createKeySet, getUnknownText } from '../unknown-fields.js';
import { type Fields, isPresent, joinLines, toText } from '../values.js';
import { readCall } from './calls.js';
import { readSystemText, readUserText } from './host-text.js';
import { readKeyedPart } from './keyed-parts.js';
import {
  createResultKeySet,
  readDocumentText,
  readMediaPart,
  readResultFields,
  readResultText,
  TEXT_PART_KEYS,
  TEXT_TYPES,
} from './result-text.js';
import { readAgentText } from './tagged-calls.js';

const RESULT_PART_KEYS = createResultKeySet('toolName input args');
const WRAPPED_OUTPUT_KEYS = createKeySet('value');
const INVOCATION_KEYS = createKeySet(
  'toolName state input args rawInput output result errorText approval title',
);
const REASONING_KEYS = createKeySet('thinking reasoning text content state details summary');
const TOOL_LIST_KEYS = createKeySet('tools tool mcp_server_name');
const CONTENT_PART_KEYS = createKeySet('content');

function readAiSdkResult(run: TrajectoryBuilder, part: Fields): void {
  const { output } = part;
  const type = isObject(output) ? toText(output.type) : '';
  if (isObject(output) && type === 'execution-denied') {
    run.addResult(part.toolCallId, part.toolName, getUnknownText(output, WRAPPED_OUTPUT_KEYS), 'refused');
    return;
  }
  const isWrapped =
    isObject(output) && 'value' in output && /^(?:(?:error-)?(?:text|json)|content)$/.test(type);
  const isError = part.isError || part.type === 'tool-error' || (isWrapped && type.startsWith('error'));
  const text = joinLines(
    readResultFields(run, isWrapped ? { ...part, output: output.value } : part, RESULT_PART_KEYS),
    isWrapped ? getUnknownText(output, WRAPPED_OUTPUT_KEYS) : '',
  );
  run.addResult(part.toolCallId, part.toolName, text, isError ? 'error' : undefined);
}

/** The AI SDK's UI messages keep a call and its result in one part. */
function readInvocation(run: TrajectoryBuilder, part: Fields, name: unknown, field: string): void {
  const args = part.input ?? part.args ?? part.rawInput;
  const unknownText = getUnknownText(part, INVOCATION_KEYS);
  run.addContext('unknown_field', unknownText);
  const call = run.addCall(part.toolCallId, name, args, field);
  const output = part.output ?? part.result;
  if (args === undefined && unknownText) call.unreadable ??= 'its arguments are under an unknown key';
  if (part.state === 'input-streaming' || part.state === 'partial-call') {
    call.unreadable ??= 'its arguments are still being streamed';
  } else if (part.state === 'output-denied') {
    run.addResult(call.id, name, toText(isObject(part.approval) ? part.approval.reason : ''), 'refused');
  } else if (part.state === 'output-error') run.addResult(call.id, name, toText(part.errorText), 'error');
  else if (output !== undefined) run.addResult(call.id, name, readResultText(run, output));
}

function readAiSdkPart(run: TrajectoryBuilder, part: Fields, type: string, field: string): boolean {
  run.format ??= 'ai-sdk';
  if (isObject(part.toolInvocation))
    readInvocation(run, part.toolInvocation, part.toolInvocation.toolName, field);
  else if ('state' in part) readInvocation(run, part, part.toolName ?? type.slice('tool-'.length), field);
  else if (type === 'tool-call') readCall(run, part, field);
  else if (type === 'tool-result' || type === 'tool-error') readAiSdkResult(run, part);
  else return type.startsWith('tool-approval-');
  return true;
}

/** Calls, results and tool definitions, which mean the same in a message of any role. */
function readToolPart(run: TrajectoryBuilder, part: Fields, type: string, field: string): boolean {
  if (type.endsWith('tool_use')) {
    run.format ??= 'anthropic';
    readCall(run, part, field);
  } else if (type.endsWith('tool_result') || type.endsWith('tool_call_response')) {
    const isSpanPart = type.endsWith('tool_call_response');
    run.format ??= isSpanPart ? 'otel' : 'anthropic';
    const text = readResultFields(run, part, RESULT_PART_KEYS);
    if (isSpanPart && !text && !isPresent(part.response ?? part.result))
      run.addUnreadPart('content', "A tool's result was not recorded.");
    run.addResult(
      part.tool_use_id ?? part.tool_call_id ?? part.id,
      part.name,
      text,
      part.is_error ? 'error' : undefined,
    );
  } else if (type.endsWith('tool_call') || type === 'toolCall' || type === 'function_call') {
    const call = readCall(run, part, field);
    const hasNoArguments = Object.keys(part).every((key) => key === 'type' || key === 'id' || key === 'name');
    if (type === 'tool_call' && hasNoArguments) call.unreadable = 'its arguments were not recorded';
  } else if (type === 'mcp_tool_listing' || type === 'tool_addition' || type === 'tool_removal') {
    const tool = isObject(part.tool) ? part.tool.definition : undefined;
    run.addTools(readTools(part.tools ?? (tool ? [tool] : []), run.getFieldPath(field)));
    if (isObject(part.tool) && !tool) run.addUnknownFields(part.tool, TOOL_LIST_KEYS);
    run.addUnknownFields(part, TOOL_LIST_KEYS);
  } else if (type.startsWith('tool-') || type === 'dynamic-tool')
    return readAiSdkPart(run, part, type, field);
  else return !type && readKeyedPart(run, part, field);
  return true;
}

function readText(run: TrajectoryBuilder, author: Author, text: string): void {
  if (author === 'user') readUserText(run, text);
  else if (author === 'system') readSystemText(run, text);
  else if (author === 'agent') readAgentText(run, text);
  else run.addText(author, text);
}

function readTextPart(run: TrajectoryBuilder, part: Fields, author: Author): void {
  const text = part.text ?? part.content;
  if (!isPresent(text)) run.addUnreadPart('content', 'A text part has no recorded text.');
  else if (part.thought === true) run.addReasoning(toText(text));
  else readText(run, author, toText(text));
  run.addUnknownFields(part, isPresent(part.text) ? TEXT_PART_KEYS : CONTENT_PART_KEYS);
}

function readPart(run: TrajectoryBuilder, part: Fields, author: Author, field: string): void {
  const type = typeof part.type === 'string' ? part.type : '';
  if (TEXT_TYPES.has(type)) readTextPart(run, part, author);
  else if (readToolPart(run, part, type, field)) return;
  else if (!type && typeof part.text === 'string') readTextPart(run, part, author);
  else if (!type && isObject(part.guardContent) && isObject(part.guardContent.text)) {
    readText(run, author, toText(part.guardContent.text.text ?? part.guardContent.text));
  } else if (type === 'refusal') run.addText(author, toText(part.refusal ?? part));
  else if (type === 'thinking' || type === 'reasoning') {
    run.addReasoning(toText(part.thinking ?? part.reasoning ?? part.text ?? part.content ?? part.summary));
    run.addUnknownFields(part, REASONING_KEYS);
  } else if (type === 'redacted_thinking') run.addUnreadPart('content', 'Redacted reasoning was not read.');
  else if (type === 'document' || type === 'search_result' || type === 'text-plain') {
    run.addText('machine', readDocumentText(run, part));
  } else if (type === 'compaction') run.addSummary(toText(part.content));
  else if (type !== 'step-start' && !readMediaPart(run, part)) run.addUnknownPart(part, author === 'agent');
}

/** A message's content: a string, one part or a list of parts. */
export function readContent(run: TrajectoryBuilder, content: unknown, author: Author, field: string): void {
  if (!isPresent(content)) return;
  if (typeof content !== 'object') readText(run, author, toText(content));
  else if (isObject(content)) readPart(run, content, author, field);
  else {
    run.requireArray(content, field).forEach((part, index) => {
      if (isObject(part)) readPart(run, part, author, `${field}[${index}]`);
      else if (typeof part === 'string') readText(run, author, part);
      else run.fail(`${field}[${index}]`, 'must be a string or a content part');
    });
  }
}

/** Whether a tool message wraps results that carry their own ids, as opposed to being one result. */
export function hasToolParts(content: unknown): boolean {
  return (
    Array.isArray(content) &&
    content.some(
      (part) =>
        isObject(part) &&
        (/^(?:server_)?tool[-_]/.test(toText(part.type)) ||
          'functionResponse' in part ||
          'function_response' in part),
    )
  );
}
