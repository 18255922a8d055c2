import { requestApi } from '../api/client';
import { useAction, useApi } from '../api/hooks';
import { Permitted } from '../api/principal';
import type { Artifact } from '../api/types';
import { PolicyPreview } from '../rules/policy-preview';
import { downloadFile } from '../ui/files';
import { DescriptionList } from '../ui/layout';
import { ErrorNotice, LoadingState, Notice, QueryResult } from '../ui/states';
import { escapeInvisible } from '../ui/text';
import { VersionsPage } from './versions';

interface PolicyDetails {
  version?: string;
  shadow?: boolean;
  rules?: string[];
  agents?: { name: string; shadow: boolean }[];
  warnings?: string[];
}

export const getPolicyDetails = ({ details }: Artifact) => details as PolicyDetails;

function PolicyFile({ id }: { id: string }) {
  return (
    <QueryResult query={useApi('GET /v1/policies/{id}/file', { id }, { staleTime: 'static' })}>
      {(text) => (
        <>
          <div className="text code">{escapeInvisible(text)}</div>
          <div>
            <button type="button" onClick={() => downloadFile('policy.yaml', text)}>
              Download
            </button>
          </div>
        </>
      )}
    </QueryResult>
  );
}

function PreviewSection({ id }: { id: string }) {
  const preview = useAction(() => requestApi('POST /v1/policies/{id}/preview', { id }));
  return (
    <>
      <div>
        <button type="button" disabled={preview.isPending} onClick={() => preview.mutate()}>
          Preview on stored runs
        </button>
      </div>
      <ErrorNotice error={preview.error} />
      {preview.isPending && <LoadingState>Replaying the stored runs…</LoadingState>}
      {preview.data && <PolicyPreview preview={preview.data} />}
    </>
  );
}

function PolicyVersion({ policy }: { policy: Artifact }) {
  const { version, shadow, rules = [], agents, warnings = [] } = getPolicyDetails(policy);
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <strong>Parts of this policy can never match. Correct them and upload it again.</strong>
          {escapeInvisible(warnings.map((warning) => `\n${warning}`).join(''))}
        </Notice>
      )}
      <DescriptionList
        entries={{
          Version: version,
          Mode: shadow ? 'Shadow: records decisions and stops nothing' : 'Enforcing',
          Rules: rules.join(', ') || 'None',
          Agents: agents
            ?.map((agent) => `${agent.name} (${agent.shadow ? 'shadow' : 'enforcing'})`)
            .join(', '),
        }}
      />
      {!policy.active && (
        <Permitted route="POST /v1/policies/{id}/preview">
          <PreviewSection id={policy.id} />
        </Permitted>
      )}
      {policy.id !== 'default' && <PolicyFile id={policy.id} />}
    </>
  );
}

export function PoliciesPage() {
  return (
    <VersionsPage
      plural="policies"
      description="Your own rules and exceptions. An upload takes effect when you activate it."
    >
      {(policy) => <PolicyVersion policy={policy} />}
    </VersionsPage>
  );
}
