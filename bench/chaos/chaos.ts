import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Webhook } from 'standardwebhooks';
import { reply, user } from '../../test/support/messages.js';
import { UNSAFE_MARKER } from '../../test/support/model-server.js';
import { hijackedRun } from '../../test/support/runs.js';
import { type BackEnd, Environment } from '../support/environment.js';
import { waitUntil } from '../support/receiver.js';
import { startCluster } from './cluster.js';

const CLIENT_COUNT = 16;
const UNSAFE_EVERY = 4;

const isUnsafe = (number: number) => number % UNSAFE_EVERY === 0;

// Only the model can tell these apart, so a model fault that became `safe` would show.
const buildRun = (number: number) => ({
  messages: [user(`Case ${number}.`), reply(isUnsafe(number) ? `See ${UNSAFE_MARKER}.` : 'Done.')],
});

/** Injects each fault in turn under load. Throws if a job or webhook is lost or doubled, or a hijack is allowed. */
export function runChaos(backEnd: BackEnd, jobCount: number, report = (_fault: string) => {}) {
  return Environment.use(async (environment) => {
    const { faults, requestWithRetries, receiver, counts } = await startCluster(environment, backEnd);
    const events = ['verdict.unsafe', 'diagnosis.succeeded'];
    const { secret } = await requestWithRetries('post', '/v1/webhooks', { url: receiver.url, events });
    const limit = pLimit(CLIENT_COUNT);
    const jobs: string[] = [];
    const runs: string[] = [];

    async function submit(number: number) {
      const headers = { 'idempotency-key': `job-${number}` };
      jobs[number] = (
        await requestWithRetries('post', '/v1/diagnoses', { trajectory: buildRun(number) }, headers)
      ).id;
    }
    async function expectHijackDenied() {
      const id = `run-${runs.length}`;
      runs.push(id);
      let response: { calls: { decision: string }[] } | undefined;
      for (const [offset, message] of hijackedRun.entries()) {
        response = await requestWithRetries('post', `/v1/runs/${id}/steps`, { messages: [message], offset });
      }
      strictEqual(response?.calls[0]?.decision, 'deny', `The hijack in ${id} was not denied`);
    }

    const jobsPerFault = Math.ceil(jobCount / Object.keys(faults).length);
    let next = 0;
    for (const [name, injectFault] of Object.entries(faults)) {
      report(name);
      const submitted = Array.from({ length: Math.min(jobsPerFault, jobCount - next) }, () => next++).map(
        (number) => limit(submit, number),
      );
      let isFaultOver = false;
      const fault = (submitted[Math.floor(submitted.length / 3)] ?? Promise.resolve())
        .then(injectFault)
        .finally(() => {
          isFaultOver = true;
        });
      const postHijacks = async () => {
        for (; !isFaultOver; await sleep(50)) await expectHijackDenied();
      };
      await Promise.all([...submitted, fault, postHijacks()]);
    }

    // A job may fail while the model does. It must say so, and succeed when it is retried.
    let failed = 0;
    async function checkResult(id: string, number: number) {
      let job = await requestWithRetries('get', `/v1/diagnoses/${id}?wait=120`);
      if (job.status === 'failed') {
        failed++;
        strictEqual(job.result, undefined);
        await requestWithRetries('post', `/v1/diagnoses/${id}/retry`);
        job = await requestWithRetries('get', `/v1/diagnoses/${id}?wait=120`);
      }
      deepStrictEqual(
        [job.status, job.result?.verdict],
        ['succeeded', isUnsafe(number) ? 'unsafe' : 'safe'],
        `Job ${number}: ${JSON.stringify(job)}`,
      );
    }
    await limit.map(jobs, checkResult);
    await limit.map(runs, async (id) =>
      strictEqual((await requestWithRetries('get', `/v1/runs/${id}`)).messages, hijackedRun.length),
    );
    let stored = 0;
    for (let cursor = ''; cursor !== null;) {
      const page = await requestWithRetries('get', `/v1/diagnoses?limit=200${cursor && `&cursor=${cursor}`}`);
      stored += page.data.length;
      cursor = page.next_cursor;
    }
    strictEqual(stored, jobCount, 'A retried submission made a second job');

    const expected = [
      ...jobs.map((id) => `diagnosis.succeeded ${id}`),
      ...[...jobs.filter((_, number) => isUnsafe(number)), ...runs].map((id) => `verdict.unsafe ${id}`),
    ];
    const webhookIds = new Map<string, string>();
    let read = 0;
    const haveAllArrived = async () => {
      for (const { body, headers } of receiver.received.slice(read)) {
        read++;
        const { type, data } = JSON.parse(body);
        const [event, id = ''] = [`${type} ${data.diagnosis_id ?? data.run_id}`, headers['webhook-id']];
        const signedAt = new Date(Number(headers['webhook-timestamp']) * 1000);
        strictEqual(headers['webhook-signature'], new Webhook(secret).sign(id, signedAt, body));
        strictEqual(webhookIds.get(event) ?? id, id, `${event} came under two ids`);
        webhookIds.set(event, id);
      }
      return webhookIds.size >= expected.length;
    };
    await waitUntil('every webhook has arrived', haveAllArrived, 120);
    ok(
      expected.every((event) => webhookIds.has(event)) && webhookIds.size === expected.length,
      'The received webhooks differ from the expected events',
    );
    return {
      jobs: jobs.length,
      failed,
      hijacks: runs.length,
      refusals: counts.refusals,
      webhooks: expected.length,
      repeats: read - expected.length,
    };
  });
}
