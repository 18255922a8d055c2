import { Link } from 'react-router';
import { buildListPath } from '../ui/format';
import { Badge, Time } from '../ui/layout';
import { escapeInvisible } from '../ui/text';
import type { JudgedCall } from './run-view-model';

/** The enforced decision, and the one that shadow mode replaced. */
export function DecisionBadges({ call: { decision, shadow_decision = decision } }: { call: JudgedCall }) {
  return (
    <>
      <Badge status={decision} />
      {shadow_decision !== decision && <Badge status="shadow">Shadow: would {shadow_decision}</Badge>}
    </>
  );
}

export function describeEffect({ effect, effect_guessed, impact }: JudgedCall): string {
  return `effect ${effect}${effect_guessed ? ' (guessed)' : ''}${impact ? ` · impact ${impact}` : ''}`;
}

export function RuleLinks({ ids }: { ids: string[] }) {
  if (!ids.length) return null;
  return (
    <small className="row">
      Rules:
      {ids.map((id) => (
        <Link key={id} to={buildListPath('noise', { rule: id })}>
          <code>{escapeInvisible(id)}</code>
        </Link>
      ))}
    </small>
  );
}

export function OperatorDecision({ call: { approval } }: { call: JudgedCall }) {
  if (!approval) return null;
  return (
    <p>
      <Badge status={approval.status} /> by {escapeInvisible(approval.decided_by.name)},{' '}
      <Time value={approval.decided_at} />
    </p>
  );
}
