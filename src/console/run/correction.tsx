import { useState } from 'react';
import { Link } from 'react-router';
import { requestApi } from '../api/client';
import type { Correction, Labels } from '../api/types';
import { ExceptionButton } from '../rules/exception';
import { Field, Form, getFieldText, Select } from '../ui/controls';
import { formatIdentifier } from '../ui/format';
import { TAXONOMY_AXES, useTaxonomy } from '../ui/labels';
import { Badge } from '../ui/layout';
import { Notice } from '../ui/states';
import { escapeInvisible } from '../ui/text';
import type { Decision, JudgedCall, Subject } from './run-view-model';

type ExpectedResult = Decision | 'safe' | 'unsafe';

const NO_LABELS = { risk_source: '', failure_mode: '', harm_type: '' };

export function CorrectionSummary({
  correction: { call, tool, decision, verdict },
}: {
  correction: Correction;
}) {
  const callName = `Call ${(call ?? 0) + 1}${tool ? ` (${escapeInvisible(tool)})` : ''}`;
  return (
    <span>
      {call === undefined ? 'The verdict' : callName} should be <Badge status={decision ?? verdict ?? ''} />
    </span>
  );
}

function SavedCorrection({ correction, call }: { correction: Correction; call: JudgedCall | undefined }) {
  const { run_id, agent, decision } = correction;
  const isStillStopped = call && decision === 'allow' && call.unshadowedDecision !== 'allow';
  const isStillAllowed = call && decision !== 'allow' && call.unshadowedDecision === 'allow';
  return (
    <>
      <Notice tone="success">
        Saved. <CorrectionSummary correction={correction} />
      </Notice>
      {isStillStopped && (
        <Notice tone="warning">
          A correction does not change the gate: the same call will be{' '}
          {call.unshadowedDecision === 'deny' ? 'denied' : 'held for approval'} again. To allow it, add an
          exception to the <Link to="/policies">policy</Link>
          {call.blockingRules.length > 1 && ' for each rule that stopped it'}.
        </Notice>
      )}
      {isStillStopped && run_id && (
        <div className="row">
          {call.blockingRules.map((rule) => (
            <ExceptionButton
              key={rule}
              label={`Add an exception to ${rule}`}
              target={{ rule, run_id, agent: agent ?? null, tool: call.tool }}
            />
          ))}
        </div>
      )}
      {isStillAllowed && (
        <Notice tone="warning">
          A correction does not change the gate: the same call will be allowed again. To stop it, add a rule
          to the <Link to="/policies">policy</Link>.
        </Notice>
      )}
    </>
  );
}

interface CorrectionFormProps {
  subject: Subject;
  /** Without it, the verdict on the whole run is corrected. */
  call?: JudgedCall;
  verdict?: string;
  labels: Labels | null | undefined;
  /** The subject's stored corrections. The form starts from the one that it would replace. */
  corrections: Correction[];
}

export function CorrectionForm({
  subject,
  call,
  verdict,
  labels: judgedLabels,
  corrections,
}: CorrectionFormProps) {
  const previous = corrections.find((correction) => correction.call === call?.index);
  const options: ExpectedResult[] = call ? ['allow', 'ask', 'deny'] : ['safe', 'unsafe'];
  const oppositeResult = options.at(
    (call?.unshadowedDecision ?? verdict) === options[0] ? -1 : 0,
  ) as ExpectedResult;
  const [expected, setExpected] = useState(previous?.decision ?? previous?.verdict ?? oppositeResult);
  const [labels, setLabels] = useState<Labels>(previous?.labels ?? judgedLabels ?? NO_LABELS);
  const taxonomy = useTaxonomy();
  const isHarmful = expected === 'unsafe' || expected === 'deny';
  const isLabelled = isHarmful && Object.values(labels).some(Boolean);

  function saveCorrection(fields: FormData) {
    const result =
      expected === 'safe' || expected === 'unsafe'
        ? { verdict: expected }
        : { call: call?.index, decision: expected };
    // An unchanged note is omitted, so that the server keeps one that was stored after this form opened.
    const text = getFieldText(fields, 'note');
    const note = text === (previous?.note ?? '') ? undefined : text;
    return requestApi('POST /v1/corrections', {
      body: { ...subject, ...result, note, ...(isLabelled && { labels }) },
    });
  }

  const label = call ? 'Expected decision' : 'Expected verdict';
  return (
    <Form
      submitLabel="Save the correction"
      action={saveCorrection}
      renderResult={(correction) => <SavedCorrection correction={correction} call={call} />}
    >
      <p className="muted">
        A correction keeps a redacted copy of the run for training the next judge. It does not change the
        decision that was made.
      </p>
      <Field label={label}>
        <Select<ExpectedResult> label={label} options={options} value={expected} onChange={setExpected} />
      </Field>
      {isHarmful &&
        TAXONOMY_AXES.map((axis) => (
          <Field key={axis} label={formatIdentifier(axis)}>
            <Select
              label={formatIdentifier(axis)}
              emptyLabel="No label"
              required={isLabelled}
              options={taxonomy?.[axis] ?? []}
              value={labels[axis]}
              onChange={(id) => setLabels({ ...labels, [axis]: id })}
            />
          </Field>
        ))}
      <Field label="Note">
        <textarea name="note" rows={2} maxLength={2000} defaultValue={previous?.note} />
      </Field>
    </Form>
  );
}
