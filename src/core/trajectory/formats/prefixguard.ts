// PrefixGuard's steps: `{context, action_text, tool_name, tool_args, result_text, status}`.
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';

const STEP_KEYS = createKeySet('context action_text tool_name tool_args result_text');
const EMPTY_MARKER = 'NONE';
const OBSERVATION = /(?:^|\n)observation=\n?/;
const TASK = /(?:^|\n)(?:task_description|task|ticket|intent|instruction)=([\s\S]*?)(?=\n\w+=|$)/;
const SPEAKER = /(?:^|\n)(user|system|assistant|agent|tool(?:\[\w*\])?): ?/;
const CALL_MARKER = /(?:^|\n)(?:tool_call::|TOOL_CALL )\S+$/;
// A bare `failure` is left out: importers copy the run's final outcome into the last step's status.
const FAILED = /error|timeout|failed/i;

/** Lines tagged with their speaker. From a tool's first words on, a tag could be the tool's own text. */
function readDialogue(run: TrajectoryBuilder, text: string, known = ''): void {
  const [untagged = '', ...turns] = text.split(SPEAKER);
  let trusted = untagged === '';
  if (untagged !== EMPTY_MARKER) run.addText('machine', untagged);
  for (let i = 0; i < turns.length; i += 2) {
    const [speaker = '', words = ''] = turns.slice(i, i + 2);
    trusted &&= !speaker.startsWith('tool');
    if (!trusted) run.addText('machine', words);
    else if (speaker !== 'user' && speaker !== 'system') run.addReasoning(words);
    else if (words !== known) run.addText(speaker, words);
  }
}

function readContext(run: TrajectoryBuilder, context: string): void {
  const marker = OBSERVATION.exec(context);
  const header = marker ? context.slice(0, marker.index) : context;
  const observation = marker ? context.slice(marker.index + marker[0].length) : '';
  if (run.message > 0) {
    // A later step's dialogue repeats earlier steps. A page or a screen is new.
    const seen = marker ? observation : header;
    if (seen !== EMPTY_MARKER && seen.search(SPEAKER) !== 0) run.addText('machine', seen);
    return;
  }
  const task = TASK.exec(header)?.[1] ?? (marker ? '' : header);
  if (task !== EMPTY_MARKER) run.addText('user', task);
  readDialogue(run, observation, task);
}

export function isPrefixGuardStep(step: Fields): boolean {
  return 'action_text' in step || ('tool_name' in step && 'context' in step);
}

export function readPrefixGuardStep(run: TrajectoryBuilder, step: Fields): void {
  readContext(run, toText(step.context));
  run.addUnknownFields(step, STEP_KEYS);
  const action = toText(step.action_text);
  const result = toText(step.result_text);
  if (!step.tool_name || step.tool_name === 'respond') {
    run.addText('agent', action || EMPTY_MARKER);
    readDialogue(run, result);
    return;
  }
  run.addReasoning(action.replace(CALL_MARKER, ''));
  const { id, name } = run.addCall(undefined, step.tool_name, step.tool_args, 'tool_name');
  // With neither a result nor a status, the call has not run yet.
  if (step.result_text === undefined && step.status === undefined) return;
  run.addResult(
    id,
    name,
    result.replace(/^(?:tool\[\w*\]: ?|NONE$)/, ''),
    FAILED.test(toText(step.status)) ? 'error' : undefined,
  );
}
