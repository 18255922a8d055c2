import type { ReactNode } from 'react';
import { requestApi } from '../api/client';
import { POLLED, useAction, useActiveVersion, useApi, useList } from '../api/hooks';
import { usePermission } from '../api/principal';
import type { Artifact } from '../api/types';
import { ActionButton, FileButton } from '../ui/controls';
import { readTextFile } from '../ui/files';
import { formatCount, formatIdentifier, formatTime } from '../ui/format';
import { Badge, Card, Page, Time } from '../ui/layout';
import { useSearchParam } from '../ui/routing';
import { ErrorNotice, LoadingState, QueryResult } from '../ui/states';
import { type Columns, PagedList, Table } from '../ui/table';

type Plural = 'policies' | 'judges' | 'monitors';

interface VersionsPageProps {
  plural: Plural;
  description: ReactNode;
  /** A label for the button that opens a version, if it cannot be activated yet. */
  getActivationBlocker?(version: Artifact): string | undefined;
  /** Returns true if it has handled a file that is not a version. */
  interceptUpload?(name: string, text: string): Promise<boolean>;
  /** Rendered under the list. */
  extraCards?: ReactNode;
  /** Renders the selected version. */
  children(version: Artifact): ReactNode;
}

/** Versions often share a file name, so the label includes the upload time. */
const formatVersion = ({ name, created_at }: Artifact) =>
  created_at ? `${name} (uploaded ${formatTime(created_at)})` : name;

function RollbackButton({ plural }: { plural: Plural }) {
  const targetId = useActiveVersion(plural).data?.rollback_id;
  const target = useApi(`GET /v1/${plural}/{id}`, { id: targetId }, { enabled: Boolean(targetId) }).data;
  if (!targetId || !target) return null;
  async function rollBack() {
    const { rollback_id } = await requestApi(`GET /v1/${plural}/{id}`, { id: 'active' });
    if (rollback_id !== targetId)
      throw new Error('The active version has changed. Check the target, then roll back again.');
    await requestApi(`POST /v1/${plural}/rollback`);
  }
  return (
    <ActionButton className="wrap" confirm={`Roll back to ${formatVersion(target)}?`} action={rollBack}>
      Roll back to {target.name}
    </ActionButton>
  );
}

function VersionStatus({ version: { active, details } }: { version: Artifact }) {
  const warningCount = Array.isArray(details.warnings) ? details.warnings.length : 0;
  return (
    <span className="row">
      <Badge status={active ? 'active' : 'inactive'} />
      {warningCount > 0 && <span className="badge warning">{formatCount(warningCount, 'warning')}</span>}
    </span>
  );
}

/** The versions of a policy, judge or monitor, of which one is active. */
export function VersionsPage(props: VersionsPageProps) {
  const { plural, description, getActivationBlocker, interceptUpload, extraCards, children } = props;
  const canChange = usePermission(`POST /v1/${plural}`);
  const list = useList(`GET /v1/${plural}`);
  const { value: selectedId = 'active', onChange: selectVersion } = useSearchParam('version');
  const selected = useApi(`GET /v1/${plural}/{id}`, { id: selectedId }, POLLED);
  const upload = useAction(async (file: File) => {
    const [name, body] = [file.name.slice(0, 100), await readTextFile(file)];
    if (await interceptUpload?.(name, body)) return;
    selectVersion((await requestApi(`POST /v1/${plural}`, { query: { name }, body })).id);
  });

  function renderActions(version: Artifact) {
    const { id, active } = version;
    if (active) return null;
    const blocker = getActivationBlocker?.(version);
    return (
      <div className="row">
        {blocker ? (
          <button type="button" onClick={() => selectVersion(id)}>
            {blocker}
          </button>
        ) : (
          <ActionButton
            confirm={`Activate ${formatVersion(version)}, also for runs in progress?`}
            action={() => requestApi(`POST /v1/${plural}/{id}/activate`, { id })}
          >
            Activate
          </ActionButton>
        )}
        {id !== 'default' && (
          <ActionButton
            confirm={`Delete ${formatVersion(version)}?`}
            action={() => requestApi(`DELETE /v1/${plural}/{id}`, { id }).then(() => selectVersion(''))}
          >
            Delete
          </ActionButton>
        )}
      </div>
    );
  }
  const columns: Columns<Artifact> = {
    Name: ({ id, name }) => (
      <div className="subject">
        <button
          type="button"
          className="link"
          aria-current={id === selected.data?.id}
          onClick={() => selectVersion(id)}
        >
          {name}
        </button>
      </div>
    ),
    Status: (version) => <VersionStatus version={version} />,
    Uploaded: ({ created_at }) =>
      created_at ? <Time value={created_at} /> : <span className="muted">Installed with the service</span>,
    ...(canChange && { Actions: renderActions }),
  };
  const buttons = canChange && (
    <>
      <RollbackButton plural={plural} />
      <FileButton label="Upload a file" onFile={upload.mutate} />
    </>
  );

  return (
    <Page title={formatIdentifier(plural)} description={description}>
      <Card title="Versions" actions={buttons}>
        <ErrorNotice error={upload.error} />
        {upload.isPending && <LoadingState>Uploading…</LoadingState>}
        <PagedList list={list}>{(versions) => <Table items={versions} columns={columns} />}</PagedList>
      </Card>
      {extraCards}
      <QueryResult query={selected}>
        {(version) => (
          <Card key={version.id} title={version.name} actions={<VersionStatus version={version} />}>
            {children(version)}
          </Card>
        )}
      </QueryResult>
    </Page>
  );
}
