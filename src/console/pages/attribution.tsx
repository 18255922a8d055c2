import { Link } from 'react-router';
import { useJob } from '../api/hooks';
import { AttributionJob } from '../run/heat-map';
import { buildPath, formatLocation } from '../ui/format';
import { Card, Page } from '../ui/layout';
import { useRouteId } from '../ui/routing';
import { escapeInvisible } from '../ui/text';

export function AttributionPage() {
  const id = useRouteId();
  const summary = useJob('GET /v1/attributions/{id}', id).data?.summary;
  const links = (
    <>
      {summary?.run_id && <Link to={buildPath('runs', summary.run_id)}>Open the run</Link>}
      {summary?.diagnosis_id && (
        <Link to={buildPath('diagnoses', summary.diagnosis_id)}>Open the diagnosis</Link>
      )}
    </>
  );
  return (
    <Page title="Attribution" description={id}>
      <Card
        title={`What caused ${summary ? escapeInvisible(formatLocation(summary)) : 'the action'}`}
        actions={links}
      >
        <AttributionJob id={id} />
      </Card>
    </Page>
  );
}
