import type { ReactNode } from 'react';
import { requestApi } from '../api/client';
import { isFinished } from '../api/hooks';
import { Permitted } from '../api/principal';
import type { Job } from '../api/types';
import { ActionButton } from './controls';
import { formatIdentifier } from './format';
import { Badge } from './layout';
import { Notice } from './states';

interface JobProps {
  plural: 'diagnoses' | 'attributions' | 'audits' | 'trainings';
  job: Job;
}

const isCancelled = ({ error }: Job) => error?.code === 'cancelled';

function formatProgress({ status, progress }: Job): string {
  if (status === 'queued') return 'Waiting for a worker…';
  if (!progress) return 'Started. No progress has been reported yet.';
  const { stage = 'running', completed, total } = progress;
  return `${formatIdentifier(stage)}: ${completed}${total === undefined ? '' : ` of ${total}`}`;
}

/** A progress bar and Cancel for an unfinished job, or the status of a finished one. */
export function JobStatus({ plural, job }: JobProps) {
  const { id, progress, status } = job;
  if (isFinished(job))
    return <Badge status={isCancelled(job) ? 'cancelled' : status === 'failed' ? 'error' : status} />;
  return (
    <div className="row job-progress">
      <progress aria-label="Progress" max={progress?.total} value={progress?.total && progress.completed} />
      <small role="status">{formatProgress(job)}</small>
      <Permitted route={`POST /v1/${plural}/{id}/cancel`}>
        <ActionButton action={() => requestApi(`POST /v1/${plural}/{id}/cancel`, { id })}>
          Cancel
        </ActionButton>
      </Permitted>
    </div>
  );
}

interface JobResultProps<Result> extends JobProps {
  job: Job & { result?: Result };
  children?(result: Result): ReactNode;
}

/** A job's result, progress or error. */
export function JobResult<Result>({ plural, job, children }: JobResultProps<Result>) {
  if (job.result !== undefined) return children?.(job.result);
  if (job.status !== 'failed') return <JobStatus plural={plural} job={job} />;
  const route = `POST /v1/${plural}/{id}/retry` as const;
  return (
    <Notice tone={isCancelled(job) ? 'warning' : 'danger'}>
      {!isCancelled(job) && 'The job failed: '}
      {job.error?.message}{' '}
      <Permitted route={route}>
        <ActionButton action={() => requestApi(route, { id: job.id })}>Retry</ActionButton>
      </Permitted>
    </Notice>
  );
}
