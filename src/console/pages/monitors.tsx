import type { MonitorDescription } from '../api/types';
import { MonitorDetails } from '../monitor/details';
import { TrainingsCard, useStartTraining } from '../monitor/trainings';
import { VersionsPage } from './versions';

function isRunFile(text: string): boolean {
  try {
    const firstRecord = JSON.parse(text.trimStart().split('\n', 1)[0] ?? '');
    return 'trajectory' in firstRecord || 'final_success' in firstRecord;
  } catch {
    return false;
  }
}

export function MonitorsPage() {
  const startTraining = useStartTraining();
  // A file of runs is not a monitor, but it can train one.
  async function interceptUpload(name: string, runs: string): Promise<boolean> {
    if (!isRunFile(runs)) return false;
    await startTraining({ name, runs });
    return true;
  }
  return (
    <VersionsPage
      plural="monitors"
      description="A monitor gives an early warning that a run will fail its task."
      interceptUpload={interceptUpload}
      extraCards={<TrainingsCard />}
    >
      {({ details }) => <MonitorDetails monitor={details as unknown as MonitorDescription} />}
    </VersionsPage>
  );
}
