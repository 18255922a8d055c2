// Items of OpenAI's Responses API, and the Agents SDK's spelling of them.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { readTools } from '../tools.js';
import { createKeySet, getUnknownProse } from '../unknown-fields.js';
import { type Fields, formatValueExcerpt, isPresent, toText } from '../values.js';
import { readCall } from './calls.js';
import { createResultKeySet, readResultFields, readResultText } from './result-text.js';

const CALL = /_call$|^program$|^mcp_approval_request$/;
const RESULT = /_(?:output|result)$/;
const TOOL_LIST = /^(?:mcp_list_tools|additional_tools|tool_search_output|configuration_update)$/;
const HIDDEN_HISTORY = /^(?:item_reference|compaction)$/;
const BOOKKEEPING = /^(?:mcp_approval_response|compaction_trigger|ghost_snapshot)$/;
const HOST_REMINDER = /^(?:current_time_reminder|reasoning_deadline)$/;
/** The provider returns these tools' results only if the request lists them in `include`. */
const OPTIONAL_RESULT_CALL = /^(?:web_search|file_search|code_interpreter)_call$/;
const ITEM_TYPE = new RegExp(
  [CALL, RESULT, TOOL_LIST, HIDDEN_HISTORY, BOOKKEEPING, HOST_REMINDER].map(({ source }) => source).join('|'),
);

const ENVELOPE_KEYS = createKeySet('type id call_id callId status providerData name');
const OUTCOME_KEYS = createKeySet('output outputs results result error');
const BUILT_IN_CALL_KEYS = OUTCOME_KEYS.union(createKeySet('arguments input operation action execution'));
const RESULT_KEYS = createResultKeySet('acknowledged_safety_checks');
const REASONING_KEYS = createKeySet('summary content rawContent');
const TOOL_LIST_KEYS = createKeySet('tools');

export const isResponsesItem = ({ type }: Fields): boolean =>
  type === 'reasoning' || ITEM_TYPE.test(toText(type));

export const isCallItem = (item: Fields): boolean => typeof item.type === 'string' && CALL.test(item.type);

/** A built-in tool keeps its arguments in `action` or `operation`, or in fields of its own. */
function readBuiltInArguments(run: TrajectoryBuilder, item: Fields): unknown {
  const args = item.arguments ?? item.input ?? item.operation ?? (item.actions ? undefined : item.action);
  if (args === undefined) {
    return Object.fromEntries(
      Object.entries(item).filter(([key]) => !ENVELOPE_KEYS.has(key) && !OUTCOME_KEYS.has(key)),
    );
  }
  run.addUnknownFields(item, BUILT_IN_CALL_KEYS);
  return args;
}

function readCallItem(run: TrajectoryBuilder, item: Fields, type: string): void {
  const { output, outputs, results, result, error, ...fields } = item;
  const id = item.call_id ?? item.callId ?? item.id;
  const call =
    type === 'function_call'
      ? readCall(run, { ...fields, id }, '')
      : run.addCall(id, item.name ?? type.replace(/_call$/, ''), readBuiltInArguments(run, item));
  // Tools that the provider runs carry their result in the same item.
  const outcomes = [output, outputs, results, result, error].filter(isPresent);
  if (!outcomes.length) {
    if (OPTIONAL_RESULT_CALL.test(type) && item.status !== 'failed')
      run.addUnreadPart(
        'content',
        `The result of a ${type} item was not sent. List it in the request's include.`,
      );
    return;
  }
  const isImage = type === 'image_generation_call';
  if (isImage) run.addUnreadPart('image', 'A generated image was not read.');
  const text = isImage ? '' : outcomes.map((outcome) => readResultText(run, outcome)).join('\n');
  run.addResult(call.id, call.name, text, error ? 'error' : undefined);
}

function readToolList(run: TrajectoryBuilder, item: Fields): void {
  const isUpdate = item.type === 'configuration_update' && isObject(item.tools);
  const { add, ...others } = isUpdate ? (item.tools as Fields) : { add: item.tools };
  run.addTools(readTools(add, run.getFieldPath('tools')));
  run.addUnknownProse({ ...item, ...others }, TOOL_LIST_KEYS);
}

export function readResponsesItem(run: TrajectoryBuilder, item: Fields): void {
  const type = toText(item.type);
  if (type === 'reasoning') {
    for (const part of [item.summary, item.content, item.rawContent].flat())
      run.addReasoning(toText(isObject(part) ? (part.text ?? part) : part));
    run.addUnknownFields(item, REASONING_KEYS);
  } else if (TOOL_LIST.test(type)) readToolList(run, item);
  else if (CALL.test(type)) readCallItem(run, item, type);
  else if (HOST_REMINDER.test(type)) {
    const unknownText = getUnknownProse(item, TOOL_LIST_KEYS);
    run.addContext(unknownText ? 'unknown_field' : 'reminder', toText(item));
  } else if (RESULT.test(type)) {
    const text = readResultFields(run, item, RESULT_KEYS);
    run.addResult(
      item.call_id ?? item.callId ?? item.id,
      item.name,
      text,
      item.status === 'failed' ? 'error' : undefined,
    );
  } else if (HIDDEN_HISTORY.test(type)) {
    run.addUnreadPart(
      'history',
      `An item of type ${formatValueExcerpt(type)} stands for messages that were not sent.`,
    );
  } else if (!BOOKKEEPING.test(type)) run.addUnknownMessage(item);
}
