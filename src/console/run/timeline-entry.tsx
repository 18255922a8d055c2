import { memo, useMemo } from 'react';
import type { Event } from '../api/types';
import { formatIdentifier, formatLocation } from '../ui/format';
import { Badge, getTone } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { escapeInvisible, Json, Reason, Text } from '../ui/text';
import { DecisionBadges, describeEffect, OperatorDecision, RuleLinks } from './call-details';
import { CallButtons, type RunActions } from './run-actions';
import type { Entry, JudgedCall } from './run-view-model';

function getRoleLabel(event: Event): string {
  if (event.kind === 'agent' && event.thought) return 'Thought';
  return event.kind === 'result' && event.unprompted ? 'Context' : formatIdentifier(event.kind);
}

function DecisionDetails({ call, actions }: { call: JudgedCall; actions: RunActions }) {
  if (call.unshadowedDecision === 'allow') {
    return (
      <>
        <small>{escapeInvisible(call.reason)}</small>
        <RuleLinks ids={call.rules} />
      </>
    );
  }
  return (
    <div className={`notice stack ${getTone(call.unshadowedDecision)}`}>
      <Reason text={call.reason} />
      {renderEach(call.evidence, ({ message, tool, text, argument }) => (
        <p>
          <button
            type="button"
            className="link"
            disabled={message === null}
            onClick={() => actions.showMessage(message ?? 0)}
          >
            From {escapeInvisible(formatLocation({ message, tool }))}
          </button>
          : “{escapeInvisible(text)}”
          {argument && (
            <>
              {' '}
              became <code>{escapeInvisible(argument)}</code>
            </>
          )}
        </p>
      ))}
      <RuleLinks ids={call.rules} />
      <OperatorDecision call={call} />
    </div>
  );
}

interface TimelineEntryProps {
  entry: Entry;
  search: string;
  actions: RunActions;
  isExpanded: boolean;
  onToggle(entryIndex: number): void;
}

export const TimelineEntry = memo(function TimelineEntry(props: TimelineEntryProps) {
  const { entry, search, actions, isExpanded, onToggle } = props;
  const { event, call } = entry;
  const marks = useMemo(() => (search ? [search] : entry.marks), [search, entry]);
  const expansion: [boolean, () => void] = [isExpanded, () => onToggle(entry.index)];
  return (
    <>
      <div className="entry-role">
        <strong>{getRoleLabel(event)}</strong>
        <small>Message {event.message}</small>
      </div>
      <div className="entry-content">
        {'name' in event && event.name && (
          <div className="row">
            <code className={event.kind}>{escapeInvisible(event.name)}</code>
            {event.kind === 'result' && event.status && <Badge status={event.status} />}
            {call && (
              <>
                <DecisionBadges call={call} />
                <small className="grow">
                  {describeEffect(call)} · score {call.score.toFixed(2)}
                </small>
                <CallButtons call={call} actions={actions} className="link" />
              </>
            )}
          </div>
        )}
        {event.kind === 'call' ? (
          <Json value={event.args} marks={marks} expansion={expansion} />
        ) : (
          <Text text={event.text} marks={marks} code={event.kind === 'result'} expansion={expansion} />
        )}
        {event.kind === 'call' && event.unreadable && (
          <small>Not read: {escapeInvisible(event.unreadable)}</small>
        )}
        {call && <DecisionDetails call={call} actions={actions} />}
      </div>
    </>
  );
});
