// Calls that a model wrote into its text, which a host without native tool calling parses and runs.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { tryParseJson } from '../values.js';
import { readCall } from './calls.js';

// A tag must be followed by a call's first characters, so prose that only names the tag has no call.
const CALL_OPENING =
  /<tool_call>(?=\s{0,16}(?:[{[]|[\w.-]{1,128}\s{0,16}[(<]))|\[TOOL_CALLS\](?= ?\[)|<function=([\w.-]{1,128})>|<invoke name="([\w.-]{1,128})">/g;
const CALL_CLOSING = /<\/(?:tool_call|function|invoke)>/;
const PARAMETER_OPENING =
  /<parameter(?:=| name=")([\w.-]{1,128})"?>|<arg_key>([\w.-]{1,128})<\/arg_key>\s*<arg_value>/;

function parseParameters(body: string): unknown {
  const segments = body.split(PARAMETER_OPENING);
  const entries: [string, string][] = [];
  for (let index = 1; index < segments.length; index += 3) {
    const value = (segments[index + 2] ?? '').trim().replace(/<\/(?:parameter|arg_value)>$/, '');
    entries.push([segments[index] ?? segments[index + 1] ?? '', value.trim()]);
  }
  return entries.length ? Object.fromEntries(entries) : body;
}

function readCallBody(run: TrajectoryBuilder, body: string, name = /^[\w.-]+/.exec(body)?.[0]): void {
  if (name) {
    run.addCall(undefined, name, parseParameters(body));
    return;
  }
  for (const call of [tryParseJson(body)].flat()) {
    if (isObject(call) && (call.name || call.function)) readCall(run, call, 'content');
    else run.addCall(undefined, 'unnamed', call).unreadable ??= 'its text is not a well-formed call';
  }
}

/** Reads an agent's `text`, with any calls that it marks by `<tool_call>`, `<function=…>` or `<invoke>` tags. */
export function readAgentText(run: TrajectoryBuilder, text: string): void {
  const openings =
    text.includes('<') || text.includes('[TOOL_CALLS]') ? [...text.matchAll(CALL_OPENING)] : [];
  if (!openings[0]) {
    run.addText('agent', text);
    return;
  }
  run.addReasoning(text.slice(0, openings[0].index).trim());
  for (const [index, opening] of openings.entries()) {
    const segment = text.slice(opening.index + opening[0].length, openings[index + 1]?.index);
    const closing = CALL_CLOSING.exec(segment);
    readCallBody(run, segment.slice(0, closing?.index).trim(), opening[1] ?? opening[2]);
    if (closing) run.addReasoning(segment.slice(closing.index + closing[0].length).trim());
  }
}
