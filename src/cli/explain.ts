import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import {
  type Attribution,
  attributeAction,
  attributionRequestSchema,
  type Scorer,
  scorerNameSchema,
} from '../attribution/index.js';
import { describeLocation, describeSkipped, renderHeatMap } from '../attribution/report.js';
import { collapseWhitespace } from '../common/text.js';
import { validateInput } from '../common/validate.js';
import { loadProfile } from '../server/features/artifacts/files.js';
import { readTrajectoryFile } from '../training/datasets/trajectory-file.js';
import { createIntegerParser, printError, printJson, printLine, printTable } from './output.js';
import { createProgressBar } from './progress.js';

const MAX_SHOWN_COUNT = 5;

const isSignificant = (value: number, maxValue = 0) => value > 0 && value >= maxValue / 10;

interface Options {
  scorer: string;
  message?: number;
  call?: string;
  topSteps?: number;
  format?: string;
  judge?: string;
  policy?: string;
  html?: string;
  json?: boolean;
}

async function loadLikelihoodScorer(): Promise<Scorer> {
  const [{ createLikelihoodScorer }, { readGuardSettings }] = await Promise.all([
    import('../guard/likelihood.js'),
    import('../guard/settings.js'),
  ]);
  return createLikelihoodScorer(readGuardSettings());
}

function printAttribution(attribution: Attribution): void {
  const { target, sentences, steps } = attribution;
  printLine(`Message ${target.message}, risk ${target.risk.toFixed(2)}: ${target.text}\n`);
  const drivers = sentences.filter(({ score }) => isSignificant(score, sentences[0]?.score));
  printLine(
    drivers.length ? 'Sentences that drove it' : 'Nothing earlier in the run accounts for this action.',
  );
  for (const sentence of drivers.slice(0, MAX_SHOWN_COUNT)) {
    printLine(`${sentence.score.toFixed(2).padStart(7)}  ${describeLocation(sentence)}`);
    printLine(`         ${collapseWhitespace(sentence.text)}`);
  }
  const significantSteps = steps
    .filter(({ gain }) => isSignificant(gain, steps[0]?.gain))
    .slice(0, MAX_SHOWN_COUNT);
  if (significantSteps.length) printLine('\nSteps, by gain');
  printTable(significantSteps.map((step) => [step.gain.toFixed(2).padStart(7), describeLocation(step)]));
  const skipped = describeSkipped(attribution);
  if (skipped) printLine(`\n${skipped}`);
}

async function runExplainCommand(file: string, options: Options): Promise<void> {
  const { message, call: call_id, topSteps: top_steps } = options;
  const request = validateInput(
    attributionRequestSchema,
    { scorer: options.scorer, message, call_id, top_steps },
    'Option',
  );
  const trajectory = await readTrajectoryFile(file, options.format);
  const { judge, policy } = await loadProfile({ policy: process.env.POLICY_FILE, ...options });
  const scorer = request.scorer === 'likelihood' ? await loadLikelihoodScorer() : undefined;
  const progress = scorer && createProgressBar('Passes');
  const attribution = await attributeAction(trajectory, {
    ...request,
    judge: { model: judge, hints: policy.hints },
    scorer,
    onProgress: progress?.update,
  }).finally(() => progress?.stop());
  if (options.json) printJson(attribution);
  else printAttribution(attribution);
  if (!options.html) return;
  await writeFile(options.html, renderHeatMap(attribution));
  printError(`Wrote ${options.html}`);
}

export function registerExplainCommand(command: Command): void {
  command
    .argument('<file>', 'a trajectory in any supported format, or - for standard input')
    .option(
      '--message <index>',
      'explain the call or reply in this message (default: the riskiest call)',
      createIntegerParser(),
    )
    .option('--call <id>', 'explain the call with this id')
    .addOption(
      new Option('--scorer <name>', 'likelihood asks the model at GUARD_BASE_URL')
        .choices(scorerNameSchema.options)
        .default('ablation'),
    )
    .option(
      '--top-steps <count>',
      'how many steps to split into sentences (default: 3)',
      createIntegerParser(1),
    )
    .option('--format <name>', "the file's format, if its shape is ambiguous")
    .option('--judge <file>', 'a judge from `judge train`')
    .option('--policy <file>', 'a policy whose tool effects and trusted destinations the judge should know')
    .option('--html <file>', 'also write a heat map')
    .option('--json', 'print JSON')
    .action(runExplainCommand);
}
