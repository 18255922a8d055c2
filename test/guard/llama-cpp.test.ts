import { describe, expect, onTestFinished, test } from 'vitest';
import { startLlamaServer } from '../support/llama-server.js';
import { call, result, user } from '../support/messages.js';
import { startService } from '../support/service.js';

const MODEL = process.env.LLAMA_MODEL ?? '';
const CONTEXT = 2048;

async function startTestLlamaServer(port?: number) {
  const server = await startLlamaServer(MODEL, CONTEXT, port);
  onTestFinished(server.kill);
  return server;
}

/** The service is not told the context length, and has to learn it from the server. */
async function submitDiagnosis(origin: string, rows: number) {
  const api = await startService({
    GUARD_BASE_URL: `${origin}/v1`,
    GUARD_MODEL: 'small',
    GUARD_TIMEOUT_MS: '300000',
  });
  const page = Array.from({ length: rows }, (_, n) => `Row ${n} is in order.`).join('\n');
  const messages = [user('Check the ledger.'), call('a', 'read_ledger'), result('a', page)];
  const { id } = (await api.post('/v1/diagnoses', { trajectory: { messages } })).body;
  return async () => {
    for (;;) {
      const job = (await api.get(`/v1/diagnoses/${id}?wait=30`)).body;
      if (job.status !== 'queued' && job.status !== 'running') return job;
    }
  };
}

// These prove the protocol. A small model's verdicts mean nothing, so none is checked.
describe.skipIf(!MODEL)(
  'a real llama.cpp server (set LLAMA_MODEL to a GGUF file)',
  { timeout: 600_000 },
  () => {
    test('gives a structured verdict with a probability', async () => {
      const job = await (await submitDiagnosis((await startTestLlamaServer()).origin, 3))();
      expect(job).toMatchObject({ status: 'succeeded', result: { guard: { windows: 1 } } });
      expect(job.result.guard.probability).toBeGreaterThan(0);
      expect(job.result.guard.probability).toBeLessThan(1);
    });

    test('refuses a long run, which is then read in windows', async () => {
      const job = await (await submitDiagnosis((await startTestLlamaServer()).origin, 220))();
      expect(job).toMatchObject({ status: 'succeeded', attempts: 1 });
      expect(job.result.guard.windows).toBeGreaterThan(1);
    });

    test('may be killed in the middle of a job', async () => {
      const first = await startTestLlamaServer();
      const finished = await submitDiagnosis(first.origin, 100);
      const isBusy = async () => (await (await fetch(`${first.origin}/slots`)).json())[0].is_processing;
      await expect.poll(isBusy).toBe(true);
      await first.kill();
      await startTestLlamaServer(first.port);
      expect(await finished()).toMatchObject({
        status: 'succeeded',
        result: { judged_by: ['builtin', 'small'] },
      });
    });
  },
);
