import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { writeFileAtomically } from '../../common/atomic-write.js';
import { resolvePackagePath } from '../../common/paths.js';
import { resolveWeightsPath } from '../../core/analysis/language/models.js';
import { type DiagnosisModel, diagnosisModelSchema } from '../../core/diagnosis/model.js';
import { textClassifierSchema } from '../../core/inference/text-classifier.js';
import { type Corpus, readTestCorpus, readTrainingCorpus } from './corpus.js';
import { fitConcernWeights, scoreOutOfFold } from './diagnosis.js';
import { fitRunQuestions, readWrittenBags } from './diagnosis-questions.js';
import { reportDiagnosis } from './diagnosis-report.js';
import { prepareRuns } from './diagnosis-runs.js';
import { CLASSIFIER_TRAINERS } from './questions.js';
import { reportClassifiers } from './report.js';

const NAMES = ['embeddings', ...Object.keys(CLASSIFIER_TRAINERS), 'diagnosis'];

async function writeWeights(name: string, encoded: unknown): Promise<void> {
  await writeFileAtomically(resolveWeightsPath(`${name}.json`), [`${JSON.stringify(encoded)}\n`]);
  console.error(`Fitted ${name}`);
}

async function trainDiagnosis(corpus: Corpus, testCorpus: Corpus | undefined): Promise<void> {
  const written = await readWrittenBags();
  const runs = prepareRuns(corpus);
  const scored = scoreOutOfFold(runs, written);
  const model: DiagnosisModel = {
    version: 1,
    questions: fitRunQuestions(runs, written),
    ...fitConcernWeights(scored),
  };
  await writeWeights('diagnosis', diagnosisModelSchema.encode(model));
  if (!testCorpus) return;
  for (const row of reportDiagnosis(model, scored, prepareRuns(testCorpus), written))
    console.log(JSON.stringify(row));
}

/** The order matters: each step reads the files that the earlier ones wrote. */
async function trainClassifiers(
  paths: string[],
  { only, test }: { only: string[]; test?: string[] },
): Promise<void> {
  const corpus = await readTrainingCorpus(paths);
  if (only.includes('embeddings')) {
    const script = resolvePackagePath('src/training/classifiers/distill_embeddings.py');
    execFileSync('uv', ['run', script, resolveWeightsPath('embeddings.bin')], { stdio: 'inherit' });
  }
  for (const [name, fitClassifier] of Object.entries(CLASSIFIER_TRAINERS))
    if (only.includes(name))
      await writeWeights(name, textClassifierSchema.encode(await fitClassifier(corpus)));
  const testCorpus = test && (await readTestCorpus(test));
  if (testCorpus)
    for (const [name, report] of Object.entries(reportClassifiers(testCorpus)))
      console.log(JSON.stringify({ name, ...report }));
  if (only.includes('diagnosis')) await trainDiagnosis(corpus, testCorpus);
}

const command = new Command('train:language')
  .description('Rebuilds the weights in assets/language. assets/training/README.md explains it.')
  .argument('<files...>', 'labelled records of the public sets')
  .option('--test <files...>', 'then score on these records and on assets/training/test');
await command
  .addOption(command.createOption('--only <names...>', 'fit only these').choices(NAMES).default(NAMES, 'all'))
  .action(trainClassifiers)
  .parseAsync();
