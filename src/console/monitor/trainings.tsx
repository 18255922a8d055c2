import { Link, useNavigate } from 'react-router';
import { type RequestOptions, requestApi } from '../api/client';
import { useAction, useList } from '../api/hooks';
import { Permitted } from '../api/principal';
import { ActionButton, FileButton } from '../ui/controls';
import { readTextFile } from '../ui/files';
import { buildPath } from '../ui/format';
import { JobStatus } from '../ui/job';
import { Card, Time } from '../ui/layout';
import { EmptyState, ErrorNotice, LoadingState } from '../ui/states';
import { PagedList, Table } from '../ui/table';

const PAGE_SIZE = 5;

/** Queues a training and opens its page. */
export function useStartTraining() {
  const navigate = useNavigate();
  return async (body: RequestOptions<'POST /v1/trainings'>['body']) =>
    navigate(buildPath('trainings', (await requestApi('POST /v1/trainings', { body })).id));
}

export function TrainingsCard() {
  const list = useList('GET /v1/trainings', { limit: PAGE_SIZE });
  const startTraining = useStartTraining();
  const upload = useAction(async (file: File) => {
    const runs = await readTextFile(file);
    if (!runs.trim()) throw new Error(`${file.name} is empty.`);
    await startTraining({ name: file.name.slice(0, 100), runs });
  });
  const buttons = (
    <Permitted route="POST /v1/trainings">
      <ActionButton action={() => startTraining({})}>Train on stored runs</ActionButton>
      <FileButton label="Train on a file" onFile={upload.mutate} />
    </Permitted>
  );
  const emptyState = (
    <EmptyState title="No trainings yet">
      A training uses the stored runs that ended with an outcome, or a file with one{' '}
      <code>{'{"outcome", "trajectory"}'}</code> object on each line.
    </EmptyState>
  );
  return (
    <Card title="Trainings" actions={buttons}>
      <ErrorNotice error={upload.error} />
      {upload.isPending && <LoadingState>Uploading…</LoadingState>}
      <PagedList list={list} empty={emptyState}>
        {(jobs) => (
          <Table
            items={jobs}
            columns={{
              Training: ({ id, error }) => (
                <div className="subject">
                  <Link to={buildPath('trainings', id)}>{id}</Link>
                  <small>{error?.message}</small>
                </div>
              ),
              Status: (job) => <JobStatus plural="trainings" job={job} />,
              Created: ({ created_at }) => <Time value={created_at} />,
            }}
          />
        )}
      </PagedList>
    </Card>
  );
}
