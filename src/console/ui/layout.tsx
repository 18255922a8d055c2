import { type PropsWithChildren, type ReactNode, useEffect, useId, useRef } from 'react';
import { Link } from 'react-router';
import logo from '../logo.svg';
import { formatIdentifier, formatTime } from './format';
import { getReturnLink } from './routing';

export function Brand() {
  return (
    <span className="brand">
      <img src={logo} alt="" width={24} height={24} /> Tracewarden
    </span>
  );
}

type TitledProps = PropsWithChildren<{ title: string; actions?: ReactNode }>;

export function Page({
  title,
  parent,
  description,
  actions,
  children,
}: TitledProps & { parent?: string; description?: ReactNode }) {
  return (
    <>
      <title>{`${title} · Tracewarden`}</title>
      <header className="heading">
        <div>
          <h1>
            {parent && (
              <Link className="parent" {...getReturnLink(`/${parent}`)}>
                {formatIdentifier(parent)}
              </Link>
            )}
            {title}
          </h1>
          {description && <p className="muted">{description}</p>}
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: TitledProps) {
  return (
    <section className="card stack" aria-label={title}>
      <header className="heading">
        <h2>{title}</h2>
        <div className="row">{actions}</div>
      </header>
      {children}
    </section>
  );
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and Escape closes it. */
export function Dialog({ title, onClose, children }: TitledProps & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="card"
      aria-labelledby={id}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <div className="stack">
        <header className="heading">
          <h2 id={id}>{title}</h2>
          <button
            type="button"
            onClick={({ detail: clickCount }) => clickCount < 2 && dialog.current?.close()}
          >
            Close
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

/** Entries whose value is undefined are omitted. */
export function DescriptionList({ entries }: { entries: Record<string, ReactNode> }) {
  const definedEntries = Object.entries(entries).filter(([, value]) => value !== undefined);
  return (
    <dl className="description-list">
      {definedEntries.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const STATUSES_BY_TONE = {
  success: [
    'safe',
    'allow',
    'approved',
    'succeeded',
    'delivered',
    'active',
    'passed',
    'success',
    'enforcing',
  ],
  warning: ['unknown', 'ask', 'pending', 'paused', 'medium', 'shadow'],
  danger: [
    'unsafe',
    'deny',
    'refused',
    'failed',
    'failure',
    'error',
    'blocked',
    'high',
    'critical',
    'revoked',
  ],
};

export function getTone(status: string): string {
  return Object.entries(STATUSES_BY_TONE).find(([, statuses]) => statuses.includes(status))?.[0] ?? 'neutral';
}

export function Badge({
  status,
  children = formatIdentifier(status),
}: PropsWithChildren<{ status: string }>) {
  return <span className={`badge ${getTone(status)}`}>{children}</span>;
}

export function Time({ value }: { value: string }) {
  return (
    <time dateTime={value} title={value}>
      {formatTime(value)}
    </time>
  );
}

/** The verdict, at the top of a page. */
export function Banner({ status, title, actions, children }: TitledProps & { status: string }) {
  return (
    <section className={`card stack banner ${getTone(status)}`} aria-label="Verdict">
      <header className="heading">
        <h2>
          <Badge status={status} />
          {title}
        </h2>
        <div className="row">{actions}</div>
      </header>
      {children}
    </section>
  );
}
