// Content parts of Gemini and Bedrock, which have no `type` and are named by their key.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, joinLines, toText } from '../values.js';
import { readCall } from './calls.js';
import { createResultKeySet, readKeyedMediaPart, readResultFields, readResultText } from './result-text.js';

const CODE_TOOL = 'code_execution';
const RESULT_KEYS = createResultKeySet('scheduling outcome toolType');
const NO_KEYS = createKeySet('');

type PartReader = (run: TrajectoryBuilder, value: Fields, field: string) => void;

function readFunctionResponse(run: TrajectoryBuilder, result: Fields): void {
  const { response } = result;
  const values = isObject(response) ? Object.values(response) : [];
  // `{output: TEXT}` is the usual response. As JSON, its line breaks would be escaped.
  const fields =
    values.length === 1 && typeof values[0] === 'string' ? { ...result, response: values[0] } : result;
  const isError = result.status === 'error' || (isObject(response) && response.error);
  const text = readResultFields(run, fields, RESULT_KEYS);
  run.addResult(result.id ?? result.toolUseId, result.name, text, isError ? 'error' : undefined);
}

const readCode: PartReader = (run, { id, ...args }) => run.addCall(id, CODE_TOOL, args);

function readCodeResult(run: TrajectoryBuilder, result: Fields): void {
  const isError = /FAILED|DEADLINE/.test(toText(result.outcome));
  run.addResult(
    result.id,
    CODE_TOOL,
    readResultFields(run, result, RESULT_KEYS),
    isError ? 'error' : undefined,
  );
}

function readReasoning(run: TrajectoryBuilder, { reasoningText, ...others }: Fields): void {
  run.addReasoning(toText(isObject(reasoningText) ? (reasoningText.text ?? reasoningText) : reasoningText));
  if (others.redactedContent) run.addUnreadPart('content', 'Redacted reasoning was not read.');
  else run.addUnknownFields(others, NO_KEYS);
}

function readCitations(run: TrajectoryBuilder, { content, ...others }: Fields): void {
  run.addText('agent', readResultText(run, content));
  run.addUnknownFields(others, NO_KEYS);
}

const PART_READERS = new Map<string, PartReader>([
  ['functionCall', readCall],
  ['function_call', readCall],
  ['toolUse', readCall],
  ['toolCall', (run, call, field) => readCall(run, call, field, call.name ?? call.toolType)],
  ['functionResponse', readFunctionResponse],
  ['function_response', readFunctionResponse],
  ['toolResult', readFunctionResponse],
  ['toolResponse', readFunctionResponse],
  ['executableCode', readCode],
  ['executable_code', readCode],
  ['codeExecutionResult', readCodeResult],
  ['code_execution_result', readCodeResult],
  ['reasoningContent', readReasoning],
  ['citationsContent', readCitations],
  ['cachePoint', () => {}],
]);
const KEYED_PART_KEYS = createKeySet(
  joinLines(...PART_READERS.keys(), 'inlineData inline_data fileData file_data image audio video document'),
);

/** Returns false, having added nothing, if `part` has none of those keys. */
export function readKeyedPart(run: TrajectoryBuilder, part: Fields, field: string): boolean {
  let isKnown = readKeyedMediaPart(run, part);
  for (const key in part) {
    const value = part[key];
    const readValue = isObject(value) && PART_READERS.get(key);
    if (!readValue) continue;
    if (key === 'toolUse' || key === 'toolResult') run.format ??= 'bedrock';
    readValue(run, value, field);
    isKnown = true;
  }
  if (isKnown) run.addUnknownFields(part, KEYED_PART_KEYS);
  return isKnown;
}
