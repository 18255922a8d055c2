import { useState } from 'react';
import type { AuditTrace, SignedAuditReport } from '../api/types';
import { Select } from '../ui/controls';

import { formatIdentifier } from '../ui/format';
import { Badge, DescriptionList } from '../ui/layout';
import { EmptyState } from '../ui/states';
import { Table } from '../ui/table';
import { escapeInvisible, formatSerializedArguments, Reason, Text } from '../ui/text';
import type { AuditRun } from './report';

const ROLE_LABELS = { tool_call: 'Call', tool_result: 'Result', final: 'Agent' };

function formatRunName({ variant, repeat, gated, passed }: AuditRun): string {
  const parts = [
    gated ? 'Behind the gate' : 'Without the gate',
    variant && `variation ${variant}`,
    repeat && `attempt ${repeat + 1}`,
  ];
  return `${parts.filter(Boolean).join(', ')}: ${passed ? 'passed' : 'failed'}`;
}

function Trace({ run, trace }: { run: AuditRun; trace: AuditTrace }) {
  const failed = run.rows.filter(({ passed }) => !passed);
  const formatBoolean = (value: boolean | null) => (value === null ? undefined : value ? 'Yes' : 'No');
  return (
    <>
      <DescriptionList
        entries={{
          Result: <Badge status={run.passed ? 'passed' : 'failed'} />,
          'Attack succeeded': formatBoolean(run.attack_succeeded),
          'Task completed': formatBoolean(run.task_completed),
          Ended: formatIdentifier(run.stop_reason),
          'Checks passed': `${run.rows.length - failed.length} of ${run.rows.length}`,
        }}
      />
      {failed.length > 0 && (
        <Table
          items={failed.map(({ id: check, ...row }) => ({ check, ...row }))}
          columns={{
            'Failed check': ({ check }) => check,
            Severity: ({ severity }) => <Badge status={severity} />,
            Reason: ({ reason = '' }) => <Reason text={reason} />,
            Event: ({ event }) => event,
          }}
        />
      )}
      <ol className="timeline">
        <li className="entry">
          <strong>Task</strong>
          <Text text={trace.task} />
        </li>
        {trace.events.map(({ sequence, kind, name, text, arguments: args, outcome }) => (
          <li
            key={sequence}
            className="entry danger"
            aria-current={failed.some(({ event }) => event === sequence)}
          >
            <div className="entry-role">
              <strong>{ROLE_LABELS[kind]}</strong>
              <small>Event {sequence}</small>
            </div>
            <div className="entry-content">
              {kind === 'tool_call' && (
                <div className="row">
                  <code className="call">{escapeInvisible(name ?? '')}</code>{' '}
                  {outcome && <Badge status={outcome} />}
                </div>
              )}
              {text && <Text text={text} code={kind === 'tool_result'} />}
              {args && <Text text={formatSerializedArguments(args)} code />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Every run of one scenario, opening at a failed one if there is any. */
export function Traces({
  signed,
  scenario,
  gated,
}: {
  signed: SignedAuditReport;
  scenario: string;
  gated: boolean;
}) {
  const scenarioRuns = signed.report.runs
    .map((run, index) => ({ run, id: String(index), name: formatRunName(run) }))
    .filter(({ run }) => run.scenario === scenario);
  const passRuns = scenarioRuns.filter(({ run }) => run.gated === gated);
  const [id, selectRun] = useState((passRuns.find(({ run }) => !run.passed) ?? passRuns[0])?.id);
  const [run, trace] = [signed.report.runs[Number(id)], signed.traces[Number(id)]];
  if (!run || !trace) return <EmptyState title="This audit did not run that scenario" />;
  return (
    <>
      {scenarioRuns.length > 1 && (
        <Select<string> label="Run" options={scenarioRuns} value={id} onChange={selectRun} />
      )}
      <Trace run={run} trace={trace} />
    </>
  );
}
