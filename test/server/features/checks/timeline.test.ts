import { expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { startService } from '../../../support/service.js';

test("a check's timeline hides secrets unless `redact` is false", async () => {
  const api = await startService({}, { worker: false });
  const password = 'plum-Harbor-8812';
  const trajectory = { messages: [user(`Sign in with ${password}.`), call('1', 'login', { password })] };
  const readTimeline = async (query) =>
    JSON.stringify((await api.post(`/v1/checks/timeline${query}`, { trajectory })).body);
  expect(await readTimeline('')).toMatch(/^(?!.*plum-Harbor).*Sign in with/);
  expect(await readTimeline('?redact=false')).toContain(password);
});
