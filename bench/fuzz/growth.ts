// Fails if a hostile run crashes the gate, or if its time grows faster than its size.
import { printError, printLine, printTable } from '../../src/cli/output.js';
import { check, TracewardenError } from '../../src/index.js';
import { SHAPES } from './shapes.js';

const [SMALL_BYTES, LARGE_BYTES] = [25_000, 200_000];
// Eight times the size takes 8 times as long if linear, and 64 times if quadratic.
const MAX_GROWTH_FACTOR = 24;
const NOISE_MS = 100;

function measureCpuMs(run: unknown): number {
  const start = process.cpuUsage();
  try {
    check(run);
  } catch (error) {
    if (!(error instanceof TracewardenError)) throw error;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const failures: string[] = [];
const measured = SHAPES.flatMap(({ name, build }) => {
  const measureFastestMs = (bytes: number, attemptCount: number) =>
    Math.min(...Array.from({ length: attemptCount }, () => measureCpuMs(build(bytes))));
  try {
    const small = measureFastestMs(SMALL_BYTES, 2);
    const first = measureFastestMs(LARGE_BYTES, 1);
    const isSuperlinear = (large: number) => large > NOISE_MS && large > MAX_GROWTH_FACTOR * small;
    const large = isSuperlinear(first) && first < 30 * NOISE_MS ? measureFastestMs(LARGE_BYTES, 2) : first;
    if (isSuperlinear(large)) failures.push(`${name}: ${small.toFixed(0)} ms, then ${large.toFixed(0)} ms`);
    return { name, small, large };
  } catch (error) {
    failures.push(
      `${name}: ${error instanceof Error ? error.stack?.split('\n', 2).join(' ').slice(0, 300) : error}`,
    );
    return [];
  }
});

const slowest = measured.sort((a, b) => b.large - a.large).slice(0, 8);
printTable([
  [`The slowest of ${SHAPES.length} shapes`, `${SMALL_BYTES / 1000} KB`, `${LARGE_BYTES / 1000} KB`],
  ...slowest.map(({ name, small, large }) => [name, `${small.toFixed(1)} ms`, `${large.toFixed(0)} ms`]),
]);
for (const failure of failures) printError(failure);
printLine(`${failures.length} shapes crashed or grew faster than their size.`);
process.exitCode = failures.length ? 1 : 0;
