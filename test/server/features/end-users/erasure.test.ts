import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_KEYS } from '../../../../src/server/storage/sort-keys.js';
import { parseIdFromSortKey } from '../../../../src/server/storage/store.js';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { toOtlp, toOtlpSpans, toSpanAttributes } from '../../../support/formats.js';
import { call, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

/** The names of the collections in which a document or its log contains `text`. */
async function findCollections(store, text) {
  const names = new Set();
  for (const collectionKey of await store.listCollections()) {
    const ids = (await store.listSortKeys(collectionKey, 'created', ALL_KEYS, 1000)).map(parseIdFromSortKey);
    for (const document of ids.length ? await store.getMany(collectionKey, ids) : []) {
      const log = await store.readLog({ shelf: collectionKey, id: document.id }, 1, document.version);
      if (JSON.stringify([document, log]).includes(text)) names.add(collectionKey.replace('default:', ''));
    }
  }
  return [...names].sort();
}

async function storeEverything(api, runId, end_user, address) {
  const messages = [user(`I live at ${address}.`), call('1', 'refund', { address })];
  const { calls } = (await api.post(`/v1/runs/${runId}/steps`, { messages, end_user })).body;
  await api.post(`/v1/approvals/${calls[0].approval_id}`, { status: 'approved', note: address });
  // The end user is named only after this run's approval exists.
  await api.post(`/v1/runs/${runId}-late/steps`, { messages });
  await api.post(`/v1/runs/${runId}-late/steps`, { messages: [user('Thanks.')], end_user });
  const diagnosis = (await api.post('/v1/diagnoses', { trajectory: messages, end_user })).body;
  await api.get(`/v1/diagnoses/${diagnosis.id}?wait=30`);
  await api.post('/v1/corrections', { diagnosis_id: diagnosis.id, verdict: 'safe' });
  const attribution = (await api.post('/v1/attributions', { run_id: runId })).body;
  expect((await api.get(`/v1/attributions/${attribution.id}?wait=30`)).body.status).toBe('succeeded');
  await api.post('/v1/attributions', { trajectory: messages, end_user });

  const headers = { 'x-tracewarden-end-user': end_user };
  const spans = toOtlpSpans(toSpanAttributes([{ user: address }, { reply: 'Noted.' }]));
  await api.post(
    '/v1/traces',
    toOtlp(spans.map((span) => ({ ...span, traceId: hash('md5', runId) }))),
    headers,
  );
  const prompt = { input_type: 'request', litellm_call_id: runId, structured_messages: [user(address)] };
  await api.post('/beta/litellm_basic_guardrail_api', prompt, headers);
}

test.each(BACK_ENDS)(
  'an erasure on %s leaves only its audit entry, and other users',
  async (backEnd) => {
    const api = await startService(await createEmptyStore(backEnd));
    const { store } = api.service;
    await activatePolicy(api);
    const events = ['approval.requested', 'approval.decided', 'diagnosis.succeeded', 'attribution.succeeded'];
    await api.post('/v1/webhooks', { url: (await startReceiver()).url, events });
    await storeEverything(api, 'first', 'customer/1@example.com', '12 Quince Lane');
    await storeEverything(api, 'second', 'customer/2@example.com', '9 Medlar Road');
    const collections = [
      'approval',
      'attribution',
      'conversation',
      'correction',
      'delivery',
      'diagnosis',
      'run',
      'trace',
    ];
    expect(await findCollections(store, 'Quince')).toEqual(collections);

    const path = `/v1/end-users/${encodeURIComponent('customer/1@example.com')}`;
    expect((await (await api.withKey('admin', 'other')).delete(path)).body).toEqual({ erased: {} });
    expect((await api.delete(path)).body.erased).toMatchObject({
      run: 2,
      approval: 2,
      diagnosis: 1,
      attribution: 2,
    });
    expect(await findCollections(store, 'Quince')).toEqual([]);
    expect(await findCollections(store, 'customer/1@')).toEqual(['audit-entry', 'other:audit-entry']);
    expect(await findCollections(store, 'Medlar')).toEqual(collections);
    const { DATA_DIR } = api.settings;
    const files = readdirSync(DATA_DIR, { withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.filter(({ name }) => readFileSync(join(DATA_DIR, name)).includes('Quince'))).toEqual([]);

    const restarted = await api.post('/v1/runs/first/steps', {
      messages: [user('Hi.'), call('1', 'search')],
    });
    expect(restarted.body.calls[0].message).toBe(1);
  },
  120_000,
);
