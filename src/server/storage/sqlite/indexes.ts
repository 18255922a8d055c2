import { MINUTE_MS, planRollupQuery } from '../rollups.js';
import type { IndexName, KeyRange, TagCount } from '../store.js';
import type { Sqlite } from './database.js';

/** Queries over the indexes and rollups, which triggers maintain. */
export class SqliteIndexes {
  private readonly statements;

  constructor(db: Sqlite) {
    const prepareIndex = (table: string, column: string, condition = '') => {
      const source = `FROM ${table} WHERE ${condition} shelf = ? AND ${column} >= ? AND ${column} < ?`;
      return {
        list: db.prepare(`SELECT ${column} ${source} ORDER BY ${column} DESC LIMIT ?`).pluck(),
        count: db.prepare(`SELECT count(*) AS count ${source}`),
      };
    };
    this.statements = {
      created: prepareIndex('documents', 'position'),
      activity: prepareIndex('documents', 'activity_key'),
      tag: prepareIndex('tags', 'position', 'tag = ? AND'),
      buckets: db.prepare(
        `SELECT tag, sum(count) AS count FROM tag_counts
         WHERE shelf = ? AND width = ? AND bucket >= ? AND bucket < ? GROUP BY tag`,
      ),
      partialMinute: db.prepare(
        `SELECT tag, (
           SELECT count(*) FROM tags WHERE shelf = c.shelf AND tag = c.tag AND position >= ? AND position < ?
         ) AS count FROM tag_counts c WHERE shelf = ? AND width = ${MINUTE_MS} AND bucket = ?`,
      ),
    };
  }

  listSortKeys(collection: string, index: IndexName, { from, before }: KeyRange, limit: number): string[] {
    const { list, parameters } = this.selectIndex(index);
    return list.all([...parameters, collection, from, before, limit]) as string[];
  }

  countSortKeys(collection: string, index: IndexName, { from, before }: KeyRange): number {
    const { count, parameters } = this.selectIndex(index);
    return (count.get([...parameters, collection, from, before]) as { count: number }).count;
  }

  countTags(collection: string, sinceMs: number, untilMs: number): TagCount[] {
    const { buckets, partialMinute } = this.statements;
    const { bucketRanges, partialMinutes } = planRollupQuery(sinceMs, untilMs);
    return [
      ...bucketRanges.flatMap(({ width, first, end }) => buckets.all([collection, width, first, end])),
      ...partialMinutes.flatMap(({ bucket, from, before }) =>
        partialMinute.all([from, before, collection, bucket]),
      ),
    ] as TagCount[];
  }

  private selectIndex(index: IndexName) {
    const { created, activity, tag } = this.statements;
    if (index === 'created') return { ...created, parameters: [] };
    return index === 'activity' ? { ...activity, parameters: [] } : { ...tag, parameters: [index] };
  }
}
