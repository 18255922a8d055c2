import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { requestApi } from '../api/client';
import { computeSince } from '../api/hooks';
import type { Labels, Stats } from '../api/types';
import { Select } from '../ui/controls';
import { formatPeriod } from '../ui/filters';
import { formatPercent } from '../ui/format';
import { Label, TAXONOMY_AXES } from '../ui/labels';
import { Card, getTone, Time } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { useSearchParam } from '../ui/routing';
import { QueryResult } from '../ui/states';

const VERDICTS = ['unsafe', 'unknown', 'safe'] as const;
const BUCKET_COUNT = 48;
const STATS_POLL_INTERVAL_MS = 15_000;

function VerdictChart({ stats: { buckets } }: { stats: Stats }) {
  const maxBucketTotal = Math.max(1, ...buckets.map(({ safe, unknown, unsafe }) => safe + unknown + unsafe));
  return (
    <>
      <div className="row totals">
        {renderEach(VERDICTS, (verdict) => (
          <span className={getTone(verdict)}>
            <strong>{buckets.reduce((sum, bucket) => sum + bucket[verdict], 0).toLocaleString('en')}</strong>{' '}
            {verdict}
          </span>
        ))}
      </div>
      <div className="columns" role="img" aria-label="Verdicts over time">
        {renderEach(buckets, (bucket) => (
          <div
            title={`${new Date(bucket.from).toLocaleString()}: ${VERDICTS.map((verdict) => `${bucket[verdict]} ${verdict}`).join(', ')}`}
          >
            {renderEach(
              VERDICTS,
              (verdict) =>
                bucket[verdict] > 0 && (
                  <i
                    className={getTone(verdict)}
                    style={{ height: formatPercent(bucket[verdict] / maxBucketTotal) }}
                  />
                ),
            )}
          </div>
        ))}
      </div>
      <small className="heading">
        {buckets[0] && <Time value={buckets[0].from} />}
        <span>Now</span>
      </small>
    </>
  );
}

function LabelCounts({ counts, onLabel }: { counts: Record<string, number>; onLabel(id: string): void }) {
  const ranked = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const maxCount = ranked[0]?.[1];
  if (!maxCount) return <p className="muted">Nothing in this period was labelled unsafe.</p>;
  return (
    <div className="bars">
      {ranked.map(([id, count]) => (
        <button
          key={id}
          type="button"
          style={{ backgroundSize: formatPercent(count / maxCount) }}
          onClick={() => onLabel(id)}
        >
          <Label id={id} /> <strong>{count}</strong>
        </button>
      ))}
    </div>
  );
}

export function useStats(hours: number, agent?: string) {
  return useQuery({
    queryKey: ['stats', hours, agent],
    queryFn: () =>
      requestApi('GET /v1/stats', { query: { since: computeSince(hours), buckets: BUCKET_COUNT, agent } }),
    refetchInterval: STATS_POLL_INTERVAL_MS,
    placeholderData: keepPreviousData,
  });
}

export function Overview({ hours = 24, agent }: { hours?: number; agent?: string }) {
  const [axis, setAxis] = useState<keyof Labels>('risk_source');
  const { onChange: onLabel } = useSearchParam('label');
  const stats = useStats(hours, agent);
  return (
    <div className="split overview">
      <Card title="Runs and diagnoses" actions={<small>{formatPeriod(hours)}, by creation time</small>}>
        <QueryResult query={stats}>{(data) => <VerdictChart stats={data} />}</QueryResult>
      </Card>
      <Card
        title="By label"
        actions={
          <Select<keyof Labels> label="Axis" options={TAXONOMY_AXES} value={axis} onChange={setAxis} />
        }
      >
        {stats.data && <LabelCounts counts={stats.data.labels[axis]} onLabel={onLabel} />}
      </Card>
    </div>
  );
}
