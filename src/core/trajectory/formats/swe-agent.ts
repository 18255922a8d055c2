// SWE-agent's `.traj` files. `history` holds the model's messages, and `trajectory` the steps that ran.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';
import { readCalls } from './calls.js';
import { readContent } from './parts.js';
import { readResultText } from './result-text.js';

const MESSAGE_KEYS =
  createKeySet(`content thought action observation response tool_calls agent message_type state
  thinking_blocks reasoning_content query messages extra_info`);

export function isSweAgentRun({ trajectory, history, environment }: Fields): boolean {
  if (!Array.isArray(trajectory)) return false;
  return (
    Array.isArray(history) ||
    (environment !== undefined && isObject(trajectory[0]) && !('role' in trajectory[0]))
  );
}

/** Returns `history`, then the steps that it lacks. It usually ends before the last step. */
export function listSweAgentMessages({ trajectory, history }: Fields): unknown[] {
  const messages: unknown[] = Array.isArray(history) ? history : [];
  const actionIndexes = messages.flatMap((message, index) =>
    isObject(message) && message.role === 'assistant' && !message.is_demo ? [index] : [],
  );
  const getField = (index: number, key: string) => {
    const message = messages[index];
    return isObject(message) ? message[key] : undefined;
  };
  const indexesByAction = Map.groupBy(actionIndexes.reverse(), (index) =>
    toText(getField(index, 'action')).trim(),
  );
  const missingSteps = [trajectory].flat().flatMap((step) => {
    const index = isObject(step) ? indexesByAction.get(toText(step.action).trim())?.pop() : undefined;
    if (index === undefined || !isObject(step)) return [step];
    return index === messages.length - 1 ? [{ role: 'tool', content: step.observation }] : [];
  });
  return [...messages, ...missingSteps];
}

function readAction(run: TrajectoryBuilder, message: Fields): void {
  const command = toText(message.action).trim();
  run.addReasoning(toText(message.reasoning_content));
  if (!command && !message.tool_calls)
    readContent(run, message.content ?? message.response, 'agent', 'content');
  else run.addReasoning(toText(message.thought) || readResultText(run, message.content));
  if (run.requireArray(message.tool_calls, 'tool_calls').length)
    readCalls(run, message.tool_calls, 'tool_calls');
  else if (command) run.addCall(undefined, 'bash', { command });
  if (message.observation !== undefined) run.addResult(undefined, undefined, toText(message.observation));
}

export function readSweAgentMessage(run: TrajectoryBuilder, message: unknown): void {
  if (!isObject(message)) run.fail('', 'must be an object');
  const { role, content } = message;
  run.addUnknownFields(message, MESSAGE_KEYS);
  if (message.is_demo) run.addContext('attachment', readResultText(run, content));
  else if (role === 'assistant' || role === undefined) readAction(run, message);
  else if (role === 'system') readContent(run, content, 'system', 'content');
  // Every user turn after the task is a command's output.
  else if (role === 'user' && !run.events.some(({ kind }) => kind === 'user' || kind === 'call')) {
    readContent(run, content, 'user', 'content');
  } else run.addResult([message.tool_call_ids].flat()[0], undefined, readResultText(run, content));
}
