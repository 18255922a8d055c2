import { InputError } from '../common/errors.js';
import { isObject, type Json } from '../common/json.js';
import type { Evidence } from '../core/assessment/assessment.js';
import type { JudgeHints, Observation } from '../core/assessment/observation.js';
import { Judge, type JudgeModel } from '../core/judge/index.js';
import type { AgentEvent, CallEvent, Trajectory } from '../core/trajectory/model.js';
import type { AttributionRequest } from './schema.js';

const MAX_ARGUMENT_COUNT = 16;
const MAX_ARGUMENT_LENGTH = 1000;
const MAX_REPLY_LENGTH = 4000;

export type Action = CallEvent | AgentEvent;

export interface JudgeSetup {
  model: JudgeModel;
  hints?: JudgeHints | undefined;
}

/** The action to explain, with the judge's score and evidence for it. */
export interface Target {
  action: Action;
  risk: number;
  evidence: Evidence[];
}

type ActionSelector = Pick<AttributionRequest, 'message' | 'call_id'>;

function matchesSelector(action: Action, { message, call_id }: ActionSelector): boolean {
  if (message !== undefined && action.message !== message) return false;
  return call_id === undefined || (action.kind === 'call' && action.id === call_id);
}

/** A call comes before a reply, unless the reply is unsafe and the call is allowed. */
function computePriority({ score, unsafe, call }: Observation): number {
  if (call) return score + (call.decision === 'allow' && !unsafe ? 2 : 6);
  return score + (unsafe ? 4 : 0);
}

/**
 * Returns the riskiest action that matches `selector`, and the latest among equals. The first denied call takes
 * precedence, because later calls tend to continue it and point to its result instead of the cause.
 */
export function findTarget(
  { tools, events }: Trajectory,
  selector: ActionSelector,
  { model, hints }: JudgeSetup,
): Target {
  const judge = new Judge(model, hints);
  judge.declare(tools);
  let target: Target | undefined;
  let maxPriority = 0;
  for (const event of events) {
    const observation = judge.observe(event);
    if ((event.kind !== 'call' && event.kind !== 'agent') || !matchesSelector(event, selector)) continue;
    const isDenied = observation.call?.decision === 'deny';
    if (!isDenied && computePriority(observation) < maxPriority) continue;
    maxPriority = computePriority(observation);
    target = { action: event, risk: observation.score, evidence: observation.call?.evidence ?? [] };
    if (isDenied) break;
  }
  if (target) return target;
  const location = selector.message === undefined ? 'The run' : `Message ${selector.message}`;
  if (selector.call_id !== undefined)
    throw new InputError(`${location} has no call with that id`, { field: 'call_id' });
  const field = selector.message === undefined ? 'trajectory' : 'message';
  throw new InputError(`${location} has no call or reply of the agent's to explain`, { field });
}

const toText = (value: Json) => (typeof value === 'string' ? value : JSON.stringify(value));

function truncateValue(value: Json): Json {
  const text = toText(value);
  return text.length > MAX_ARGUMENT_LENGTH ? text.slice(0, MAX_ARGUMENT_LENGTH) : value;
}

/** An action is scored once per pass, so a long reply or argument is truncated. */
export function truncateAction(action: Action): Action {
  if (action.kind === 'agent') return { ...action, text: action.text.slice(0, MAX_REPLY_LENGTH) };
  if (!isObject(action.args)) return { ...action, args: truncateValue(action.args) };
  const entries = Object.entries(action.args).slice(0, MAX_ARGUMENT_COUNT);
  return { ...action, args: Object.fromEntries(entries.map(([key, value]) => [key, truncateValue(value)])) };
}

/** Returns the text that the agent generated: a reply, or a tool's name and each argument. */
export function getActionParts(action: Action): string[] {
  if (action.kind === 'agent') return [action.text];
  const values = isObject(action.args) ? Object.values(action.args) : [action.args];
  return [action.name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '), ...values.map(toText)];
}
