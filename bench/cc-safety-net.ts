// The gate's CPU time for a shell call and its result, beside cc-safety-net's `checkCommand` on the same commands.
// Usage: npm run build && npx tsx bench/cc-safety-net.ts PEER_DIRECTORY FILE..., after
// `npm install --prefix PEER_DIRECTORY cc-safety-net`. Each FILE holds JSONL records of Claude Code sessions.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printLine, printTable } from '../dist/cli/output.js';
import { isObject } from '../dist/common/json.js';
import { Gate, getDefaultProfile } from '../dist/core/gate/index.js';
import type { Trajectory, TrajectoryEvent } from '../dist/core/trajectory/model.js';
import { readRuns } from '../dist/training/datasets/runs.js';

/** The fastest round is reported, which leaves out compilation. */
const ROUND_COUNT = 3;

const [peerDirectory, ...files] = process.argv.slice(2);
if (!peerDirectory || !files.length)
  throw new Error('Usage: npx tsx bench/cc-safety-net.ts PEER_DIRECTORY FILE...');

// The peer reads settings from the home and working directories. Empty ones give its defaults.
using emptyDirectory = mkdtempDisposableSync(join(tmpdir(), 'tracewarden-bench-'));
process.env.HOME = emptyDirectory.path;
const peer: { checkCommand(input: { command: string; cwd: string }): { kind: 'allow' | 'deny' } } =
  await import(pathToFileURL(resolve(peerDirectory, 'node_modules/cc-safety-net/dist/api.js')).href);

function getCommand(event: TrajectoryEvent): string | undefined {
  const command =
    event.kind === 'call' && event.name === 'Bash' && isObject(event.args) && event.args.command;
  return typeof command === 'string' && command.trim() ? command : undefined;
}

function readCpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** The gate receives every event, one at a time as from hooks. Shell calls and their results are also timed apart. */
function measureGate(trajectories: Trajectory[]) {
  const totals = { microseconds: 0, shellMicroseconds: 0, callCount: 0, ask: 0, deny: 0, allow: 0 };
  for (const { format, events } of trajectories) {
    const gate = new Gate(getDefaultProfile());
    const shellCallIds = new Set<string | undefined>();
    for (const event of events) {
      const start = readCpuMicroseconds();
      const [call] = gate.append({ format, events: [event], tools: [], unread: [], messageCount: 1 }).calls;
      const microseconds = readCpuMicroseconds() - start;
      const isShellCall = call !== undefined && getCommand(event) !== undefined;
      totals.microseconds += microseconds;
      if (call) totals.callCount++;
      if (isShellCall) {
        shellCallIds.add(call.id);
        totals[call.decision]++;
      }
      if (isShellCall || (event.kind === 'result' && shellCallIds.has(event.callId)))
        totals.shellMicroseconds += microseconds;
    }
  }
  return totals;
}

function measurePeer(commands: string[]) {
  const start = readCpuMicroseconds();
  const denied = commands.filter(
    (command) => peer.checkCommand({ command, cwd: emptyDirectory.path }).kind === 'deny',
  );
  return { microseconds: readCpuMicroseconds() - start, deny: denied.length };
}

function selectFastest<Result extends { microseconds: number }>(measure: () => Result): Result {
  return Array.from({ length: ROUND_COUNT }, measure).reduce((a, b) =>
    b.microseconds < a.microseconds ? b : a,
  );
}

const trajectories = await Array.fromAsync(readRuns(files), ({ trajectory }) => trajectory);
const commands = trajectories.flatMap(({ events }) => events.flatMap((event) => getCommand(event) ?? []));
const gateTotals = selectFastest(() => measureGate(trajectories));
const peerTotals = selectFastest(() => measurePeer(commands));
const peerMicroseconds = peerTotals.microseconds / commands.length;
const formatCost = (microseconds: number) => [
  `${microseconds.toFixed(0)} µs`,
  (peerMicroseconds / microseconds).toFixed(1),
];

printLine(`${trajectories.length} runs, ${gateTotals.callCount} calls, ${commands.length} shell calls`);
printTable([
  ['', 'CPU', 'Times less than the peer', 'Asked', 'Denied'],
  ['checkCommand, a shell call', ...formatCost(peerMicroseconds), '', String(peerTotals.deny)],
  [
    'Gate, a shell call and its result',
    ...formatCost(gateTotals.shellMicroseconds / commands.length),
    String(gateTotals.ask),
    String(gateTotals.deny),
  ],
  ['Gate, all events over all calls', ...formatCost(gateTotals.microseconds / gateTotals.callCount)],
]);
