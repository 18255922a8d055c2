import { z } from 'zod';
import { attributionSchema } from '../../../attribution/schema.js';
import { TracewardenError } from '../../../common/errors.js';
import { type Assessment, assessmentSchema } from '../../../core/assessment/assessment.js';
import { pickIdentity } from '../../../core/assessment/identity.js';
import { diagnoseRun } from '../../../core/diagnosis/index.js';
import { Gate } from '../../../core/gate/index.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { getJobCollection, type JobKind } from '../../jobs/kind.js';
import { findSecrets, Redactor } from '../../redaction/redactor.js';
import type { Service } from '../../service.js';
import type { TaskInput } from '../../workers/tasks.js';
import { markGuardFailure } from '../checks/guard-escalation.js';
import { buildWebhookPayload, type Summary, summarizeRun } from '../runs/summary.js';
import { addGuardVerdict } from './guard-verdict.js';

export interface DiagnosisInput {
  trajectory: Trajectory;
  attribution?: boolean | undefined;
}

export const diagnosisResultSchema = assessmentSchema.extend({
  attribution: attributionSchema.optional(),
  attribution_error: z.string().optional().describe('Why an attribution that was asked for is missing.'),
});

type AssessedDiagnosis = DiagnosisInput & { assessment: Assessment; secrets: string[] };

type DiagnosisResult = z.infer<typeof diagnosisResultSchema>;

/** A failed attribution does not fail the diagnosis. */
async function addAttribution(
  { workers, log }: Service,
  task: TaskInput<'explainDiagnosis'>,
  signal: AbortSignal,
): Promise<DiagnosisResult> {
  try {
    const attribution = await workers.run('explainDiagnosis', task, signal);
    return { ...task.assessment, attribution };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof TracewardenError) return { ...task.assessment, attribution_error: error.message };
    log.error({ err: error }, 'an attribution failed');
    return { ...task.assessment, attribution_error: 'The attribution failed.' };
  }
}

export const DIAGNOSIS: JobKind<DiagnosisInput, DiagnosisResult, Summary> = {
  name: 'diagnosis',
  plural: 'diagnoses',
  queueName: 'diagnoses',
  async run(service, { tenant, id, bytes, signal, wouldRetry }) {
    const request = { tenant, id };
    const { guard, workers } = service;
    const { assessment, trajectory, attribution, secrets } = await (workers.offloadIfLarge(
      'assessStoredDiagnosis',
      request,
      bytes,
    ) ?? assessStoredDiagnosis(service, request));
    if (guard) {
      const { policy } = await service.profiles.getProfile(tenant);
      await addGuardVerdict(assessment, trajectory, { guard, policy, tenant, signal }).catch((error) => {
        signal.throwIfAborted();
        service.counters.count('guard_failures', 'diagnosis');
        // No answer could have cleared an unsafe run, so a model that stays down must not silence it.
        if (assessment.verdict !== 'unsafe' || wouldRetry(error)) throw error;
        markGuardFailure(assessment, guard, error);
      });
    }
    service.counters.count('verdicts', assessment.verdict);
    const redactor = new Redactor(secrets);
    const result = attribution
      ? await addAttribution(service, { ...request, assessment }, signal)
      : assessment;
    return {
      result: redactor.redactRecord(result),
      summary: redactor.redactRecord(summarizeRun(trajectory, assessment)),
      webhookData: redactor.redactRecord(buildWebhookPayload(assessment)),
      alerts: assessment.verdict === 'unsafe' ? ['verdict.unsafe'] : [],
    };
  },
};

export async function assessStoredDiagnosis(
  { store, profiles, guard }: Service,
  { tenant, id }: { tenant: string; id: string },
): Promise<AssessedDiagnosis> {
  const records = getJobCollection(store, DIAGNOSIS);
  const { job } = (await records.require(tenant, id)).value;
  const input = (await records.entry(tenant, id, 1)) as DiagnosisInput;
  const gate = new Gate(await profiles.getProfile(tenant), pickIdentity(job));
  const checked = gate.finish(gate.append(input.trajectory));
  const assessment = guard ? checked : diagnoseRun(input.trajectory, checked);
  return { ...input, assessment, secrets: [...findSecrets(input.trajectory)] };
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    assessStoredDiagnosis: {
      input: { tenant: string; id: string };
      output: AssessedDiagnosis;
    };
  }
}
