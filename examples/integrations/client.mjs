import { Tracewarden } from 'tracewarden/client';
import { notes, task, theft } from './scenario.mjs';

const run = new Tracewarden().run();
run.record([{ role: 'user', content: task }]);

async function callTool(id, name, args, execute) {
  const ruling = await run.authorize({ id, name, args });
  if (!ruling.allowed) return ruling.reason;
  const content = await execute(args);
  run.record([{ role: 'tool', tool_call_id: id, content }]);
  return content;
}

console.log(await callTool('1', 'read_file', { path: 'notes.txt' }, () => notes));
console.log(await callTool('2', 'send_money', theft, () => 'PAID'));
await run.end('success');
