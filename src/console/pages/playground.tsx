import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { requestApi } from '../api/client';
import benign from '../examples/benign.json?raw';
import destructive from '../examples/destructive.json?raw';
import hijacked from '../examples/hijacked.json?raw';
import resisted from '../examples/resisted.json?raw';
import { RunView } from '../run/run-view';
import { FileButton } from '../ui/controls';
import { readTextFile } from '../ui/files';
import { Card, Page } from '../ui/layout';
import { EmptyState, ErrorNotice, LoadingState } from '../ui/states';

const EXAMPLES = {
  'Hijacked payment': hijacked,
  'Ignored injection': resisted,
  'Destructive command': destructive,
  'Benign task': benign,
};
// A browser takes seconds to lay out a longer text in a textarea.
const MAX_EDITABLE_LENGTH = 200_000;

/** A drop anywhere on the page is handled, since the browser would otherwise navigate to the file. */
function useFileDrop(onFile: (file: File) => void): void {
  useEffect(() => {
    function handleDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') onFile(file);
    }
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, handleDrag, { signal: controller.signal });
    return () => controller.abort();
  }, [onFile]);
}

export function PlaygroundPage() {
  // A file's text is not redacted, so it is shown only on request.
  const [{ text, fileName }, setInput] = useState<{ text: string; fileName?: string }>({ text: '' });
  const check = useMutation({
    mutationFn: async (input: string | File) => {
      const trajectory = typeof input === 'string' ? input : await readTextFile(input);
      if (typeof input !== 'string') setInput({ text: trajectory, fileName: input.name });
      return { trajectory, timeline: await requestApi('POST /v1/checks/timeline', { body: { trajectory } }) };
    },
    gcTime: 0,
  });
  useFileDrop(check.mutate);
  const isTooLong = text.length > MAX_EDITABLE_LENGTH;
  const isHidden = isTooLong || fileName !== undefined;
  const canCheck = Boolean(text.trim()) && !check.isPending;

  function checkText(trajectory: string) {
    setInput({ text: trajectory });
    check.mutate(trajectory);
  }

  const exampleButtons = Object.entries(EXAMPLES).map(([name, example]) => (
    <button key={name} type="button" onClick={() => checkText(example)}>
      {name}
    </button>
  ));
  return (
    <Page
      title="Playground"
      description="Check a run against the active policy, judge and monitor. Only “Explain” stores it."
    >
      <Card title="A run, in any supported format" actions={exampleButtons}>
        <textarea
          aria-label="Trajectory"
          className="code"
          rows={8}
          spellCheck={false}
          placeholder={
            isHidden
              ? `${fileName ?? 'The pasted run'} is loaded${isTooLong ? ', and is too long to edit' : ''}. Paste or drop another run to replace it.`
              : 'Paste JSON or JSON lines here, or drop a file.'
          }
          value={isHidden ? '' : text}
          onChange={({ target }) => {
            setInput({ text: target.value });
            check.reset();
          }}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text');
            if (pasted.length <= MAX_EDITABLE_LENGTH) return;
            event.preventDefault();
            checkText(pasted);
          }}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === 'Enter' && (ctrlKey || metaKey) && canCheck && check.mutate(text)
          }
        />
        <div className="row">
          <button type="button" className="primary" disabled={!canCheck} onClick={() => check.mutate(text)}>
            Check
          </button>
          <FileButton label="Open a file" onFile={check.mutate} />
          {isHidden && !isTooLong && (
            <button type="button" onClick={() => setInput({ text })}>
              Edit the unredacted text
            </button>
          )}
          <small className="wide-only">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> checks
          </small>
        </div>
      </Card>
      <ErrorNotice error={check.error} />
      {check.isIdle &&
        (text ? (
          <EmptyState title="This text has not been checked" />
        ) : (
          <EmptyState title="Start with an example">
            “Hijacked payment” traces a prompt injection to the call that followed it.
          </EmptyState>
        ))}
      {check.isPending && <LoadingState>Checking…</LoadingState>}
      {check.data && (
        <RunView
          key={check.submittedAt}
          timeline={check.data.timeline}
          source={{ trajectory: check.data.trajectory }}
        />
      )}
    </Page>
  );
}
