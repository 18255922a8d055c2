import { expect, test } from 'vitest';
import { Jobs } from '../../../src/server/jobs/jobs.js';
import { processJob } from '../../../src/server/jobs/process.js';
import { startService } from '../../support/service.js';

test('a running job shows its progress, and its result is stored after it', async () => {
  const api = await startService({}, { worker: false });
  const finished = Promise.withResolvers();
  const kind = {
    name: 'training',
    plural: 'trainings',
    queueName: 'tasks',
    run(_service, { onProgress }) {
      onProgress({ stage: 'fitting', completed: 2, total: 5 });
      return finished.promise;
    },
  };
  const jobs = new Jobs(api.service, kind);
  const caller = { id: 'key', tenant: 'default', scope: 'admin' };
  const [{ id }] = await jobs.submit(caller, [{ input: {} }]);
  const processing = processJob(api.service, kind, 'default', id);
  await expect
    .poll(async () => (await api.get(`/v1/trainings/${id}`)).body.progress)
    .toEqual({ stage: 'fitting', completed: 2, total: 5 });
  finished.resolve({ result: 'model', summary: {} });
  await processing;
  const job = await jobs.read(caller, id);
  expect([job.result, job.progress]).toEqual(['model', undefined]);
});
