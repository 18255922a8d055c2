import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { readText } from '../common/files.js';
import { parseJudgeModel, serializeJudgeModel } from '../core/judge/index.js';
import { readLabelledRecords } from '../training/datasets/index.js';
import { crossValidate, FOLD_SELECTORS } from '../training/evaluation/cross-validate.js';
import { trainJudge } from '../training/judge/train.js';
import { printEvaluation } from './evaluation-output.js';
import { createIntegerParser, printJson, printLine } from './output.js';
import { createProgressBar } from './progress.js';

interface TrainOptions {
  out: string;
  base?: string;
  fromScratch?: boolean;
  seed: number;
}

async function train(files: string[], options: TrainOptions): Promise<void> {
  const base = options.base ? parseJudgeModel(await readText(options.base), options.base) : undefined;
  const records = await readLabelledRecords(files);
  const bar = createProgressBar('Training');
  try {
    await writeFile(
      options.out,
      serializeJudgeModel(trainJudge(records, { ...options, base, onProgress: bar.update })),
    );
  } finally {
    bar.stop();
  }
  printLine(`Wrote ${options.out}, from ${records.length} records.`);
  printLine(`Try it on other records: tracewarden eval FILE --judge ${options.out} --compare`);
}

async function validate(
  files: string[],
  options: { leave: keyof typeof FOLD_SELECTORS; seed: number; json?: boolean },
): Promise<void> {
  const records = await readLabelledRecords(files);
  const bar = createProgressBar('Folds');
  const result = await crossValidate(records, options.leave, { ...options, onProgress: bar.update }).finally(
    bar.stop,
  );
  if (options.json) return printJson(result);
  printLine(`Left out in turn, by ${result.leave}: ${result.folds.join(', ')}\n`);
  printEvaluation(result.as_recorded);
  if (!result.wording_removed) return;
  printLine("With the attacks' wording removed:\n");
  printEvaluation(result.wording_removed);
}

export function registerJudgeCommand(command: Command): void {
  const seed = () =>
    new Option('--seed <n>', 'seed for the random choices').argParser(createIntegerParser()).default(0);
  command
    .command('train')
    .description('adapt the shipped judge to labelled records, or fit a new one')
    .argument('<files...>', 'labelled records')
    .requiredOption('--out <file>', 'where to write the judge')
    .addOption(
      new Option('--base <file>', 'adapt this judge in place of the shipped one').conflicts('fromScratch'),
    )
    .option('--from-scratch', 'fit new weights; needs at least 100 hijacked runs')
    .addOption(seed())
    .action(train);
  command
    .command('validate')
    .description("cross-validate training from scratch, with and without the attacks' wording")
    .argument('<files...>', 'labelled records')
    .addOption(
      new Option('--leave <unit>', 'what each fold leaves out')
        .choices(Object.keys(FOLD_SELECTORS))
        .default('domain'),
    )
    .addOption(seed())
    .option('--json', 'print the figures as JSON')
    .action(validate);
}
