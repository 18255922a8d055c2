import { type MouseEvent, type PropsWithChildren, type ReactNode, useRef, useState } from 'react';
import { useAction } from '../api/hooks';
import { formatIdentifier } from './format';
import { Dialog } from './layout';
import { ErrorNotice, Notice } from './states';

interface SelectProps<Value extends string> {
  label: string;
  /** The label of the empty option. Without it there is no such option. */
  emptyLabel?: string;
  options: readonly (Value | { id: Value; name: string })[];
  value: Value | undefined;
  onChange(value: Value): void;
  required?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { label, emptyLabel, options, value, onChange, required } = props;
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      required={required}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {emptyLabel && <option value="">{emptyLabel}</option>}
      {options.map((option) => {
        const { id, name } =
          typeof option === 'string' ? { id: option, name: formatIdentifier(option) } : option;
        return (
          <option key={id} value={id}>
            {name}
          </option>
        );
      })}
    </select>
  );
}

/** The second click of a double click could hit a button that has replaced the first one. */
export const isRepeatedClick = ({ detail: clickCount }: MouseEvent) => clickCount > 1;

interface ActionButtonProps {
  action(): Promise<unknown>;
  /** The text of a confirmation prompt. */
  confirm?: string;
  className?: string;
}

/** A button that runs a mutation and shows its error. */
export function ActionButton({ action, confirm, className, children }: PropsWithChildren<ActionButtonProps>) {
  const { mutate, isPending, error } = useAction(action);
  const onClick = (event: MouseEvent) =>
    !isRepeatedClick(event) && (!confirm || window.confirm(confirm)) && mutate();
  return (
    <>
      <button type="button" className={className} disabled={isPending} onClick={onClick}>
        {children}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

interface DialogButtonProps {
  label: string;
  title?: string;
  className?: string;
  children(close: () => void): ReactNode;
}

export function DialogButton({ label, title = label, className, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface FormProps<Result> {
  submitLabel: string;
  submitClassName?: string;
  action(fields: FormData): Promise<Result>;
  /** Replaces the form once `action` has succeeded. */
  renderResult?(result: Result): ReactNode;
}

export function Form<Result>(props: PropsWithChildren<FormProps<Result>>) {
  const { submitLabel, submitClassName = 'primary', action, renderResult, children } = props;
  const mutation = useAction(action);
  // `isPending` changes only at the next render, which is too late for a double click.
  const isSubmitting = useRef(false);
  if (mutation.isSuccess && renderResult) return renderResult(mutation.data);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (isSubmitting.current) return;
        isSubmitting.current = true;
        mutation.mutate(new FormData(event.currentTarget), {
          onSettled: (_result, error) => {
            isSubmitting.current = !error && Boolean(renderResult);
          },
        });
      }}
    >
      {children}
      <ErrorNotice error={mutation.error} />
      <div>
        <button
          type="submit"
          className={submitClassName}
          disabled={mutation.isPending}
          onClick={(event) => isRepeatedClick(event) && event.preventDefault()}
        >
          {submitLabel}
        </button>
      </div>
    </form>
  );
}

/** The trimmed text of a form field, or an empty string. */
export const getFieldText = (fields: FormData, name: string) => String(fields.get(name) ?? '').trim();

export function Field({ label, hint, children }: PropsWithChildren<{ label: string; hint?: string }>) {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the child is the control. */}
      <label>
        {label}
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="visually-hidden"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Allows the same file to be selected again after an edit.
          target.value = '';
        }}
      />
    </label>
  );
}

/** A secret that the API returns only once. */
export function SecretNotice({ secret, children }: PropsWithChildren<{ secret: string }>) {
  const element = useRef<HTMLElement>(null);
  const [status, setStatus] = useState('');
  async function copySecret() {
    try {
      await navigator.clipboard.writeText(secret);
      setStatus('Copied');
    } catch {
      // The clipboard API needs HTTPS or loopback.
      if (element.current) getSelection()?.selectAllChildren(element.current);
      setStatus('The secret is selected. Copy it with the keyboard.');
    }
  }
  return (
    <>
      <Notice tone="success">{children} It is shown only once.</Notice>
      <code ref={element} className="text code">
        {secret}
      </code>
      <div className="row">
        <button type="button" onClick={copySecret}>
          Copy
        </button>
        <small role="status">{status}</small>
      </div>
    </>
  );
}
