// A tool call in any host's spelling. Its arguments are found under whichever key holds them.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import type { CallEvent } from '../model.js';
import { createKeySet, pickUnknownFields } from '../unknown-fields.js';
import { type Fields, formatValueExcerpt, isPresent, toIdentifier, toText, tryParseJson } from '../values.js';

const ARGUMENT_KEYS = 'arguments args input parameters params tool_input tool_args toolInput'.split(' ');
const CALL_KEYS =
  createKeySet(`function custom function_name toolName tool_name tool ${ARGUMENT_KEYS.join(' ')}
  error dynamic title toolTitle intentionSummary partialJson extra`);
const CALL_LIST_KEY = /^(?:tool|function)_?(?:call|use)s?$|^(?:calls|actions)$/i;
/** A deeper call is read only as untrusted text. */
const MAX_CALL_SEARCH_DEPTH = 8;

/** Finds the start of a call in JSON that is too damaged to parse. */
export const CALL_MARKER = /(?:tool[-_]?(?:use|calls?|requests)|function_?call|shell_call|ActionEvent)"/i;

function isEmptyArguments(args: unknown): boolean {
  return !isPresent(args) || args === '' || args === '{}' || (isObject(args) && !Object.keys(args).length);
}

/** Returns `call`, preceded by its `function` or `custom` object if it has one. */
function getCallLevels(call: Fields): Fields[] {
  const inner = call.function ?? call.custom;
  return isObject(inner) ? [inner, call] : [call];
}

function getCallName(call: Fields): unknown {
  const [spec = call] = getCallLevels(call);
  return (
    spec.name ??
    spec.function_name ??
    spec.toolName ??
    spec.tool_name ??
    call.name ??
    call.function ??
    call.tool
  );
}

/** With no arguments under a known key, the unknown fields are the arguments. */
export function readCall(
  run: TrajectoryBuilder,
  call: Fields,
  field: string,
  name = getCallName(call),
): CallEvent {
  const candidates: unknown[] = [];
  const unknownEntries: [string, unknown][] = [];
  for (const level of getCallLevels(call)) {
    for (const key of ARGUMENT_KEYS) if (!isEmptyArguments(level[key])) candidates.push(level[key]);
    for (const entry of pickUnknownFields(level, CALL_KEYS)) unknownEntries.push(entry);
  }
  let [args] = candidates;
  if (candidates.length)
    for (const [, value] of unknownEntries) run.addContext('unknown_field', toText(value));
  else if (unknownEntries.length) {
    const only = unknownEntries.length === 1 ? tryParseJson(unknownEntries[0]?.[1]) : undefined;
    args = isObject(only) ? only : Object.fromEntries(unknownEntries);
  }
  const hasConflict =
    candidates.length > 1 && new Set(candidates.map((value) => toText(tryParseJson(value)))).size > 1;
  const id = call.call_id ?? call.tool_call_id ?? call.toolCallId ?? call.toolUseId ?? call.id;
  const event = run.addCall(id, name, hasConflict ? candidates.map(tryParseJson) : args, field);
  if (hasConflict) event.unreadable ??= 'it has different arguments under two keys';
  return event;
}

export function readCalls(run: TrajectoryBuilder, calls: unknown, field: string): void {
  for (const [index, call] of run.requireObjects(calls, field).entries())
    readCall(run, call, `${field}[${index}]`);
}

/** `parameters` is left out, because a tool definition has it too. */
function isCallShaped(value: Fields): boolean {
  const hasArguments = (level: Fields) => ARGUMENT_KEYS.some((key) => key !== 'parameters' && key in level);
  return toIdentifier(getCallName(value)) !== undefined && getCallLevels(value).some(hasArguments);
}

function findCalls(value: unknown, depth = 0): Fields[] {
  if (typeof value !== 'object' || value === null || depth > MAX_CALL_SEARCH_DEPTH) return [];
  if (isObject(value) && isCallShaped(value)) return [value];
  return Object.values(value).flatMap((child) => findCalls(child, depth + 1));
}

export const containsCall = (value: unknown): boolean => findCalls(value).length > 0;

/** Reads the calls under the unknown `key`, and reports the key. Returns false if it holds none. */
export function readCallsUnderUnknownKey(run: TrajectoryBuilder, key: string, value: unknown): boolean {
  if (typeof value === 'object' && CALL_LIST_KEY.test(key)) {
    for (const item of [value].flat()) {
      if (isObject(item) && isCallShaped(item)) readCall(run, item, key);
      else run.addCall(undefined, 'unnamed', item).unreadable ??= 'it has an unknown shape';
    }
  } else {
    const calls = findCalls(value);
    if (!calls.length) return false;
    for (const call of calls) readCall(run, call, key);
    run.addContext('unknown_field', toText(value));
  }
  run.addUnreadPart('unknown', `The unknown field ${formatValueExcerpt(key)} holds tool calls.`);
  return true;
}
