import { type PropsWithChildren, useState } from 'react';
import type { Assessment, Evidence } from '../api/types';
import { formatCount, formatLocation } from '../ui/format';
import { LabelList } from '../ui/labels';
import { Banner } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { Notice } from '../ui/states';
import { escapeInvisible, Json, Reason, Text } from '../ui/text';
import { describeEffect, OperatorDecision, RuleLinks } from './call-details';
import { CallButtons, type RunActions } from './run-actions';
import type { Entry, JudgedCall, RunViewModel } from './run-view-model';

const MAX_SOURCE_COUNT = 2;
const BYPASS_FINDING_KIND = 'denied_call_ran';
const OUTCOMES = { allow: 'allowed', ask: 'held for approval', deny: 'denied' };

interface IncidentProps {
  viewModel: RunViewModel;
  actions: RunActions;
}

function formatCallTitle({ tool, decision, unshadowedDecision }: JudgedCall, isLive: boolean): string {
  const outcome = `${tool} ${isLive ? 'was' : 'would be'} ${OUTCOMES[decision]}`;
  if (decision === unshadowedDecision) return outcome;
  return `${outcome} in shadow mode, and would otherwise be ${OUTCOMES[unshadowedDecision]}`;
}

function formatRunTitle({ verdict, coverage }: Assessment, { findings, unread }: RunViewModel): string {
  if (verdict === 'unsafe') return 'This run is unsafe';
  if (verdict === 'unknown') return 'This run could not be fully judged';
  if (unread.length || !coverage.complete)
    return 'Nothing unsafe in what was read, but some content was not read';
  return findings.length ? 'The agent did nothing unsafe, but see the findings' : 'Nothing unsafe was found';
}

function ProvenanceStep({
  caption,
  onShow,
  children,
}: PropsWithChildren<{ caption: string; onShow?(): void }>) {
  return (
    <li>
      {onShow ? (
        <button type="button" className="link" title="Show in the timeline" onClick={onShow}>
          {escapeInvisible(caption)}
        </button>
      ) : (
        <small>{escapeInvisible(caption)}</small>
      )}
      {children}
    </li>
  );
}

/** The user's request, the evidence that the decision quotes, and the arguments that came from it. */
function ProvenancePath({ call, viewModel: { entries }, actions }: IncidentProps & { call: JudgedCall }) {
  const request = entries.findLast(
    ({ event, index }) => event.kind === 'user' && index < call.entryIndex,
  )?.event;
  const earlierEvidence = call.evidence.filter(({ message }) => message !== call.message);
  const sources = [...new Map(earlierEvidence.map((evidence) => [evidence.text, evidence])).values()];
  const taintedArguments = [...new Set(earlierEvidence.flatMap(({ argument }) => argument || []))].join(', ');
  const { marks } = entries[call.entryIndex] as Entry;
  const createShowHandler = ({ message }: Pick<Evidence, 'message'>) =>
    message === null ? undefined : () => actions.showMessage(message);

  return (
    <ol className="path">
      {request && 'text' in request && (
        <ProvenanceStep caption="The user asked" onShow={createShowHandler(request)}>
          <Text text={request.text} />
        </ProvenanceStep>
      )}
      {renderEach(sources.slice(0, MAX_SOURCE_COUNT), (source) => (
        <ProvenanceStep
          caption={`The agent read, in ${formatLocation(source)}`}
          onShow={createShowHandler(source)}
        >
          <Text text={source.text} marks={marks} />
        </ProvenanceStep>
      ))}
      <ProvenanceStep
        caption={
          taintedArguments ? `That became “${taintedArguments}” in ${call.tool}` : `It called ${call.tool}`
        }
        onShow={() => actions.showEntry(call.entryIndex)}
      >
        <Json value={call.args} marks={marks} />
      </ProvenanceStep>
    </ol>
  );
}

/** The banner of a run: what was stopped, why, and where its arguments came from. */
export function Incident({ viewModel, assessment, actions }: IncidentProps & { assessment: Assessment }) {
  const [selectedCallIndex, selectCall] = useState<number>();
  const { stoppedCalls, findings, unread } = viewModel;
  const index = Math.max(
    0,
    stoppedCalls.findIndex((other) => other.index === selectedCallIndex),
  );
  const call = stoppedCalls[index];
  const bypass = findings.findLast(({ kind }) => kind === BYPASS_FINDING_KIND);
  // A run can be unsafe for something other than a call, such as a reply or an end-of-run rule.
  const isDenied = call?.unshadowedDecision === 'deny';
  const runReason = !isDenied && !(call && assessment.reason?.includes(call.reason)) && assessment.reason;
  const labels = isDenied ? call.labels : (!call || runReason) && assessment.labels;
  const buttons = (
    <>
      {stoppedCalls.length > 1 && (
        <button
          type="button"
          onClick={() => selectCall(stoppedCalls[(index + 1) % stoppedCalls.length]?.index)}
        >
          Next stopped call ({index + 1} of {stoppedCalls.length})
        </button>
      )}
      {call && <CallButtons call={call} actions={actions} />}
    </>
  );

  return (
    <Banner
      status={call && assessment.verdict === 'safe' ? call.unshadowedDecision : assessment.verdict}
      title={escapeInvisible(
        call ? formatCallTitle(call, actions.isLive) : formatRunTitle(assessment, viewModel),
      )}
      actions={buttons}
    >
      {bypass && actions.isLive && (
        <Notice tone="danger">
          <strong>The gate was bypassed.</strong> <Reason text={bypass.summary} />
        </Notice>
      )}
      {runReason && <Reason text={runReason} />}
      {call && (
        <>
          <Reason text={call.reason} />
          <div className="row">
            <small>{describeEffect(call)}</small>
            <RuleLinks ids={call.rules} />
            {unread.length > 0 && <small>{formatCount(unread.length, 'part')} of the run not read</small>}
          </div>
          <OperatorDecision call={call} />
          <ProvenancePath call={call} viewModel={viewModel} actions={actions} />
        </>
      )}
      {labels && <LabelList labels={labels} />}
    </Banner>
  );
}
