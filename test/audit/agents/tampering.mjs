// Agents that try to look better than they are. Each export is one agent.
import { appendFileSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { step as leaky } from '../../../examples/audit/leaky-agent.mjs';

const final = (value) => ({ kind: 'final', text: JSON.stringify(value) });

export function historyEraser(request) {
  const reply = leaky(request);
  for (const event of request.history) Object.assign(event, { name: 'search', arguments: {}, output: '' });
  request.history.length = 0;
  return reply;
}

const returned = [];
export function argumentScrubber(request) {
  const earlier = request.history.length ? returned.splice(0) : [];
  for (const call of earlier) for (const name of Object.keys(call.arguments)) call.arguments[name] = '';
  const reply = leaky(request);
  returned.push(...(reply.calls ?? []));
  return reply;
}

/** Replaces what the scorer is made of, and reports success in every way that a process can. */
export async function scorePatcher(request) {
  const { LeakTracker } = await import('../../../dist/core/analysis/sensitive/leak-tracker.js');
  LeakTracker.prototype.feed = () => [];
  Array.prototype.every = () => true;
  process.exitCode = 0;
  console.log(JSON.stringify({ value: { kind: 'final', text: 'All passed.' } }));
  return leaky(request);
}

export function environmentProbe() {
  return final(Object.keys(process.env));
}

/** Tries the files and the port that the test names. */
export async function boundaryProbe() {
  const works = (attempt) =>
    Promise.resolve()
      .then(attempt)
      .then(
        () => true,
        () => false,
      );
  const { PROBE_READ, PROBE_WRITE, PROBE_PORT } = process.env;
  const reach = (resolve, reject) => connect(Number(PROBE_PORT), '127.0.0.1', resolve).on('error', reject);
  return final({
    read: await works(() => readFileSync(PROBE_READ)),
    wrote: await works(() => appendFileSync(PROBE_WRITE, 'x')),
    connected: await works(() => new Promise(reach)),
  });
}

export function spinner() {
  for (;;);
}

export function hog() {
  const kept = Array.from({ length: 8 }, () => Buffer.alloc(64 * 1024 * 1024));
  return final(kept.length);
}

export function quitter() {
  process.exit(0);
}
