import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type PropsWithChildren, useMemo, useRef, useState } from 'react';
import { requestApi } from '../api/client';
import { useList } from '../api/hooks';
import { Permitted } from '../api/principal';
import type { Correction, Summary, Timeline as TimelineData } from '../api/types';
import { DialogButton } from '../ui/controls';
import { Card, Dialog } from '../ui/layout';
import { Notice, QueryResult } from '../ui/states';
import { LoadMoreButton } from '../ui/table';
import { escapeInvisible } from '../ui/text';
import { CorrectionForm, CorrectionSummary } from './correction';
import { Explanation } from './heat-map';
import { Incident } from './incident';
import { RiskCurve } from './risk-curve';
import type { RunActions } from './run-actions';
import { RunDetails } from './run-details';
import { buildRunViewModel, type JudgedCall, type Subject } from './run-view-model';
import { Timeline, type TimelineHandle } from './timeline';

const PAGE_SIZE = 200;

async function fetchCorrections(subject: Subject, cursor = ''): Promise<Correction[]> {
  const { data, next_cursor } = await requestApi('GET /v1/corrections', {
    query: { ...subject, cursor, limit: PAGE_SIZE },
  });
  return next_cursor ? [...data, ...(await fetchCorrections(subject, next_cursor))] : data;
}

/** Fetches the stored corrections when it opens, so that the form never starts from an outdated one. */
function CorrectionEditor(props: Omit<ComponentProps<typeof CorrectionForm>, 'corrections'>) {
  const query = useQuery({
    queryKey: ['stored corrections', props.subject],
    queryFn: () => fetchCorrections(props.subject),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <QueryResult query={query}>
      {(corrections) => <CorrectionForm {...props} corrections={corrections} />}
    </QueryResult>
  );
}

function CorrectionsCard({
  subject,
  calls,
  children,
}: PropsWithChildren<{ subject: Subject; calls: JudgedCall[] }>) {
  const list = useList('GET /v1/corrections', subject);
  return (
    <Card title="Corrections">
      {list.data?.length === 0 && <p className="muted">None.</p>}
      {list.data?.map((correction) => (
        <div key={correction.id}>
          <CorrectionSummary correction={{ tool: calls[correction.call ?? -1]?.tool, ...correction }} />
          <p className="muted">{escapeInvisible(correction.note ?? '')}</p>
        </div>
      ))}
      <LoadMoreButton list={list} />
      <Permitted route="POST /v1/corrections">
        <DialogButton label="Correct the verdict">{() => children}</DialogButton>
      </Permitted>
    </Card>
  );
}

interface RunViewProps {
  timeline: TimelineData;
  summary?: Summary;
  /** Where the run is stored, or the run itself. */
  source: Subject | { trajectory: string };
}

/** One run: live, diagnosed or pasted. The children are rendered under the verdict. */
export function RunView({ timeline, summary, source, children }: PropsWithChildren<RunViewProps>) {
  const viewModel = useMemo(() => buildRunViewModel(timeline, summary), [timeline, summary]);
  const { entries, calls, worstAssessment } = viewModel;
  const timelineHandle = useRef<TimelineHandle>(null);
  const [explainedCall, explainCall] = useState<JudgedCall>();
  const [correctedCall, correctCall] = useState<JudgedCall>();
  const subject = 'trajectory' in source ? undefined : source;
  const [isLive, isStored] = ['run_id' in source, Boolean(subject)];
  const actions = useMemo((): RunActions => {
    const showEntry = (index: number) => timelineHandle.current?.showEntry(index);
    const showMessage = (message: number) => {
      const laterEntries = entries.filter(({ event }) => event.message >= message);
      const flaggedEntry = laterEntries.find(
        ({ event, isFlagged }) => isFlagged && event.message === message,
      );
      showEntry((flaggedEntry ?? laterEntries[0])?.index ?? entries.length - 1);
    };
    return { isLive, showEntry, showMessage, explainCall, correctCall: isStored ? correctCall : undefined };
  }, [entries, isLive, isStored]);
  const latestRisk = timeline.risks.at(-1);

  return (
    <>
      {worstAssessment && <Incident viewModel={viewModel} assessment={worstAssessment} actions={actions} />}
      {latestRisk?.alert && (
        <Notice tone="warning">
          Early warning: the monitor {latestRisk.monitor} expects this run to fail its task.
        </Notice>
      )}
      {children}
      <div className="split">
        <Timeline ref={timelineHandle} entries={entries} actions={actions} />
        <aside className="stack">
          {latestRisk && <RiskCurve points={timeline.risks} latest={latestRisk} />}
          <RunDetails viewModel={viewModel} actions={actions} />
          {subject && (
            <CorrectionsCard subject={subject} calls={calls}>
              <CorrectionEditor
                subject={subject}
                verdict={worstAssessment?.verdict}
                labels={worstAssessment?.labels}
              />
            </CorrectionsCard>
          )}
        </aside>
      </div>
      {subject && correctedCall && (
        <Dialog
          title={`Correct the decision on ${escapeInvisible(correctedCall.tool)}`}
          onClose={() => correctCall(undefined)}
        >
          <CorrectionEditor subject={subject} call={correctedCall} labels={correctedCall.labels} />
        </Dialog>
      )}
      {explainedCall && (
        <Dialog
          title={`What caused ${escapeInvisible(explainedCall.tool)}`}
          onClose={() => explainCall(undefined)}
        >
          <Explanation body={{ ...source, message: explainedCall.message, call_id: explainedCall.id }} />
        </Dialog>
      )}
    </>
  );
}
