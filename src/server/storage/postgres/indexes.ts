import { planRollupQuery } from '../rollups.js';
import type { IndexName, KeyRange, TagCount } from '../store.js';
import { type Postgres, ROLLUP_LOCK } from './database.js';
import { escapeKey, unescapeKey } from './escape.js';

const MERGE_BATCH_SIZE = 20_000;

const MERGE_DELTAS = `
  WITH moved AS (
    DELETE FROM tracewarden.tag_count_deltas
    WHERE (SELECT pg_try_advisory_xact_lock(${ROLLUP_LOCK}))
      AND ctid = ANY (ARRAY(SELECT ctid FROM tracewarden.tag_count_deltas LIMIT ${MERGE_BATCH_SIZE}))
    RETURNING *
  ), merged AS (
    INSERT INTO tracewarden.tag_counts AS c SELECT collection, width, bucket, tag, sum(count) FROM moved GROUP BY 1, 2, 3, 4
    ON CONFLICT (collection, width, bucket, tag) DO UPDATE SET count = c.count + excluded.count
  )
  SELECT count(*) FROM moved`;

const DELETE_ZERO_COUNTS = `
  DELETE FROM tracewarden.tag_counts WHERE (SELECT pg_try_advisory_xact_lock(${ROLLUP_LOCK})) AND count = 0`;

function buildIndexQuery(collection: string, index: IndexName, { from, before }: KeyRange) {
  const isTag = index !== 'created' && index !== 'activity';
  const column = index === 'activity' ? 'activity_key' : 'sort_key';
  const source = `FROM tracewarden.${isTag ? 'tags' : 'documents'}
    WHERE collection = $1 AND ${column} >= $2 AND ${column} < $3 ${isTag ? 'AND tag = $4' : ''}`;
  return { column, source, values: [collection, from, escapeKey(before), ...(isTag ? [index] : [])] };
}

/** Queries over the indexes and rollups, which a trigger maintains. */
export class PostgresIndexes {
  constructor(private readonly db: Postgres) {}

  async listSortKeys(
    collection: string,
    index: IndexName,
    range: KeyRange,
    limit: number,
  ): Promise<string[]> {
    const { column, source, values } = buildIndexQuery(collection, index, range);
    // A literal LIMIT makes the cached plan an ordered index scan.
    const text = `SELECT ${column} AS key ${source} ORDER BY ${column} DESC LIMIT ${Math.trunc(limit)}`;
    return (await this.db.query<{ key: string }>(text, values)).map(({ key }) => unescapeKey(key));
  }

  async countSortKeys(collection: string, index: IndexName, range: KeyRange): Promise<number> {
    const { source, values } = buildIndexQuery(collection, index, range);
    return (await this.db.queryRow<{ count: number }>(`SELECT count(*) ${source}`, values)).count;
  }

  countTags(collection: string, sinceMs: number, untilMs: number): Promise<TagCount[]> {
    const { bucketRanges, partialMinutes } = planRollupQuery(sinceMs, untilMs);
    return this.db.query('SELECT * FROM tracewarden.count_tags($1, $2, $3)', [
      collection,
      JSON.stringify(bucketRanges),
      JSON.stringify(partialMinutes),
    ]);
  }

  /** Does nothing while another process is merging. */
  async mergeDeltas(): Promise<void> {
    while ((await this.db.queryRow<{ count: number }>(MERGE_DELTAS)).count === MERGE_BATCH_SIZE);
    await this.db.query(DELETE_ZERO_COUNTS);
  }
}
