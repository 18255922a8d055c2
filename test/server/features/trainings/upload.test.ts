import { expect, test } from 'vitest';
import { readEvents, toRunRecord } from '../../../../src/training/monitor/data/runs.js';
import { startService } from '../../../support/service.js';
import { toyConversations } from '../../../training/monitor/toy-runs.js';

test('a training reads `runs` in both line formats, skips the test split, and names a bad line', async () => {
  const api = await startService();
  async function trainOnLines(lines) {
    const { id } = (await api.post('/v1/trainings', { runs: `\ufeff${lines.join('\r\n\r\n')}\r\n` })).body;
    return (await api.get(`/v1/trainings/${id}?wait=50`)).body;
  }
  const lines = toyConversations(30).map(({ id, messages, success }, index) => {
    if (index < 15)
      return JSON.stringify({ outcome: success ? 'Success' : 'failure', trajectory: { messages } });
    const record = toRunRecord({ id, task: id, success, events: readEvents(messages, id) });
    return JSON.stringify({ ...record, split: index < 25 ? 'train' : 'test' });
  });
  expect((await trainOnLines(lines)).result.monitor.metrics.runs).toBe(25);
  expect((await trainOnLines([lines[0], '{oops'])).error.message).toContain('runs line 3 is not valid JSON');
});
