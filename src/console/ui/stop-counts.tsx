import type { Summary } from '../api/types';
import { Badge } from './layout';

type Counts = Pick<Summary, 'denied' | 'asked' | 'shadow_denied' | 'shadow_asked'>;

/** Enforced stops, and those that shadow mode only recorded. */
export function StopCounts({
  counts: { denied, asked, shadow_denied = 0, shadow_asked = 0 },
}: {
  counts: Counts;
}) {
  return (
    <>
      {denied > 0 && <Badge status="deny">{denied} denied</Badge>}
      {asked > 0 && <Badge status="ask">{asked} asked</Badge>}
      {shadow_denied > 0 && <Badge status="neutral">{shadow_denied} would deny (shadow)</Badge>}
      {shadow_asked > 0 && <Badge status="neutral">{shadow_asked} would ask (shadow)</Badge>}
    </>
  );
}
