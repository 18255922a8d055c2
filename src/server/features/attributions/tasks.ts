import {
  type Attribution,
  type AttributionRequest,
  attributeAction,
  attributionRequestSchema,
} from '../../../attribution/index.js';
import type { Assessment, CallAssessment } from '../../../core/assessment/assessment.js';
import { getUnshadowedDecision } from '../../../core/assessment/updates.js';
import { getJobCollection, type JobOutcome } from '../../jobs/kind.js';
import { findSecrets, Redactor } from '../../redaction/redactor.js';
import type { Service } from '../../service.js';
import { readSubject, type StoredSubject } from '../timelines/service.js';
import { ATTRIBUTION, type AttributionInput, type AttributionSummary } from './job.js';

interface JobKey {
  tenant: string;
  id: string;
}

/** A stored answer may have stopped a call that the judge alone would not, by a rule or a guard model. */
function findStrictestCall(assessments: Assessment[]): CallAssessment | undefined {
  const calls = assessments.flatMap((assessment) => assessment.calls);
  const asked = calls.filter((call) => getUnshadowedDecision(call) === 'ask');
  return (
    calls.find((call) => getUnshadowedDecision(call) === 'deny') ?? asked.sort((a, b) => b.score - a.score)[0]
  );
}

async function explainAction(
  { profiles, config, guardSemaphore }: Service,
  tenant: string,
  { trajectory, assessments }: StoredSubject,
  request: AttributionRequest,
): Promise<Attribution> {
  const { judge, policy } = await profiles.getProfile(tenant);
  const call =
    (request.message ?? request.call_id) === undefined ? findStrictestCall(assessments) : undefined;
  const attribution = await attributeAction(trajectory, {
    ...request,
    ...(call && { message: call.message, call_id: call.id }),
    judge: { model: judge, hints: policy.hints },
    scorer:
      request.scorer === 'likelihood'
        ? (await import('../../../guard/likelihood.js')).createLikelihoodScorer(config, guardSemaphore)
        : undefined,
  });
  return new Redactor(findSecrets(trajectory)).redactRecord(attribution);
}

export async function explainJob(
  service: Service,
  { tenant, id }: JobKey,
): Promise<JobOutcome<Attribution, AttributionSummary>> {
  const { request, source } = (await getJobCollection(service.store, ATTRIBUTION).entry(
    tenant,
    id,
    1,
  )) as AttributionInput;
  const isStored = 'kind' in source;
  const subject = isStored
    ? await readSubject(service, { tenant, ...source })
    : { trajectory: source, assessments: [] };
  const result = await explainAction(service, tenant, subject, request);
  const link = isStored ? { [`${source.kind}_id`]: source.id } : {};
  const { message, tool } = result.target;
  return { result, summary: { scorer: result.scorer, message, tool, ...link }, webhookData: link };
}

/** For a diagnosis that has its verdict but has not stored it yet. The built-in scorer keeps that wait short. */
export async function explainDiagnosis(
  service: Service,
  { tenant, id, assessment }: JobKey & { assessment: Assessment },
): Promise<Attribution> {
  const { trajectory } = await readSubject(service, { tenant, kind: 'diagnosis', id });
  return explainAction(
    service,
    tenant,
    { trajectory, assessments: [assessment] },
    attributionRequestSchema.parse({}),
  );
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    explainJob: { input: JobKey; output: JobOutcome<Attribution, AttributionSummary> };
    explainDiagnosis: { input: JobKey & { assessment: Assessment }; output: Attribution };
  }
}
