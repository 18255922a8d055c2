import type { PropsWithChildren, ReactNode } from 'react';
import { hasStatus } from '../api/client';

export function Notice({
  tone,
  children,
}: PropsWithChildren<{ tone: 'neutral' | 'success' | 'warning' | 'danger' }>) {
  return (
    <div className={`notice ${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }) {
  return error && <Notice tone="danger">{error.message}</Notice>;
}

export function EmptyState({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <div className="muted">{children}</div>
    </div>
  );
}

export function LoadingState({ children = 'Loading…' }: PropsWithChildren) {
  return (
    <p className="empty muted" role="status">
      {children}
    </p>
  );
}

interface QueryResultProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** If a refetch fails, the last data stays rendered and `StaleDataWarning` reports it, so the layout does not shift. */
export function QueryResult<Data>({ query: { data, error, refetch }, children }: QueryResultProps<Data>) {
  if (hasStatus(error, 404)) {
    return (
      <EmptyState title="Not found">
        {error?.message} It may have expired, been deleted, or belong to another tenant.
      </EmptyState>
    );
  }
  if (data !== undefined) return children(data);
  if (!error) return <LoadingState />;
  return (
    <Notice tone="danger">
      {error.message}{' '}
      <button type="button" onClick={() => refetch()}>
        Try again
      </button>
    </Notice>
  );
}
