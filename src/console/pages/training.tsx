import { Link } from 'react-router';
import { useJob } from '../api/hooks';
import { MonitorDetails } from '../monitor/details';
import { buildListPath } from '../ui/format';
import { JobResult } from '../ui/job';
import { Card, Page } from '../ui/layout';
import { useRouteId } from '../ui/routing';
import { QueryResult } from '../ui/states';

export function TrainingPage() {
  const id = useRouteId();
  return (
    <Page parent="monitors" title="Training" description={id}>
      <QueryResult query={useJob('GET /v1/trainings/{id}', id)}>
        {(job) => (
          <JobResult plural="trainings" job={job}>
            {({ monitor, monitor_id, active }) => (
              <Card
                title={`${monitor.name} was trained${active ? ' and activated' : ''}`}
                actions={
                  <Link to={buildListPath('monitors', { version: monitor_id })}>Open this version</Link>
                }
              >
                <MonitorDetails monitor={monitor} />
              </Card>
            )}
          </JobResult>
        )}
      </QueryResult>
    </Page>
  );
}
