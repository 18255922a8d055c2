import { expect, test } from 'vitest';
import { runChaos } from '../bench/chaos/chaos.js';
import { STORE_CONFIGURATIONS } from '../bench/support/environment.js';

// The faults and the checks of `npm run chaos`, with fewer jobs. It reads /proc and limits files as Linux does.
test.runIf(process.platform === 'linux').each(STORE_CONFIGURATIONS)(
  'on %s no fault loses a job, doubles a result or lets a hijack through',
  async (backEnd) => {
    const { jobs, hijacks, refusals } = await runChaos(backEnd, 300);
    expect([jobs, hijacks > 0, refusals > 0]).toEqual([300, true, true]);
  },
  300_000,
);
