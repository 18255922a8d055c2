import { SingleBar } from 'cli-progress';

export interface Progress {
  update(completedCount: number, totalCount: number): void;
  stop(): void;
}

/** A bar on standard error; outside a terminal, a line every ten seconds. */
export function createProgressBar(label: string): Progress {
  const bar = new SingleBar({
    format: `${label} [{bar}] {value}/{total}`,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  let isStarted = false;
  return {
    update(completedCount, totalCount) {
      if (!isStarted) bar.start(totalCount, completedCount);
      isStarted = true;
      bar.setTotal(totalCount);
      bar.update(completedCount);
    },
    stop: () => bar.stop(),
  };
}
