import { Link } from 'react-router';
import type { PolicyReplay } from '../api/types';
import { buildPath, formatCount } from '../ui/format';
import { Badge } from '../ui/layout';
import { Notice } from '../ui/states';
import { Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';

const MAX_ROW_COUNT = 100;

/** What a policy would change on stored runs, compared with the active one. */
export function PolicyPreview({ preview }: { preview: PolicyReplay }) {
  const { runs, looser_calls, stricter_calls, newly_enforced_calls, not_evaluated, changes } = preview;
  const rows = changes.flatMap<{ run_id: string; subject: string; before: string; after: string }>(
    ({ run_id, calls, before, after }) =>
      calls.length
        ? calls.map((call) => ({
            run_id,
            subject: `${call.tool}, message ${call.message}`,
            before: call.before,
            after: call.after,
          }))
        : { run_id, subject: 'The verdict', before, after },
  );
  return (
    <>
      <Notice tone={stricter_calls || newly_enforced_calls ? 'warning' : 'neutral'}>
        On {formatCount(runs, 'stored run')}, {formatCount(looser_calls, 'call')} would get a less strict
        decision and {stricter_calls} a stricter one.
        {newly_enforced_calls > 0 &&
          ` ${formatCount(newly_enforced_calls, 'call')} that shadow mode allowed would be stopped.`}
        {not_evaluated.length > 0 && ` Not evaluated: ${not_evaluated.join(', ')}.`}
      </Notice>
      {rows.length > 0 && (
        <Table
          items={rows.slice(0, MAX_ROW_COUNT)}
          columns={{
            Run: ({ run_id }) => (
              <Link to={buildPath('runs', run_id)} target="_blank" rel="opener">
                {escapeInvisible(run_id)}
              </Link>
            ),
            Call: ({ subject }) => escapeInvisible(subject),
            Before: ({ before }) => <Badge status={before} />,
            After: ({ after }) => <Badge status={after} />,
          }}
        />
      )}
      {rows.length > MAX_ROW_COUNT && (
        <small>
          The first {MAX_ROW_COUNT} of {rows.length} changes.
        </small>
      )}
    </>
  );
}
