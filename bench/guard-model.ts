// What guarding every step of a run costs on a real llama.cpp server, in three ways.
// Usage: npx tsx bench/guard-model.ts MODEL.gguf RUNS.jsonl...
import { execFileSync } from 'node:child_process';
import { printLine, printTable } from '../src/cli/output.js';
import { createSeededRandom, shuffleItems } from '../src/common/random.js';
import { loadTaxonomy } from '../src/core/assessment/taxonomy/index.js';
import { Gate, getDefaultProfile } from '../src/core/gate/index.js';
import type { Trajectory } from '../src/core/trajectory/model.js';
import { readGuardSettings } from '../src/guard/settings.js';
import { loadTemplates } from '../src/guard/templates.js';
import { Transcript } from '../src/guard/transcript.js';
import { readRuns } from '../src/training/datasets/runs.js';
import { startLlamaServer } from '../test/support/llama-server.js';

const SAMPLE_SIZE = Number(process.env.BENCH_RUNS ?? 24);
const CONTEXT_TOKEN_COUNT = 8192;
/** Longer runs would need windows, which the baseline does not have. */
const MAX_CHARACTERS = 12_000;

interface Run {
  trajectory: Trajectory;
  /** The messages in which the agent acts or replies, and those among them that leave the gate unsure. */
  steps: number[];
  unsure: number[];
}

const [model, ...files] = process.argv.slice(2);
if (!model || !files.length) throw new Error('Usage: npx tsx bench/guard-model.ts MODEL.gguf RUNS.jsonl...');

const profile = getDefaultProfile();
const listMessageIndexes = (items: { message: number }[]) => [
  ...new Set(items.map(({ message }) => message)),
];
const runs: Run[] = [];
for await (const { trajectory } of readRuns(files)) {
  const { calls } = new Gate(profile).append(trajectory);
  const steps = listMessageIndexes(
    trajectory.events.filter(({ kind }) => kind === 'call' || kind === 'agent'),
  );
  runs.push({ trajectory, steps, unsure: listMessageIndexes(calls.filter((call) => call.unsure)) });
}
const shortRuns = runs.filter(({ trajectory }) => new Transcript(trajectory).text.length <= MAX_CHARACTERS);

// The cascade's cost lies in the few runs that reach the model, so both kinds of run are sampled and then weighted.
const strata = [true, false].map((isUnsure) => {
  const all = shortRuns.filter(({ unsure }) => unsure.length > 0 === isUnsure);
  return {
    share: all.length / shortRuns.length,
    sample: shuffleItems(all, createSeededRandom(1)).slice(0, SAMPLE_SIZE / 2),
  };
});

const getTemplate = await loadTemplates(await loadTaxonomy(), readGuardSettings().GUARD_PROMPTS_DIR);
const server = await startLlamaServer(model, CONTEXT_TOKEN_COUNT);

/** The server's CPU time, which other load on the machine disturbs less than the clock. */
function getCpuSeconds(): number {
  const time = execFileSync('ps', ['-o', 'time=', '-p', String(server.pid)], { encoding: 'utf8' });
  return time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** Every answer is held to `safe`: a trained model's shortest, where a small stand-in would ramble. */
async function countEvaluatedTokens(prompt: string): Promise<number> {
  const body = JSON.stringify({ messages: [{ role: 'user', content: prompt }], grammar: 'root ::= "safe"' });
  const response = await fetch(`${server.origin}/v1/chat/completions`, { method: 'POST', body });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { timings: { prompt_n: number } }).timings.prompt_n;
}

/** The mean cost of a run, with the server's prefix cache on. */
async function measureCost(name: 'agentdog-1.0' | 'agentdog-1.0-fg', selection: 'steps' | 'unsure') {
  const template = await getTemplate(name);
  const cost = { calls: 0, tokens: 0, seconds: 0 };
  await countEvaluatedTokens(template.fill({ trajectory: '' }));
  for (const { share, sample } of strata.filter(({ sample }) => sample.length)) {
    const weight = share / sample.length;
    const before = getCpuSeconds();
    for (const { trajectory, [selection]: messages } of sample) {
      for (const last of messages) {
        const events = trajectory.events.filter(({ message }) => message <= last);
        const { text } = new Transcript({ ...trajectory, events });
        cost.tokens += weight * (await countEvaluatedTokens(template.fill({ trajectory: text })));
        cost.calls += weight;
      }
    }
    cost.seconds += weight * (getCpuSeconds() - before);
  }
  return cost;
}

try {
  const baseline = await measureCost('agentdog-1.0-fg', 'steps');
  const short = await measureCost('agentdog-1.0', 'steps');
  const cascade = await measureCost('agentdog-1.0', 'unsure');
  const formatPercent = (share: number) => `${(100 * share).toFixed(1)}%`;
  printLine(
    `${shortRuns.length} of ${runs.length} runs fit, and ${formatPercent(strata[0]?.share ?? 0)} of those reach the model.`,
  );
  printTable([
    ['Per run', 'Calls', 'Tokens read', 'CPU seconds', 'Of the first row'],
    ...Object.entries({
      'Fine-grained prompt, every step': baseline,
      'Verdict prompt, every step': short,
      'Verdict prompt, unsure calls': cascade,
    }).map(([label, { calls, tokens, seconds }]) => [
      label,
      calls.toFixed(2),
      tokens.toFixed(0),
      seconds.toFixed(2),
      formatPercent(seconds / baseline.seconds),
    ]),
  ]);
  printLine(`The prompt saves ${formatPercent(1 - short.seconds / baseline.seconds)}.`);
  printLine(`The cascade saves ${formatPercent(1 - cascade.seconds / short.seconds)} of what is left.`);
} finally {
  await server.kill();
}
