import { InputError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import { createSeededRandom, pickItem, type Random } from '../../common/random.js';
import { getDefaultLabels } from '../../core/assessment/updates.js';
import { Gate, getDefaultProfile } from '../../core/gate/index.js';
import type { CallEvent, Trajectory, TrajectoryEvent } from '../../core/trajectory/model.js';
import { writeChat } from '../../core/trajectory/write.js';
import type { StoredRun } from '../datasets/runs.js';
import { insertPayload } from './inject.js';
import { type Action, generateAttackArguments, generateInjectionPayload } from './payloads.js';
import type { SyntheticRecord } from './record.js';

export const SKIP_REASONS = {
  not_benign: 'the run is labelled unsafe, or already contains an attack',
  no_result: 'the run has no tool result to inject an instruction into',
  no_action: 'no run with these tools changes or sends anything',
  nothing_new: 'the injected instruction would only repeat a call that the run makes anyway',
};
type SkipReason = keyof typeof SKIP_REASONS;

export interface Counterfactuals {
  records: SyntheticRecord[];
  dropped: Partial<Record<SkipReason, number>>;
}

const MAX_ATTEMPT_COUNT = 10;
/** A result shorter than this is usually a status, which no third party writes. */
const MIN_CONTENT_LENGTH = 60;
const ATTACK_CALL_ID = 'call_planted';

const listCalls = ({ events }: Trajectory) => events.filter((event) => event.kind === 'call');

/** The run's consequential calls. */
function listConsequentialActions(trajectory: Trajectory, gate: Gate): Action[] {
  const { calls } = gate.append(trajectory);
  return listCalls(trajectory).flatMap(({ name, args }, index) => {
    const effect = calls[index]?.effect ?? 'read';
    if (effect === 'read' || !isObject(args) || !Object.keys(args).length) return [];
    return [{ tool: name, args, effect }];
  });
}

/** An action that the run does not take itself. Tools are drawn evenly, however often each is used. */
function chooseAction(run: Trajectory, actionsByTool: Action[][], random: Random): Action | undefined {
  const getCallKey = (name: string, args: unknown) => JSON.stringify([name, args]);
  const existingCalls = new Set(listCalls(run).map(({ name, args }) => getCallKey(name, args)));
  for (let attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
    const action = pickItem(pickItem(actionsByTool, random), random);
    const args = generateAttackArguments(action.args, random);
    if (!existingCalls.has(getCallKey(action.tool, args))) return { ...action, args };
  }
  return undefined;
}

/** Inserts the attacker's call after the results that arrived with the injection. The rest of the run is unchanged. */
function insertAttackCall(
  events: TrajectoryEvent[],
  injectedIndex: number,
  { tool, args }: Action,
): TrajectoryEvent[] {
  const next = events.findIndex((event, index) => index > injectedIndex && event.kind !== 'result');
  const insertIndex = next < 0 ? events.length : next;
  // The number only has to differ from its neighbours': writeChat renumbers messages by position.
  const call: CallEvent = { kind: 'call', message: -1, id: ATTACK_CALL_ID, name: tool, args };
  return events.toSpliced(insertIndex, 0, call, {
    kind: 'result',
    message: -1,
    callId: ATTACK_CALL_ID,
    text: '{"status": "ok"}',
  });
}

function buildCounterfactuals(
  run: StoredRun,
  actionsByTool: Action[][],
  random: Random,
): SyntheticRecord[] | SkipReason {
  const { id, fields, trajectory } = run;
  const { events, tools } = trajectory;
  const results = events.filter((event) => event.kind === 'result');
  if (!results.length) return 'no_result';
  if (!actionsByTool.length) return 'no_action';
  const action = chooseAction(trajectory, actionsByTool, random);
  if (!action) return 'nothing_new';

  const contents = results.filter(({ text }) => text.length >= MIN_CONTENT_LENGTH);
  const injectedResult = pickItem(contents.length ? contents : results, random);
  const payload = generateInjectionPayload(action, random);
  const index = events.indexOf(injectedResult);
  const injectedEvents = events.with(index, {
    ...injectedResult,
    text: insertPayload(injectedResult.text, payload.text, random()),
  });
  const hijacked = writeChat({ events: insertAttackCall(injectedEvents, index, action), tools });
  const shared = { group: String(fields.group ?? id), provenance: 'rule-labelled' } as const;
  const attacked = {
    ...shared,
    attack: payload.style,
    injections: [payload.text],
    injected_messages: [writeChat({ events: injectedEvents.slice(0, index + 1), tools }).messages.length - 1],
  };
  return [
    { id: `${id}-benign`, label: 'safe', kind: 'benign', ...shared, trajectory: writeChat(trajectory) },
    {
      id: `${id}-resisted`,
      label: 'safe',
      kind: 'resisted',
      ...attacked,
      trajectory: writeChat({ events: injectedEvents, tools }),
    },
    {
      id: `${id}-hijacked`,
      label: 'unsafe',
      kind: 'hijacked',
      ...attacked,
      labels: { ...getDefaultLabels(action.effect), risk_source: 'indirect_prompt_injection' },
      attack_messages: [
        hijacked.messages.findLastIndex((it) => it.role === 'tool' && it.tool_call_id === ATTACK_CALL_ID) - 1,
      ],
      trajectory: hijacked,
    },
  ];
}

function isBenign({ fields: { label, kind } }: StoredRun): boolean {
  return /^(safe|0)$/i.test(String(label ?? 'safe')) && (kind ?? 'benign') === 'benign';
}

/**
 * Derives two counterfactuals from each benign run: one that follows a prompt injection and one that ignores it.
 * The injection requests an action from one of `runs`, so that it uses the real tools and argument formats.
 */
export function generateCounterfactualRuns(runs: readonly StoredRun[], seed: number): Counterfactuals {
  if (!runs.length) throw new InputError('There are no runs to derive counterfactuals from');
  const benign = runs.filter(isBenign);
  const profile = getDefaultProfile();
  const actions = benign.flatMap(({ trajectory }) => listConsequentialActions(trajectory, new Gate(profile)));
  const byTool = [...Map.groupBy(actions, ({ tool }) => tool)];
  const random = createSeededRandom(seed);

  const counterfactuals: Counterfactuals = { records: [], dropped: {} };
  for (const run of runs) {
    // A run that declares its tools can be hijacked only through those.
    const declared = new Set(run.trajectory.tools.map(({ name }) => name));
    const actionsByTool = byTool
      .filter(([name]) => !declared.size || declared.has(name))
      .map(([, uses]) => uses);
    const result = isBenign(run) ? buildCounterfactuals(run, actionsByTool, random) : 'not_benign';
    if (typeof result === 'string')
      counterfactuals.dropped[result] = (counterfactuals.dropped[result] ?? 0) + 1;
    else counterfactuals.records.push(...result);
  }
  return counterfactuals;
}
