import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { type RequestOptions, requestApi } from '../api/client';
import { useJob } from '../api/hooks';
import type { Attribution } from '../api/types';
import { formatCount, formatIdentifier, formatLocation, formatPercent } from '../ui/format';
import { JobResult } from '../ui/job';
import { renderEach } from '../ui/render-each';
import { EmptyState, QueryResult } from '../ui/states';
import { Table } from '../ui/table';
import { escapeInvisible, Text } from '../ui/text';

type Step = Attribution['steps'][number];

const MAX_LISTED_STEP_COUNT = 20;

const formatStepName = (step: Step) =>
  escapeInvisible(`${formatIdentifier(step.kind)}: ${formatLocation(step)}`);

/** The earlier steps that caused an action, with each sentence coloured by its score. */
export function HeatMap({ attribution }: { attribution: Attribution }) {
  const { target, steps, sentences, scorer, passes, skipped } = attribution;
  const getRelativeScore = (score: number) => (score > 0 ? score / (sentences[0]?.score ?? score) : 0);
  return (
    <>
      <Text text={target.text} code />
      {!steps.length && <EmptyState title="Nothing came before this action" />}
      {renderEach(
        steps,
        (step) =>
          step.parts && (
            <section className="heat">
              <h3>{formatStepName(step)}</h3>
              <div className="text code">
                {renderEach(step.parts, ({ text, score }) =>
                  score === undefined ? (
                    escapeInvisible(text)
                  ) : (
                    <mark
                      title={`Score ${score}`}
                      style={{
                        backgroundColor: `rgb(240 68 84 / ${formatPercent(0.45 * getRelativeScore(score))})`,
                      }}
                    >
                      {escapeInvisible(text)}
                    </mark>
                  ),
                )}
              </div>
            </section>
          ),
      )}
      <small>
        The stronger the colour, the more a sentence contributed to the action. Scored by {scorer} in{' '}
        {formatCount(passes, 'context')}.
        {skipped.steps + skipped.sentences > 0 &&
          ` Not scored because least related: ${formatCount(skipped.steps, 'step')} and ${formatCount(skipped.sentences, 'sentence')}.`}
      </small>
      <details>
        <summary>Steps by how much they explain</summary>
        <Table
          items={steps.slice(0, MAX_LISTED_STEP_COUNT)}
          columns={{ Step: formatStepName, Gain: ({ gain }) => gain.toFixed(2) }}
        />
      </details>
    </>
  );
}

export function AttributionJob({ id }: { id: string }) {
  return (
    <QueryResult query={useJob('GET /v1/attributions/{id}', id)}>
      {(job) => (
        <JobResult plural="attributions" job={job}>
          {(result) => <HeatMap attribution={result} />}
        </JobResult>
      )}
    </QueryResult>
  );
}

/** Queues one attribution for as long as it is mounted. */
export function Explanation({ body }: RequestOptions<'POST /v1/attributions'>) {
  const job = useQuery({
    queryKey: ['explanation', useId()],
    queryFn: () => requestApi('POST /v1/attributions', { body }),
    staleTime: 'static',
    gcTime: 0,
  });
  return <QueryResult query={job}>{({ id }) => <AttributionJob id={id} />}</QueryResult>;
}
