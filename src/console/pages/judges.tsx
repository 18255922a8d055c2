import { requestApi } from '../api/client';
import { useAction, useActiveVersion, useApi } from '../api/hooks';
import { usePermission } from '../api/principal';
import type { Artifact, JudgeComparison } from '../api/types';
import { ActionButton, FileButton } from '../ui/controls';
import { readTextFile } from '../ui/files';
import { formatCount, formatIdentifier } from '../ui/format';
import { Time } from '../ui/layout';
import { ErrorNotice, LoadingState, Notice } from '../ui/states';
import { Table } from '../ui/table';
import { VersionsPage } from './versions';

// A comparison that release 0.1 stored has no `warnings`, and does not permit an activation.
type StoredComparison = Omit<JudgeComparison, 'warnings'> & Partial<Pick<JudgeComparison, 'warnings'>>;

const formatMetric = (value?: number) => value?.toFixed(3) ?? '';
const getComparison = ({ details }: Artifact) => details.comparison as StoredComparison | undefined;
const isCurrent = (comparison: StoredComparison | undefined, activeId: string | undefined) =>
  Boolean(comparison?.warnings) && comparison?.against === activeId;

function Comparison({ judge, comparison }: { judge: Artifact; comparison: StoredComparison }) {
  const {
    against,
    records,
    candidate,
    baseline,
    differences,
    fixed,
    broken,
    warnings = [],
    created_at,
  } = comparison;
  const baselineJudge = useApi('GET /v1/judges/{id}', { id: against }).data;
  const isOutdated = !isCurrent(comparison, useActiveVersion('judges').data?.id) && !judge.active;
  const canForce = usePermission('POST /v1/judges/{id}/activate') && !judge.active && !isOutdated;
  return (
    <>
      <Notice tone={warnings.length || broken || isOutdated ? 'warning' : 'success'}>
        Of {formatCount(records, 'held-out record')}, it fixed {fixed} and broke {broken}, against{' '}
        {baselineJudge?.name ?? 'an earlier judge'}. <Time value={created_at} />
        {isOutdated && '\nThis comparison is out of date. Compare again before activation.'}
      </Notice>
      {warnings.length > 0 && (
        <Notice tone="danger">
          <strong>This judge did worse.</strong>
          {warnings.map((warning) => `\n${warning}`).join('')}
        </Notice>
      )}
      {warnings.length > 0 && canForce && (
        <div>
          <ActionButton
            className="danger"
            confirm={`${warnings.join(' ')} Activate ${judge.name} anyway?`}
            action={() =>
              requestApi('POST /v1/judges/{id}/activate', { id: judge.id, query: { force: 'true' } })
            }
          >
            Activate anyway
          </ActionButton>
        </div>
      )}
      <Table
        items={Object.keys(candidate).map((id) => ({ id, difference: differences[id] }))}
        columns={{
          Metric: ({ id }) => formatIdentifier(id),
          'This judge': ({ id }) => formatMetric(candidate[id]),
          Baseline: ({ id }) => formatMetric(baseline[id]),
          'Difference (95% interval)': ({ difference }) =>
            difference &&
            `${formatMetric(difference.value)} (${formatMetric(difference.low)} to ${formatMetric(difference.high)})`,
        }}
      />
    </>
  );
}

function JudgeVersion({ judge }: { judge: Artifact }) {
  const comparison = getComparison(judge);
  const canCompare = usePermission('POST /v1/judges/{id}/compare');
  const compare = useAction(async (file: File | undefined) =>
    requestApi('POST /v1/judges/{id}/compare', { id: judge.id, body: file && (await readTextFile(file)) }),
  );
  if (judge.id === 'default') return <p className="muted">The judge that was installed with the service.</p>;
  return (
    <>
      {!judge.active && canCompare && (
        <>
          <p className="muted">
            Before activation, compare it with the active judge on records that it was not trained on.
          </p>
          <div className="row">
            <button type="button" disabled={compare.isPending} onClick={() => compare.mutate(undefined)}>
              Compare on newer corrections
            </button>
            <FileButton label="Compare on a file" onFile={compare.mutate} />
          </div>
        </>
      )}
      <ErrorNotice error={compare.error} />
      {compare.isPending ? (
        <LoadingState>Comparing…</LoadingState>
      ) : (
        comparison && <Comparison judge={judge} comparison={comparison} />
      )}
    </>
  );
}

export function JudgesPage() {
  const activeId = useActiveVersion('judges').data?.id;
  function getActivationBlocker(judge: Artifact): string | undefined {
    const comparison = getComparison(judge);
    if (judge.id === 'default') return undefined;
    if (!isCurrent(comparison, activeId)) return 'Compare first';
    return comparison?.warnings?.length ? 'Review the warnings' : undefined;
  }
  const description = (
    <>
      The model that decides on each call. <code>tracewarden judge train</code> trains one on your
      corrections.
    </>
  );
  return (
    <VersionsPage plural="judges" description={description} getActivationBlocker={getActivationBlocker}>
      {(judge) => <JudgeVersion judge={judge} />}
    </VersionsPage>
  );
}
