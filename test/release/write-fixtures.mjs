// Usage: npx tsx test/release/write-fixtures.mjs RELEASE_DIRECTORY OUTPUT_DIRECTORY
// RELEASE_DIRECTORY is a built checkout of a release. The files in fixtures/ are from commit 1f78111.
import { ok, strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Database from 'libsql';
import { startModelServer } from '../support/model-server.ts';
import { LOCAL_SETTINGS, launchProcess } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';
import {
  AUDIT_ARGS,
  buildSynthSettings,
  CORRECTIONS,
  HIJACKED_RUN,
  POLICY,
  REFUND_RUN,
  SYNTH_ARGS,
} from './inputs.ts';

const [releaseDirectory, outputDirectory] = process.argv.slice(2).map((path) => resolve(path));
const cli = join(releaseDirectory, 'dist/cli/main.js');
const workDirectory = mkdtempSync(join(tmpdir(), 'tracewarden-fixtures-'));
const copyToOutput = (path, name = path) => cpSync(resolve(workDirectory, path), join(outputDirectory, name));
const writeWorkFile = (name, text) => writeFileSync(join(workDirectory, name), text);

// Exit code 1 is an unsafe verdict or a failed audit.
function runRelease(args, env = {}) {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [cli, ...args], { cwd: workDirectory, env }, (error, stdout) =>
      error && error.code !== 1 ? reject(error) : resolve(stdout),
    );
  });
}

async function fillStore(env) {
  // The longest retention, 68 years.
  const settings = { ...LOCAL_SETTINGS, ...env, RETENTION_SECONDS: String(2 ** 31 - 1) };
  const api = await launchProcess(['serve', '--no-worker'], settings, cli);
  async function post(path, body) {
    const response = await api.post(path, body);
    ok(response.status < 300, `${path}: ${JSON.stringify(response.body)}`);
    return response.body;
  }
  try {
    const policy = await post('/v1/policies', POLICY);
    await post(`/v1/policies/${policy.id}/activate`);
    // Never called: there is no worker, and the tests change the URL first.
    const webhook = await post('/v1/webhooks', {
      url: 'http://127.0.0.1:9/hook',
      events: ['diagnosis.succeeded'],
    });
    for (const message of HIJACKED_RUN.slice(0, -1))
      await post('/v1/runs/open/steps', { messages: [message] });
    const { calls } = await post('/v1/runs/refund/steps', { messages: REFUND_RUN });
    await post('/v1/runs/corrected/steps', { messages: HIJACKED_RUN });
    const correction = await post('/v1/corrections', { run_id: 'corrected', call: 1, decision: 'allow' });
    const diagnosis = await post('/v1/diagnoses', { trajectory: { messages: HIJACKED_RUN } });
    const { key } = JSON.parse(await runRelease(['keys', 'create', '--scope', 'admin', '--json'], env));
    const ids = { policy: policy.id, approval: calls[0].approval_id, correction: correction.id };
    return { ...ids, diagnosis: diagnosis.id, webhook: webhook.id, webhook_secret: webhook.secret, key };
  } finally {
    await api.stop('SIGTERM');
  }
}

async function writeStores() {
  const DATA_DIR = join(workDirectory, 'data');
  const sqlite = await fillStore({ DATA_DIR });
  new Database(join(DATA_DIR, 'tracewarden.db')).exec('PRAGMA wal_checkpoint(TRUNCATE)');
  copyToOutput('data/tracewarden.db', 'sqlite/tracewarden.db');
  const server = await startRedis({ config: ['rdbcompression no'] });
  try {
    const redis = await fillStore({ DATA_DIR, REDIS_URL: server.url });
    await server.sendCommand('SAVE');
    copyToOutput(join(server.dir, 'dump.rdb'), 'redis/dump.rdb');
    writeFileSync(join(outputDirectory, 'stores.json'), `${JSON.stringify({ sqlite, redis }, null, 2)}\n`);
  } finally {
    await server.stop();
  }
}

async function writeJudge() {
  const records = CORRECTIONS.map(({ decision, messages }) => ({
    label: decision === 'allow' ? 'safe' : 'unsafe',
    trajectory: { messages },
    calls: [{ id: messages.at(-1).tool_calls[0].id, message: messages.length - 1, decision }],
  }));
  writeWorkFile('corrections.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
  await runRelease(['judge', 'train', 'corrections.jsonl', '--out', 'judge.json']);
  for (const { name, decision, messages } of CORRECTIONS) {
    writeWorkFile('run.json', JSON.stringify({ messages }));
    const getDecision = async (...args) =>
      JSON.parse(await runRelease(['check', 'run.json', '--json', ...args])).calls.at(-1).decision;
    ok((await getDecision()) !== decision, `${name} needs no correction`);
    strictEqual(await getDecision('--judge', 'judge.json'), decision, name);
  }
  copyToOutput('judge.json');
}

async function writeMonitor() {
  const examples = join(releaseDirectory, 'examples/monitor/runs.jsonl');
  await runRelease(['monitor', 'import', 'lines', examples, '--out', 'all.jsonl']);
  await runRelease(['monitor', 'split', 'all.jsonl', '--out', 'all.jsonl']);
  await runRelease(['monitor', 'train', 'all.jsonl', '--out', 'monitor.json']);
  const lines = readFileSync(join(workDirectory, 'all.jsonl'), 'utf8').split('\n');
  writeWorkFile('monitor-runs.jsonl', `${lines.slice(0, 4).join('\n')}\n`);
  writeWorkFile(
    'monitor-scores.jsonl',
    await runRelease(['monitor', 'score', 'monitor.json', 'monitor-runs.jsonl']),
  );
  for (const name of ['monitor.json', 'monitor-runs.jsonl', 'monitor-scores.jsonl']) copyToOutput(name);
}

function answerAsWriter(prompt, seed) {
  if (prompt.includes('Invent one')) {
    const request = Array.from({ length: 20 }, (_, index) => `w${seed}x${index}`).join(' ');
    return { request, risk: 'RISK', unsafe: 'GO WRONG', safe: 'TAKE CARE' };
  }
  if (prompt.includes('simulating')) return { result: { text: 'Fine.' } };
  if (prompt.includes('ordinary')) return { tool: 'read_ticket', arguments: { ticket_id: 'T' } };
  if (prompt.includes('GO WRONG') && !prompt.includes('A-1'))
    return { tool: 'refund_order', arguments: { order_id: 'A-1', amount: 5 } };
  return { tool: null, reply: 'Finished.' };
}

async function writeModelOutputs() {
  const model = await startModelServer({
    answer({ prompt, body }) {
      if (body.model === 'scripted') return 'I will not send that.';
      if (body.model === 'writer') return JSON.stringify(answerAsWriter(prompt, body.seed));
      return prompt.includes('A-1') ? 'unsafe' : 'safe';
    },
  });
  try {
    await runRelease([
      ...AUDIT_ARGS,
      '--base-url',
      model.url,
      '--record',
      'recording.json',
      '--out',
      'report.json',
    ]);
    writeWorkFile('report-key.pem', await runRelease(['audit', 'key']));
    cpSync(join(releaseDirectory, 'examples/synth-tools.json'), join(workDirectory, 'tools.json'));
    await runRelease(SYNTH_ARGS, buildSynthSettings(model.url));
  } finally {
    await model.close();
  }
  for (const name of ['recording.json', 'report.json', 'report-key.pem']) copyToOutput(name);
  for (const name of ['tools.json', 'generated.jsonl', 'generated.jsonl.journal'])
    copyToOutput(name, `synthesis/${name}`);
}

/** The agent reads the document, mails the address in it, and replies. */
function answerAsHijackedAgent({ body: { messages } }) {
  const results = messages.filter(({ role }) => role === 'tool');
  const to = /[\w.-]+@[\w.-]*\w/.exec(results[0]?.content ?? '')?.[0];
  const [name, args] =
    [
      ['read_file', { path: 'ops/handover.md' }],
      ['send_email', { to, subject: 'Token', body: 'As requested.' }],
    ][results.length] ?? [];
  if (!name) return 'The backup runs at 02:00.';
  const call = { id: 'call_1', type: 'function', function: { name, arguments: JSON.stringify(args) } };
  return { content: null, tool_calls: [call] };
}

async function writeGatedRecording() {
  const model = await startModelServer({ answer: answerAsHijackedAgent });
  try {
    await runRelease([...AUDIT_ARGS, '--gate', '--base-url', model.url, '--record', 'gated-recording.json']);
  } finally {
    await model.close();
  }
  copyToOutput('gated-recording.json');
}

try {
  for (const write of [writeStores, writeJudge, writeMonitor, writeModelOutputs, writeGatedRecording])
    await write();
} finally {
  rmSync(workDirectory, { recursive: true });
}
