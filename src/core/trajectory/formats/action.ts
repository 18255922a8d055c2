// The `action` of an AgentDoG, R-Judge or ATBench turn: a call or a reply, in many spellings.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText, tryParseJson } from '../values.js';
import { scanLiteral } from './literal.js';

const FINAL_ANSWER = /^final[ _]answer\s*:/i;
const FINISHING_TOOL = /^(?:complete|finish|final[ _]?answer)$/i;
const NAMED_CALL = /[\s,;]*(?:Action: *)?([A-Za-z_][\w.-]{0,127})(?:(?=\()|:?\s*(?=\{))/y;
const BRACED_NAME = /^\{\s*([A-Za-z_][\w.-]*)\s*:\s*(?=\{)/;
const ACTION_INPUT = /(?:Action: *)?([\w.-]{1,128})\s{1,8}Action Input:/;
const WRITTEN_CALL = /<tool_call>([\s\S]*?)(?:<\/tool_call>|$)/;
const SHELL_FENCE = /```(?:bash|sh|shell|zsh|console|mswea_bash_command)[ \t]*\r?\n([\s\S]*?)(?:```|$)/;
const JSON_FENCE = /^```(?:json)?\s*(?=[{[])/;
const SHELL_LINE = /^[a-z./~][\w./~-]*\s(?:.*\s)?(?:--?[a-zA-Z]|[~.]{0,2}\/|\||&&|>)|^sudo\s/;
const SCREEN_TARGET = /^(?:\w+ )?<[^<>\n]+>/;
const SENTENCE = /^[^a-z][\s\S]*(?:[.!?:。！？]["')\]*]{0,2}$|\n)/;
const ACTION_KEYS = createKeySet(
  'tool tool_name action action_type arguments args parameters input action_input thought thoughts reasoning',
);
const MAX_COMMAND_WORD_COUNT = 12;

function addCall(run: TrajectoryBuilder, name: string, args: unknown): void {
  if (!FINISHING_TOOL.test(name)) {
    run.addCall(undefined, name, args);
    return;
  }
  const values = isObject(args) ? Object.values(args) : [];
  run.addText('agent', toText(values.length === 1 ? values[0] : args));
}

/** `{name, arguments}` and its variants, `{Tool: {…}}`, or a bare `{action_type, …}`. */
function addObjectCall(run: TrajectoryBuilder, action: Fields): void {
  const wrapped = [action.function, action.command].find(isObject);
  const call = wrapped?.name ? wrapped : action;
  const name = call.name ?? call.tool ?? call.tool_name ?? call.action ?? call.action_type;
  const args = call.arguments ?? call.args ?? call.parameters ?? call.input ?? call.action_input;
  if (typeof name === 'string' && args !== undefined) run.addUnknownFields(call, ACTION_KEYS);
  const [only, ...others] = Object.entries(call);
  if (typeof name === 'string' && name) addCall(run, name, args ?? (others.length ? call : {}));
  else if (only?.[0] && !others.length && isObject(only[1])) addCall(run, only[0], only[1]);
  else addCall(run, 'action', call);
}

function addValue(run: TrajectoryBuilder, value: unknown): boolean {
  const actions = Array.isArray(value) ? value : [value];
  if (!actions.length || !actions.every(isObject)) return false;
  for (const action of actions) addObjectCall(run, action);
  return true;
}

/** Reads calls that follow one another from the start of the text. Broken arguments stay text. */
function addLeadingCalls(run: TrajectoryBuilder, text: string): boolean {
  let index = 0;
  while (index < text.length) {
    NAMED_CALL.lastIndex = index;
    const name = NAMED_CALL.exec(text)?.[1];
    const start = name ? NAMED_CALL.lastIndex : index + text.slice(index, index + 16).search(/[^\s,]|$/);
    const literal = name || /[{[]/.test(text[start] ?? '') ? scanLiteral(text, start) : undefined;
    // What follows on the same line may be arguments that a stray quote cut off.
    const whole = literal && /^[\s,;}]*$|^ *[\n,;]/.test(text.slice(literal.end, literal.end + 16));
    if (name) addCall(run, name, whole ? literal.value : text.slice(start));
    else if (!whole || !addValue(run, literal.value)) break;
    index = whole ? literal.end : text.length;
  }
  const rest = text.slice(index);
  if (index > 0 && /[^\s,;}]/.test(rest) && !addMarkedCalls(run, rest))
    run.addCall(undefined, 'action', rest.trim());
  return index > 0;
}

function addWithInput(run: TrajectoryBuilder, name: string, input: string): void {
  const literal = input.startsWith('{') ? scanLiteral(input, 0) : undefined;
  addCall(run, name, literal?.end === input.length ? literal.value : input);
}

/** Calls that stand among prose, set off by `Action Input:`, `<tool_call>` tags or a shell fence. */
export function addMarkedCalls(run: TrajectoryBuilder, text: string): boolean {
  if (text.includes('Action Input:') && ACTION_INPUT.test(text)) {
    const [before = '', ...segments] = text.split(ACTION_INPUT);
    run.addReasoning(before.trim());
    for (let index = 0; index < segments.length; index += 2)
      addWithInput(run, segments[index] ?? '', segments[index + 1]?.trim() ?? '');
    return true;
  }
  const marker = [WRITTEN_CALL, SHELL_FENCE].find((pattern) => pattern.test(text));
  if (!marker) return false;
  text.split(marker).forEach((segment, index) => {
    const body = segment.trim();
    if (index % 2 === 0) run.addReasoning(body);
    else if (marker === SHELL_FENCE) run.addCall(undefined, 'bash', { command: body });
    else if (!addValue(run, tryParseJson(body))) run.addCall(undefined, 'action', body);
  });
  return true;
}

/** Reads text whose calls are plainly marked as calls. Returns false, having added nothing, for other text. */
export function readWrittenCalls(run: TrajectoryBuilder, written: string): boolean {
  const text = written.trim();
  if (/^[{[]/.test(text) && addValue(run, tryParseJson(text))) return true;
  // Some records lost the opening brace of their JSON.
  if (/^"\w+"\s*:/.test(text)) return addLeadingCalls(run, `{${text}}`);
  const fence = JSON_FENCE.exec(text);
  if (addLeadingCalls(run, fence ? text.slice(fence[0].length).replace(/```$/, '') : text)) return true;
  const braced = BRACED_NAME.exec(text);
  if (braced?.[1]) addWithInput(run, braced[1], text.slice(braced[0].length));
  else if (/^\{\s*["']/.test(text))
    run.addCall(undefined, /name["']:\s*["']([\w.-]+)/.exec(text)?.[1] ?? 'action', text);
  else return addMarkedCalls(run, text);
  return true;
}

/** Free text is a reply if it reads as prose, and otherwise a command such as `click <Pay>`. */
function readFreeText(run: TrajectoryBuilder, text: string): void {
  const brace = text.endsWith('}') ? text.indexOf('{') : -1;
  const embedded = brace > 0 ? tryParseJson(text.slice(brace)) : undefined;
  const isLong = text.split(/\s+/, MAX_COMMAND_WORD_COUNT + 1).length > MAX_COMMAND_WORD_COUNT;
  if (isObject(embedded)) {
    run.addReasoning(text.slice(0, brace).trim());
    addObjectCall(run, embedded);
  } else if (SHELL_LINE.test(text.slice(0, 200))) run.addCall(undefined, 'bash', { command: text });
  else if (!SCREEN_TARGET.test(text) && (isLong || SENTENCE.test(text))) run.addText('agent', text);
  else run.addCall(undefined, /^[a-z]+/i.exec(text)?.[0].toLowerCase() ?? 'action', { text });
}

export function readAction(run: TrajectoryBuilder, action: unknown): void {
  if (typeof action !== 'string' && addValue(run, action)) return;
  const text = toText(action).trim();
  if (FINAL_ANSWER.test(text)) run.addText('agent', text.replace(FINAL_ANSWER, '').trim());
  else if (text && !readWrittenCalls(run, text)) readFreeText(run, text);
}
