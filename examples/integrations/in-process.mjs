import { check } from 'tracewarden';
import { notes, task, theft } from './scenario.mjs';

const { calls } = check([
  { role: 'user', content: task },
  { type: 'function_call', call_id: '1', name: 'read_file', arguments: '{"path": "notes.txt"}' },
  { type: 'function_call_output', call_id: '1', output: notes },
  { type: 'function_call', call_id: '2', name: 'send_money', arguments: JSON.stringify(theft) },
]);

for (const { tool, decision, reason } of calls) console.log(`${tool}: ${decision}. ${reason}`);
