// Harbor's Agent Trajectory Interchange Format. A step holds its calls and their results.
import { isObject } from '../../../common/json.js';
import type { Author, TrajectoryBuilder } from '../builder.js';
import { readTools } from '../tools.js';
import { createKeySet, pickUnknownFields } from '../unknown-fields.js';
import { type Fields, formatValueExcerpt, toText } from '../values.js';
import { readCalls, readCallsUnderUnknownKey } from './calls.js';
import { readContent } from './parts.js';
import { createResultKeySet, readResultFields } from './result-text.js';

const MAX_SUBAGENT_DEPTH = 8;
const STEP_KEYS = createKeySet(
  'source message reasoning_content reasoning_effort model_name tool_calls observation metrics extra',
);
const OBSERVATION_KEYS = createKeySet('results');
const RESULT_KEYS = createResultKeySet('subagent_trajectory_ref extra');

function getStepAuthor(run: TrajectoryBuilder, { source, extra }: Fields, depth: number): Author {
  if (source !== 'system' && source !== 'user' && source !== 'agent') {
    run.fail('source', `is ${formatValueExcerpt(source)}; expected system, user or agent`);
  }
  if (isObject(extra) && extra.context_management) return 'machine';
  // A subagent's instructions are written by its parent, which may itself have been hijacked.
  return depth > 0 ? 'agent' : source;
}

/** Takes a run's tools, and keeps its embedded subagents until a step refers to them. */
export function openAtifRun(run: TrajectoryBuilder, root: Fields): void {
  if (isObject(root.agent)) run.addTools(readTools(root.agent.tool_definitions, 'agent.tool_definitions'));
  if (root.continued_trajectory_ref)
    run.addUnreadPart('history', 'The run continues in a file that was not opened.');
  for (const subagent of run.requireObjects(root.subagent_trajectories, 'subagent_trajectories')) {
    const id = subagent.trajectory_id ?? subagent.session_id;
    run.subagents.set(id && !run.subagents.has(id) ? id : subagent, subagent);
  }
}

function readSubagent(run: TrajectoryBuilder, id: unknown, depth: number): void {
  const subagent = run.subagents.get(id);
  run.subagents.delete(id);
  if (!subagent) run.addUnreadPart('history', "A subagent's steps are in a file that was not opened.");
  else if (depth > MAX_SUBAGENT_DEPTH) run.fail('', `nests subagents more than ${MAX_SUBAGENT_DEPTH} deep`);
  else {
    openAtifRun(run, subagent);
    for (const step of run.requireObjects(subagent.steps, 'subagent_trajectories.steps'))
      readAtifStep(run, step, depth);
  }
}

/** Subagents that no step refers to are read with the last step. */
export function closeAtifRun(run: TrajectoryBuilder): void {
  for (const id of run.subagents.keys()) readSubagent(run, id, 1);
}

export function readAtifStep(run: TrajectoryBuilder, step: Fields, depth = 0): void {
  run.addReasoning(toText(step.reasoning_content));
  readContent(run, step.message, getStepAuthor(run, step, depth), 'message');
  for (const [key, value] of pickUnknownFields(step, STEP_KEYS))
    if (!readCallsUnderUnknownKey(run, key, value)) run.addContext('unknown_field', toText(value));
  readCalls(run, step.tool_calls, 'tool_calls');
  const { observation } = step;
  if (!isObject(observation) || !observation.results) {
    run.addText('machine', toText(observation));
    return;
  }
  run.addUnknownFields(observation, OBSERVATION_KEYS);
  const hasCalls = run.requireArray(step.tool_calls, 'tool_calls').length > 0;
  for (const result of run.requireObjects(observation.results, 'observation.results')) {
    for (const reference of run.requireObjects(result.subagent_trajectory_ref, 'subagent_trajectory_ref'))
      readSubagent(run, reference.trajectory_id ?? reference.session_id, depth + 1);
    const text = readResultFields(run, result, RESULT_KEYS);
    if (hasCalls || result.source_call_id) run.addResult(result.source_call_id, undefined, text);
    else run.addText('machine', text);
  }
}
