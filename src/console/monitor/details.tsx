import type { MonitorDescription } from '../api/types';
import { formatCount, formatIdentifier, formatPercent } from '../ui/format';
import { DescriptionList } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { Notice } from '../ui/states';
import { Automaton } from './automaton';

export function MonitorDetails({ monitor }: { monitor: MonitorDescription }) {
  const { head, view, horizon, budget, threshold, metrics, warnings, automaton } = monitor;
  const metricEntries = Object.entries(metrics).map(([name, value]) => [
    formatIdentifier(name),
    value === null ? 'None' : +value.toFixed(3),
  ]);
  return (
    <>
      {renderEach(warnings, (warning) => (
        <Notice tone="warning">{warning}</Notice>
      ))}
      <DescriptionList
        entries={{
          Model: head,
          View: view,
          Horizon: formatCount(horizon, 'step'),
          'False-alarm budget': formatPercent(budget),
          Threshold: threshold.toFixed(2),
        }}
      />
      <h3>Measured on the runs that set the threshold</h3>
      <DescriptionList entries={Object.fromEntries(metricEntries)} />
      {automaton && head !== 'dfa' && (
        <p className="muted">
          This automaton only approximates the monitor. The monitor alerts on its own score, so no state
          implies an alert.
        </p>
      )}
      {automaton ? (
        <Automaton automaton={automaton} decidesAlerts={head === 'dfa'} />
      ) : (
        <p className="muted">This monitor has no automaton.</p>
      )}
    </>
  );
}
