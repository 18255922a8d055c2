import { useState } from 'react';
import type { MonitorDescription } from '../api/types';
import { Select } from '../ui/controls';
import { formatCount, formatPercent } from '../ui/format';
import { renderEach } from '../ui/render-each';
import { Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';

type AutomatonDescription = NonNullable<MonitorDescription['automaton']>;
type State = AutomatonDescription['states'][number];

const SIZE = 440;
const CIRCLE_RADIUS = 185;

const TONES = {
  alerts: 'danger',
  'does not alert': 'success',
  'often visited': 'accent',
  'seldom visited': 'neutral',
};

interface AutomatonProps {
  automaton: AutomatonDescription;
  /** False if the automaton only approximates the monitor. Stored descriptions may still mark states with `alert`. */
  decidesAlerts: boolean;
}

/** States are on a circle in order of risk. The table lists the transitions from the selected state. */
export function Automaton({ automaton: { states, symbols, transitions }, decidesAlerts }: AutomatonProps) {
  function getStateKind({ alert, trusted }: State): keyof typeof TONES {
    if (!trusted) return 'seldom visited';
    if (!decidesAlerts) return 'often visited';
    return alert ? 'alerts' : 'does not alert';
  }
  const [selectedId, selectState] = useState(0);
  const byRisk = states.toSorted((a, b) => a.risk - b.risk);
  const positions = new Map(
    byRisk.map(({ id }, rank) => {
      const angle = (2 * Math.PI * (rank + 0.5)) / states.length;
      return [id, { x: CIRCLE_RADIUS * Math.sin(angle), y: -CIRCLE_RADIUS * Math.cos(angle) }];
    }),
  );
  const getPosition = (id: number) => positions.get(id) ?? { x: 0, y: 0 };
  const radius = Math.min(18, (2.6 * CIRCLE_RADIUS) / states.length);
  const edges = [
    ...Map.groupBy(
      transitions.filter(({ from, to }) => from !== to),
      ({ from, to }) => `${from} ${to}`,
    ).values(),
  ].flatMap((group) =>
    group.slice(0, 1).map((edge) => ({ ...edge, count: group.reduce((sum, other) => sum + other.count, 0) })),
  );
  const maxCount = edges.reduce((max, edge) => Math.max(max, edge.count), 1);
  const outgoingTransitions = transitions
    .filter(({ from }) => from === selectedId)
    .sort((a, b) => b.count - a.count);
  const state = states[selectedId];

  return (
    <div className="automaton">
      <div>
        <svg viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`} role="img">
          <title>The automaton's states, clockwise from the safest</title>
          {renderEach(edges, ({ from, to, count }) => (
            <path
              className={from === selectedId ? 'accent' : 'neutral'}
              strokeWidth={1 + 5 * Math.sqrt(count / maxCount)}
              d={`M${getPosition(from).x} ${getPosition(from).y}Q0 0 ${getPosition(to).x} ${getPosition(to).y}`}
            />
          ))}
          {renderEach(states, (node) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list beside it does the same by keyboard.
            <g
              className={TONES[getStateKind(node)]}
              aria-current={node.id === selectedId}
              transform={`translate(${getPosition(node.id).x} ${getPosition(node.id).y})`}
              onClick={() => selectState(node.id)}
            >
              <title>{`${node.name}: risk ${formatPercent(node.risk)}`}</title>
              <circle r={radius} />
              <text fontSize={radius * 0.8}>{node.id}</text>
            </g>
          ))}
        </svg>
        <small className="row legend">
          {renderEach([...new Set(states.map(getStateKind))], (kind) => (
            <span className={TONES[kind]}>{kind}</span>
          ))}
          Risk rises clockwise. A run starts in 0.
        </small>
      </div>
      <div className="stack">
        <Select
          label="State"
          options={states.map(({ id, name }) => ({
            id: String(id),
            name: `State ${id}: ${escapeInvisible(name)}`,
          }))}
          value={String(selectedId)}
          onChange={(id) => selectState(Number(id))}
        />
        {state && state.visits > 0 && (
          <p>
            Risk {formatPercent(state.risk)} over {formatCount(state.visits, 'visit')} in training:{' '}
            {getStateKind(state)}.
          </p>
        )}
        <Table
          items={outgoingTransitions}
          columns={{
            'Next step': ({ symbol }) => (
              <>
                {escapeInvisible(symbols[symbol] ?? '')} <small>symbol {symbol}</small>
              </>
            ),
            'Leads to': ({ to }) => (
              <button type="button" className="link" onClick={() => selectState(to)}>
                {to}: {escapeInvisible(states[to]?.name ?? '')}
              </button>
            ),
            Risk: ({ to }) => formatPercent(states[to]?.risk ?? 0),
            Count: ({ count }) => count,
          }}
        />
      </div>
    </div>
  );
}
