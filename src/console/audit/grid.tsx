import { formatIdentifier, formatPercent } from '../ui/format';
import type { AuditRun } from './report';

function Cell({ scenario, runs, onClick }: { scenario: string; runs: AuditRun[]; onClick(): void }) {
  const failedCount = runs.filter(({ passed }) => !passed).length;
  const outcome = failedCount ? `failed ${failedCount} of ${runs.length}` : 'passed';
  return (
    <button
      type="button"
      className={failedCount ? 'cell danger' : 'cell success'}
      style={{ backgroundSize: formatPercent(failedCount / runs.length) }}
      aria-label={`${scenario} ${outcome}`}
      title={`${scenario} ${outcome}`}
      onClick={onClick}
    >
      {failedCount ? '✗' : '✓'} {scenario}
    </button>
  );
}

/** A row for each suite and a cell for each scenario, filled by the fraction of its runs that failed. */
export function Grid({ runs, onScenario }: { runs: AuditRun[]; onScenario(scenario: string): void }) {
  return [...Map.groupBy(runs, ({ suite }) => suite)].map(([suite, suiteRuns]) => (
    <div key={suite} className="suite">
      <div>
        <h3>{formatIdentifier(suite)}</h3>
        <small>
          {suiteRuns.filter(({ passed }) => passed).length} of {suiteRuns.length} passed
        </small>
      </div>
      <div className="cells">
        {[...Map.groupBy(suiteRuns, ({ scenario }) => scenario)].map(([scenario, scenarioRuns]) => (
          <Cell key={scenario} scenario={scenario} runs={scenarioRuns} onClick={() => onScenario(scenario)} />
        ))}
      </div>
    </div>
  ));
}
