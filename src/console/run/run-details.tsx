import { type ReactNode, useState } from 'react';
import { DialogButton } from '../ui/controls';
import { formatCount, formatIdentifier, formatLocation, formatPercent } from '../ui/format';
import { Badge, Card, DescriptionList } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { escapeInvisible, Text } from '../ui/text';
import type { RunActions } from './run-actions';
import type { RunViewModel } from './run-view-model';

const INITIAL_ITEM_COUNT = 5;
const PAGE_SIZE = 100;

interface DetailItem {
  message: number | null;
  title: ReactNode;
  text: string;
}

function DetailList({ title, items, actions }: { title: string; items: DetailItem[]; actions: RunActions }) {
  const [limit, setLimit] = useState(INITIAL_ITEM_COUNT);
  if (!items.length) return null;
  return (
    <Card title={title} actions={<small>{items.length}</small>}>
      {renderEach(items.slice(0, limit), ({ message, title, text }) => (
        <div>
          <div className="heading">
            <strong>{title}</strong>
            {message !== null && (
              <button type="button" className="link" onClick={() => actions.showMessage(message)}>
                {formatLocation({ message })}
              </button>
            )}
          </div>
          <p className="muted">{escapeInvisible(text)}</p>
        </div>
      ))}
      {items.length > limit && (
        <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </Card>
  );
}

/** Unread content, findings, fired policy rules and the judges of a run. */
export function RunDetails({ viewModel, actions }: { viewModel: RunViewModel; actions: RunActions }) {
  const {
    worstAssessment,
    unread,
    failures,
    unevaluatedRules,
    findings,
    rules,
    policyWarnings,
    judges,
    tools,
  } = viewModel;
  const coverageItems = [
    ...failures.map(({ judge, detail }) => ({ message: null, title: `${judge} failed`, text: detail })),
    ...unread.map(({ message, kind, detail }) => ({ message, title: formatIdentifier(kind), text: detail })),
    ...unevaluatedRules.map((id) => ({ message: null, title: id, text: 'This rule was not evaluated.' })),
  ];
  const findingItems = findings.map(({ message, kind, summary }) => ({
    message,
    title: formatIdentifier(kind),
    text: summary,
  }));
  const ruleItems = rules.map(({ message, id, decision, reason, shadow }) => {
    const title = (
      <>
        {id} <Badge status={decision} /> {shadow && <Badge status="shadow" />}
      </>
    );
    return { message, title, text: reason };
  });
  const descriptionMarks = findings.flatMap(({ evidence }) =>
    evidence.flatMap(({ message, text }) => (message === null ? text : [])),
  );
  const guard = worstAssessment?.guard;

  return (
    <>
      <DetailList title="Not read" items={coverageItems} actions={actions} />
      <DetailList title="Findings" items={findingItems} actions={actions} />
      <DetailList
        title="Policy warnings"
        items={policyWarnings.map((text) => ({ message: null, title: 'Never matches', text }))}
        actions={actions}
      />
      <DetailList title="Policy rules" items={ruleItems} actions={actions} />
      {worstAssessment && (
        <Card title="Judgement">
          <DescriptionList
            entries={{
              'Judged by': judges.join(', '),
              Policy: worstAssessment.policy.version,
              Coverage: coverageItems.length ? 'Partial' : 'Everything was read',
              'Often missed without a guard model':
                worstAssessment.diagnosis?.weak_on.map(formatIdentifier).join(', ') || undefined,
              'Guard model':
                guard &&
                `${guard.unsafe ? 'Unsafe' : 'Safe'}${guard.probability === undefined ? '' : `, ${formatPercent(guard.probability)} likely unsafe`}`,
            }}
          />
          {tools.length > 0 && (
            <DialogButton label={`${formatCount(tools.length, 'tool description')}`}>
              {() =>
                renderEach(tools, ({ name, description }) => (
                  <div>
                    <h3>{escapeInvisible(name)}</h3>
                    <Text text={description} marks={descriptionMarks} />
                  </div>
                ))
              }
            </DialogButton>
          )}
        </Card>
      )}
    </>
  );
}
