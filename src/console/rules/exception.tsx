import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { type RequestOptions, requestApi } from '../api/client';
import { useAction } from '../api/hooks';
import { usePermission } from '../api/principal';
import type { ExceptionProposal } from '../api/types';
import { DialogButton, Field, isRepeatedClick, Select } from '../ui/controls';
import { buildListPath, formatCount } from '../ui/format';
import { ErrorNotice, Notice, QueryResult } from '../ui/states';
import { escapeInvisible, formatArguments } from '../ui/text';
import { PolicyPreview } from './policy-preview';

type ExceptionQuery = NonNullable<RequestOptions<'POST /v1/noise/exception'>['body']>;
type ExceptionTarget = Pick<ExceptionQuery, 'rule' | 'agent' | 'tool' | 'run_id'>;

const AGENT_ONLY_CONDITION_PATTERN = /^(?:agent == "(?:[^"\\]|\\.)*")?$/;
const SCOPES = [
  { id: 'calls', name: 'The narrowest that covers these calls' },
  { id: 'tool', name: 'Every call of the tool' },
] as const;

async function activateProposal({ exception, policy, preview }: ExceptionProposal) {
  // The proposal is a copy of the policy that was active, so activating it would undo any later change.
  const active = await requestApi('GET /v1/policies/{id}', { id: 'active' });
  if (active.details.version !== preview.against) {
    throw new Error(
      'The active policy changed after the preview. Review the new preview, then activate again.',
    );
  }
  const { id } = await requestApi('POST /v1/policies', {
    query: { name: `With exception ${exception.id}`.slice(0, 100) },
    body: policy,
  });
  return requestApi('POST /v1/policies/{id}/activate', { id });
}

interface ExceptionProps {
  target: ExceptionTarget;
  refusedCount?: number;
}

function ExceptionEditor({ target, refusedCount = 0 }: ExceptionProps) {
  const [scope, setScope] = useState<'calls' | 'tool'>('calls');
  const proposal = useQuery({
    queryKey: ['exception proposal', target, scope],
    queryFn: () => requestApi('POST /v1/noise/exception', { body: { ...target, scope } }),
    staleTime: 'static',
    gcTime: 0,
  });
  const activation = useAction((reviewed: ExceptionProposal) =>
    activateProposal(reviewed).catch(async (error) => {
      await proposal.refetch();
      throw error;
    }),
  );
  if (activation.data) {
    return (
      <Notice tone="success">
        The exception is active. To undo it, roll back the{' '}
        <Link to={buildListPath('policies', { version: activation.data.id })}>policy</Link>.
      </Notice>
    );
  }
  return (
    <>
      {target.tool && (
        <Field label="Scope">
          <Select<typeof scope> label="Scope" options={SCOPES} value={scope} onChange={setScope} />
        </Field>
      )}
      <QueryResult query={proposal}>
        {(data) => (
          <>
            <h3>The exception{target.agent && `, for the agent ${escapeInvisible(target.agent)}`}</h3>
            <div className="text code">{escapeInvisible(formatArguments(data.exception))}</div>
            {target.tool && AGENT_ONLY_CONDITION_PATTERN.test(data.exception.when ?? '') && (
              <Notice tone="warning">
                This exception ignores the arguments, so it waives the rule for every call of{' '}
                {escapeInvisible(target.tool)}.
                {scope === 'calls' && ' The stored calls have no command or destination to limit it to.'}
              </Notice>
            )}
            {refusedCount > 0 && (
              <Notice tone="warning">
                Operators refused {formatCount(refusedCount, 'call')} that this rule stopped. Check whether
                the changes below include a refused call.
              </Notice>
            )}
            <PolicyPreview preview={data.preview} />
            <details>
              <summary>The whole policy</summary>
              <div className="text code">{escapeInvisible(data.policy)}</div>
            </details>
            <ErrorNotice error={activation.error} />
            <div>
              <button
                type="button"
                className="primary"
                disabled={activation.isPending}
                onClick={(event) => isRepeatedClick(event) || activation.mutate(data)}
              >
                Activate the exception
              </button>
            </div>
          </>
        )}
      </QueryResult>
    </>
  );
}

/** Opens the narrowest exception for `target`, with its preview. A policy cannot waive an `approval.*` rule. */
export function ExceptionButton({ label, target, refusedCount }: ExceptionProps & { label: string }) {
  const isWaivable =
    !target.rule.startsWith('approval.') && Boolean(target.tool || target.rule.startsWith('reply.'));
  if (!usePermission('POST /v1/noise/exception') || !isWaivable) return null;
  return (
    <DialogButton label={label} title={`Exception to ${escapeInvisible(target.rule)}`}>
      {() => <ExceptionEditor target={target} refusedCount={refusedCount} />}
    </DialogButton>
  );
}
