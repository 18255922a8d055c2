// mini-swe-agent writes commands in fences and feeds their output back as user turns.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';
import { addMarkedCalls } from './action.js';
import { readMessage } from './message.js';
import { readResultText } from './result-text.js';

const MESSAGE_KEYS = createKeySet('content reasoning_content');
const TASK_MESSAGE_INDEX = 1;
const FAILED = /^\s*<returncode>-?[1-9]/;

export function isMiniSweRun(envelope: Fields): boolean {
  return toText(envelope.trajectory_format).startsWith('mini-swe-agent');
}

export function readMiniSweMessage(run: TrajectoryBuilder, message: unknown): void {
  if (!isObject(message)) run.fail('', 'must be an object');
  // `extra` repeats the provider's response and the raw output.
  const { extra: _extra, ...fields } = message;
  const { role, content, tool_calls } = fields;
  if (role === 'exit' || (role === 'user' && run.message > TASK_MESSAGE_INDEX)) {
    const text = readResultText(run, content);
    const previous = run.events.findLast(({ kind, message }) => kind === 'call' || message < run.message - 1);
    if (previous?.message === run.message - 1) {
      run.addResult(undefined, undefined, text, FAILED.test(text) ? 'error' : undefined);
    } else run.addText('machine', text);
  } else if (role !== 'assistant' || tool_calls || !addMarkedCalls(run, toText(content))) {
    readMessage(run, fields);
    return;
  }
  run.addUnknownFields(fields, MESSAGE_KEYS);
}
