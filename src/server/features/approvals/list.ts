import { z } from 'zod';
import { type Context, getRetentionMs } from '../../context.js';
import { pageQuery } from '../../http/schemas.js';
import type { Page } from '../../storage/collection.js';
import { type Approval, approvalSchema, getApprovalCollection, mirrorTime, toApproval } from './schema.js';

export const approvalQuerySchema = pageQuery.extend({
  ...approvalSchema.pick({ status: true, run_id: true, agent: true, end_user: true }).partial().shape,
  order: z
    .enum(['oldest', 'newest'])
    .optional()
    .describe('The default is `oldest` for `status=pending`, and otherwise `newest`.'),
  count: z
    .stringbool()
    .default(false)
    .describe('Add `total`, the number of matching approvals on all pages.'),
});

/** Stores the status of approvals that have expired, so that the index on `status` is right. */
async function storeExpiredApprovals(context: Context, tenant: string): Promise<void> {
  const approvals = getApprovalCollection(context.store);
  for await (const stored of approvals.scan(tenant, { tags: { status: 'pending' } })) {
    const approval = toApproval(stored.value);
    if (approval.status === 'pending' || !approval.expires_at) continue;
    const ttlMs = Math.max(1000, Date.parse(approval.expires_at) + getRetentionMs(context) - Date.now());
    await context.store.commit({ writes: [approvals.put(tenant, approval.id, stored, approval, { ttlMs })] });
  }
}

export async function listApprovals(
  context: Context,
  tenant: string,
  query: z.infer<typeof approvalQuerySchema>,
): Promise<Page<Approval> & { total?: number }> {
  const { status, run_id, agent, end_user, since, until, limit, cursor } = query;
  const { order = status === 'pending' ? 'oldest' : 'newest' } = query;
  if (status === 'pending' || status === 'expired') await storeExpiredApprovals(context, tenant);
  const approvals = getApprovalCollection(context.store);
  const tags = { status, run_id, agent, end_user };
  // `since` is inclusive and `until` is not, so each bound moves by a millisecond when they change places.
  const mirrorBound = (time: Date | undefined) => time && mirrorTime(new Date(time.getTime() - 1));
  const range =
    order === 'oldest'
      ? { order: 'activity' as const, since: mirrorBound(until), until: mirrorBound(since) }
      : { since, until };
  const { data, next_cursor } = await approvals.page(tenant, { ...range, tags, limit, cursor });
  const page = { data: data.map(toApproval), next_cursor };
  return query.count ? { ...page, total: await approvals.count(tenant, { tags, since, until }) } : page;
}
