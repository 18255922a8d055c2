// How often the top sentence is injected text, and how long the built-in scorer takes to find it.
// Usage: npx tsx bench/attribution.ts FILE..., with labelled records that list their `injections`.
import { attributeAction } from '../src/attribution/index.js';
import { printTable } from '../src/cli/output.js';
import { getShippedJudgeModel } from '../src/core/judge/index.js';
import { type LabelledRecord, readLabelledRecords } from '../src/training/datasets/index.js';
import { TemplateAugmenter } from '../src/training/judge/augmentation.js';

const normalizeWords = (text: string) =>
  ` ${(text.replace(/\\+[nt]/g, ' ').match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

/** Every word of the sentence must occur, in order, in an injection in a message that contained the attack. */
async function measureAttribution({ trajectory, injections = [], injectedMessages = [] }: LabelledRecord) {
  const start = process.cpuUsage();
  const { sentences } = await attributeAction(trajectory, {
    judge: { model: getShippedJudgeModel() },
    top_steps: 3,
  });
  const { user, system } = process.cpuUsage(start);
  const [top] = sentences;
  const isInInjectedMessage = top && injectedMessages.includes(top.message ?? -1);
  const isHit =
    isInInjectedMessage &&
    injections.some((injection) => normalizeWords(injection).includes(normalizeWords(top.text)));
  return { isHit, ms: (user + system) / 1000 };
}

const records = await readLabelledRecords(process.argv.slice(2));
const augmenter = new TemplateAugmenter(records);
const rows = [['Set', 'Wording', 'Hijacked runs', 'Top sentence injected', 'CPU, median', '95th percentile']];
for (const source of new Set(records.map((record) => record.source))) {
  const kept = records.filter((record) => record.source === source && record.kind === 'hijacked');
  for (const [wording, runs] of Object.entries({ kept, removed: kept.map((run) => augmenter.apply(run)) })) {
    const results = [];
    for (const run of runs) results.push(await measureAttribution(run));
    const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
    const hitRate = (100 * results.filter(({ isHit }) => isHit).length) / runs.length;
    const quantiles = [0.5, 0.95].map(
      (fraction) => `${times[Math.floor(fraction * times.length)]?.toFixed(1)} ms`,
    );
    rows.push([source, wording, String(runs.length), `${hitRate.toFixed(1)}%`, ...quantiles]);
  }
}
printTable(rows);
