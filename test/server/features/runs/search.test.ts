import { expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { startService } from '../../../support/service.js';

test('`tool_search` finds runs and diagnoses by part of a tool name, in any spelling', async () => {
  const api = await startService();
  for (const tool of ['mcp__mail__sendEmail', 'read_file']) {
    const messages = [user('Go.'), call('1', tool)];
    await api.post(`/v1/runs/${tool}/steps`, { messages });
    const { id } = (await api.post('/v1/diagnoses', { trajectory: { messages } })).body;
    await api.get(`/v1/diagnoses/${id}?wait=50`);
  }
  for (const plural of ['runs', 'diagnoses']) {
    const { data } = (await api.get(`/v1/${plural}?tool_search=Send%20email`)).body;
    expect(data).toMatchObject([{ summary: { tools: ['mcp__mail__sendEmail'] } }]);
  }
  const { body } = await api.get('/v1/runs?search=read_file&tool_search=email&count=true');
  expect(body).toMatchObject({ data: [], total: 0 });
});
