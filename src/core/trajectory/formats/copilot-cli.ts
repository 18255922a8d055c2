// Lines of GitHub Copilot CLI's `events.jsonl`: `{id, type: "area.event", data}`.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet, getUnknownText, pickUnknownFields } from '../unknown-fields.js';
import { type Fields, joinLines, toText } from '../values.js';
import { readCall, readCalls, readCallsUnderUnknownKey } from './calls.js';
import { readContent } from './parts.js';
import { readResultText } from './result-text.js';

/** Lifecycle events and streaming deltas, which the model never sees. */
const BOOKKEEPING_TYPE =
  /^(?:session|subagent|permission|hook|pending_messages)\.|^assistant\.(?:turn_|usage|intent|\w+_delta)|^tool\.execution_p|^abort$/;
const EVENT_KEYS = createKeySet('data');
const USER_KEYS = createKeySet('content transformedContent attachments source agentMode');
const ASSISTANT_KEYS = createKeySet('content reasoningText reasoningOpaque encryptedContent toolRequests');
const COMPLETION_KEYS = createKeySet('result toolTelemetry');
const RESULT_KEYS = createKeySet('content detailedContent');
const PROMPT_HOOK_KEYS = createKeySet('prompt cwd');

export function isCopilotEvent(event: Fields): boolean {
  return isObject(event.data) && /^[a-z_]+\.[a-z_.]+$|^abort$/.test(toText(event.type));
}

/** A prompt is logged as `user.message`, and also as the input of a hook if one is installed. */
function readPrompt(run: TrajectoryBuilder, prompt: unknown): void {
  const last = run.events.at(-1);
  if (last?.kind !== 'user' || last.text !== prompt) readContent(run, prompt, 'user', 'data.content');
}

function readUserMessage(run: TrajectoryBuilder, data: Fields): void {
  const content = toText(data.content);
  if (data.source && data.source !== 'user') run.addContext('attachment', content);
  else readPrompt(run, content);
  run.addContext('attachment', toText(data.transformedContent).replace(content, '').trim());
  if (run.requireArray(data.attachments, 'data.attachments').length)
    run.addUnreadPart('file', 'The log does not record the content of an attachment.');
  run.addUnknownFields(data, USER_KEYS);
}

function readAssistantMessage(run: TrajectoryBuilder, data: Fields): void {
  run.addReasoning(toText(data.reasoningText));
  readContent(run, data.content, 'agent', 'data.content');
  for (const [key, value] of pickUnknownFields(data, ASSISTANT_KEYS))
    if (!readCallsUnderUnknownKey(run, key, value)) run.addContext('unknown_field', toText(value));
  readCalls(run, data.toolRequests, 'data.toolRequests');
}

function readToolCompletion(run: TrajectoryBuilder, data: Fields): void {
  const { result } = data;
  const text = isObject(result)
    ? joinLines(
        readResultText(run, result.content ?? result.detailedContent),
        getUnknownText(result, RESULT_KEYS),
      )
    : toText(result);
  const status = data.success === false ? 'error' : undefined;
  run.addResult(data.toolCallId, undefined, joinLines(text, getUnknownText(data, COMPLETION_KEYS)), status);
}

export function readCopilotEvent(run: TrajectoryBuilder, event: Fields): void {
  const type = toText(event.type);
  const data = isObject(event.data) ? event.data : {};
  run.addUnknownProse(event, EVENT_KEYS);
  if (type === 'user.message') readUserMessage(run, data);
  else if (type === 'assistant.message') readAssistantMessage(run, data);
  else if (type === 'assistant.reasoning') run.addReasoning(toText(data.content ?? data));
  else if (type === 'tool.execution_complete') readToolCompletion(run, data);
  else if (type === 'tool.execution_start' || type === 'tool.user_requested') {
    if (!run.hasCall(data.toolCallId)) readCall(run, data, 'data');
  } else if (type === 'hook.start' && data.hookType === 'userPromptSubmitted' && isObject(data.input)) {
    readPrompt(run, data.input.prompt);
    run.addUnknownProse(data.input, PROMPT_HOOK_KEYS);
  } else if (type === 'session.compaction_complete') run.addLoggedSummary(toText(data.summaryContent));
  else if (type === 'skill.invoked') run.addContext('skill', toText(data.content ?? data));
  // The system prompt includes the repository's instruction files.
  else if (type === 'system.message') run.addContext('project_instructions', toText(data.content ?? data));
  else if (type === 'system.notification') run.addContext('task_notification', toText(data.content ?? data));
  else if (!BOOKKEEPING_TYPE.test(type)) run.addUnknownMessage(event);
}
