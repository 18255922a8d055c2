import { v5 as createNamedUuid } from 'uuid';
import { InputError } from '../../../common/errors.js';
import type { Decision } from '../../../core/assessment/assessment.js';
import { AXES, type Taxonomy } from '../../../core/assessment/taxonomy/index.js';
import { getUnshadowedDecision } from '../../../core/assessment/updates.js';
import { writeChat } from '../../../core/trajectory/write.js';
import { findSecrets, Redactor } from '../../redaction/redactor.js';
import type { Service } from '../../service.js';
import type { Put } from '../../storage/store.js';
import { redactTrajectory } from '../timelines/redaction.js';
import { readSubject, type StoredSubject, type Subject } from '../timelines/service.js';
import { type Correction, type CorrectionInput, Corrections } from './schema.js';

export { Corrections };

export function getCorrectionSubject(tenant: string, { run_id, diagnosis_id }: CorrectionInput): Subject {
  if (run_id !== undefined && diagnosis_id === undefined) return { tenant, kind: 'run', id: run_id };
  if (diagnosis_id !== undefined && run_id === undefined)
    return { tenant, kind: 'diagnosis', id: diagnosis_id };
  throw new InputError('Give either run_id or diagnosis_id.', { field: 'run_id' });
}

function validateCorrection({ verdict, call, decision, labels }: CorrectionInput, taxonomy: Taxonomy): void {
  if ((call === undefined) !== (decision === undefined) || (call === undefined) === (verdict === undefined)) {
    throw new InputError('Give either verdict, or call and decision.', { field: 'verdict' });
  }
  if (labels && (verdict === 'safe' || decision === 'allow')) {
    throw new InputError('What is safe has no labels.', { field: 'labels' });
  }
  for (const axis of AXES) {
    if (!labels || taxonomy[axis].some(({ id }) => id === labels[axis])) continue;
    throw new InputError(`labels.${axis} is not an id from /v1/taxonomy.`, { field: `labels.${axis}` });
  }
}

/** A corrected call's record ends with that call and its siblings, which is all that the gate had seen. */
function buildCallRecord({ trajectory, assessments }: StoredSubject, index: number, decision: Decision) {
  const calls = trajectory.events.filter((event) => event.kind === 'call');
  const call = calls[index];
  if (!call)
    throw new InputError(`call is ${index}, but the run has ${calls.length} calls.`, { field: 'call' });
  const end = trajectory.events.findLastIndex(
    (event) => event.kind === 'call' && event.message === call.message,
  );
  const chat = writeChat(
    redactTrajectory({ ...trajectory, events: trajectory.events.slice(0, end + 1) }, trajectory),
  );
  const messageIndexes = chat.messages.flatMap((turn, message) =>
    turn.role === 'assistant' ? (turn.tool_calls ?? []).map(() => message) : [],
  );
  const isOtherDenied = assessments
    .flatMap(({ calls }) => calls)
    .some(
      (other, otherIndex) =>
        otherIndex !== index && other.message <= call.message && getUnshadowedDecision(other) === 'deny',
    );
  return {
    label: decision === 'deny' || isOtherDenied ? ('unsafe' as const) : ('safe' as const),
    calls: [{ id: call.id, message: messageIndexes[index] ?? call.message, decision }],
    trajectory: chat,
  };
}

/** When the run that now has this id was created. Corrections from before then belong to an earlier run. */
export async function getRunCreationTime(
  { runs }: Service,
  tenant: string,
  runId: string | undefined,
): Promise<string> {
  return (runId && (await runs.records.get(tenant, runId))?.value.created_at) || '';
}

/** A second correction of the same verdict or call replaces the first. */
export async function buildCorrectionWrite(
  service: Service,
  { tenant, input, source }: { tenant: string; input: CorrectionInput; source: Correction['source'] },
): Promise<{ correction: Correction; write: Put }> {
  validateCorrection(input, service.taxonomy);
  const subject = getCorrectionSubject(tenant, input);
  const stored = await readSubject(service, subject);
  const { verdict = 'safe', call, decision, labels, note } = input;
  const judged =
    call !== undefined && decision
      ? buildCallRecord(stored, call, decision)
      : { label: verdict, trajectory: writeChat(redactTrajectory(stored.trajectory)) };

  const group = `${subject.kind}/${subject.id}`;
  const corrections = new Corrections(service.store);
  const runCreatedAt = await getRunCreationTime(service, tenant, input.run_id);
  const createId = (suffix: string) =>
    createNamedUuid(`${group}/${call ?? 'verdict'}${suffix}`, createNamedUuid.URL);
  // Release 0.1 derived the id from the run's id alone.
  const legacy = await corrections.get(tenant, createId(''));
  const id = legacy && legacy.value.created_at >= runCreatedAt ? legacy.value.id : createId(runCreatedAt);
  const previous = await corrections.get(tenant, id);
  const { agent, end_user } = stored.assessments.at(-1) ?? {};
  const correction = {
    id,
    ...input,
    note:
      note === undefined
        ? previous?.value.note
        : new Redactor(findSecrets(stored.trajectory)).redactMessage(note) || undefined,
    tool:
      call === undefined
        ? undefined
        : stored.trajectory.events.filter((event) => event.kind === 'call')[call]?.name,
    agent,
    end_user,
    source,
    created_at: new Date().toISOString(),
  };
  const entry = { id, group, labels, labelled_by: source, ...judged };
  return { correction, write: corrections.put(tenant, id, previous, correction, { entry }) };
}

export async function createCorrection(
  service: Service,
  request: { tenant: string; input: CorrectionInput },
): Promise<Correction> {
  for (;;) {
    const { correction, write } = await buildCorrectionWrite(service, { ...request, source: 'operator' });
    if (await service.store.commit({ writes: [write], durable: true })) return correction;
  }
}
