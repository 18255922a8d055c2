import { z } from 'zod';
import { pageQuery } from '../../http/schemas.js';
import type { Page } from '../../storage/collection.js';
import { outcomeSchema, type Run, type RunRecords } from './schema.js';
import { matchesSearch, searchSchema } from './search.js';
import { getFilterTags, matchesSummaryFilter, summaryFilterSchema } from './summary.js';

export const runQuerySchema = pageQuery.extend({
  ...summaryFilterSchema.shape,
  outcome: outcomeSchema.optional(),
  ...searchSchema.shape,
  order: z
    .enum(['created', 'activity'])
    .default('created')
    .describe('The time that sorts the runs, and that `since` and `until` apply to.'),
  count: z.stringbool().default(false).describe('Add `total`, the number of matching runs on all pages.'),
});

type RunQuery = z.infer<typeof runQuerySchema>;

function matchesQuery(run: Run, query: RunQuery): boolean {
  const time = new Date(query.order === 'activity' ? run.updated_at : run.created_at);
  const isInRange = !(query.since && time < query.since) && !(query.until && time >= query.until);
  return (
    isInRange && matchesSummaryFilter(run.summary, query) && (query.outcome ?? run.outcome) === run.outcome
  );
}

export async function listRuns(
  records: RunRecords,
  tenant: string,
  query: RunQuery,
): Promise<Page<Run> & { total?: number }> {
  const { since, until, order, limit, cursor, search } = query;
  const filter = { since, until, order, tags: { ...getFilterTags(query), outcome: query.outcome } };
  if (search === undefined && query.tool_search === undefined) {
    const page = await records.page(tenant, { ...filter, limit, cursor });
    return query.count ? { ...page, total: await records.count(tenant, filter) } : page;
  }
  // A whole id is found at once, however old the run is. A part of one needs a scan.
  const exact = search && (await records.get(tenant, search))?.value;
  const first = exact && matchesQuery(exact, query) && matchesSearch(exact, query) ? [exact] : [];
  const hasPart = (run: Run) => run.id !== search && matchesSearch(run, query);
  const page = await records.page(tenant, { ...filter, limit, cursor }, hasPart);
  if (!cursor) page.data.unshift(...first);
  if (!query.count) return page;
  let total = first.length;
  for await (const { value } of records.scan(tenant, filter)) total += Number(hasPart(value));
  return { ...page, total };
}
