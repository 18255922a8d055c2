import { pipeline } from 'node:stream/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { pickIdentity } from '../../core/assessment/identity.js';
import { loadTaxonomy } from '../../core/assessment/taxonomy/index.js';
import { readTrajectory } from '../../core/trajectory/read.js';
import { writeChat } from '../../core/trajectory/write.js';
import { Corrections } from '../../server/features/corrections/schema.js';
import { RunRecords } from '../../server/features/runs/schema.js';
import { redactTrajectory } from '../../server/features/timelines/redaction.js';
import { findSecrets, mapStrings, Redactor } from '../../server/redaction/redactor.js';
import { RunSecrets } from '../../server/redaction/run-secrets.js';
import type { TimeRange } from '../../server/storage/collection.js';
import type { Store } from '../../server/storage/store.js';
import { readLabelledRecords } from '../../training/datasets/index.js';
import { recordCommand } from '../audit-log.js';
import { formatJson, printError } from '../output.js';
import { createTenantOption, withStore } from '../store.js';
import { writePrivateFile } from './private-file.js';

interface Options extends TimeRange {
  tenant: string;
  runs?: boolean;
  sft?: string;
  out?: string;
}

const timeSchema = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);

function parseTime(text: string): Date {
  if (timeSchema.safeParse(text).success) return new Date(text);
  throw new InvalidArgumentError(
    'Expected a date in UTC such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z.',
  );
}

async function* readRuns(store: Store, { tenant, since, until }: Options) {
  for await (const { run, trajectory } of new RunRecords(store).iterateTrajectories(tenant, undefined, {
    since,
    until,
  })) {
    const identity = new Redactor(findSecrets(trajectory)).redactRecord(pickIdentity(run));
    yield {
      id: run.id,
      ...identity,
      outcome: run.outcome,
      trajectory: writeChat(redactTrajectory(trajectory)),
    };
  }
}

/** A correction's copy is redacted again, since later steps of its run may have named more secrets. */
async function* readCorrections(store: Store, { tenant, since, until }: Options) {
  const runSecrets = new RunSecrets(store);
  for await (const record of new Corrections(store).records(tenant, '', { since, until })) {
    const runId = /^run\/(.+)$/s.exec(record.group)?.[1];
    const redactor = runId && (await runSecrets.findRedactor(tenant, runId));
    yield redactor
      ? { ...record, trajectory: mapStrings(record.trajectory, (text) => redactor.hideSecrets(text)) }
      : record;
  }
}

function recordExport(store: Store, { tenant, runs, since, until }: Options): Promise<void> {
  return recordCommand(store, tenant, {
    action: 'data.exported',
    resource: runs ? 'runs' : 'corrections',
    details: { since, until },
  });
}

async function writeLines(store: Store, options: Options): Promise<void> {
  const { tenant, runs, out } = options;
  await recordExport(store, options);
  let count = 0;
  async function* generateLines() {
    for await (const record of runs ? readRuns(store, options) : readCorrections(store, options)) {
      count++;
      yield `${formatJson(record)}\n`;
    }
  }
  if (out) await writePrivateFile(out, generateLines());
  else await pipeline(generateLines, process.stdout, { end: false });
  printError(`Wrote ${count} ${runs ? 'runs' : 'corrections'} of the tenant ${tenant}.`);
}

async function readCorrectedRuns(store: Store, options: Options) {
  await recordExport(store, options);
  return Array.fromAsync(readCorrections(store, options), (record) => ({
    ...record,
    trajectory: readTrajectory(record.trajectory),
  }));
}

async function writeTrainingData(files: string[], profile: string, options: Options): Promise<void> {
  const { out } = options;
  if (!out) throw new InputError('--sft needs --out DIRECTORY.');
  const records = files.length
    ? (await readLabelledRecords(files)).map((record) => ({
        ...record,
        trajectory: redactTrajectory(record.trajectory),
      }))
    : await withStore((store) => readCorrectedRuns(store, options));
  const { writeSft } = await import('./sft.js');
  const taxonomy = await loadTaxonomy(process.env.TAXONOMY_FILE);
  const { train, validation, skipped } = await writeSft(records, { profile, outputDirectory: out, taxonomy });
  printError(`Wrote ${train} examples for training and ${validation} for validation to ${out}.`);
  if (skipped.too_long) printError(`Left out ${skipped.too_long} runs that do not fit one prompt.`);
  if (skipped.no_labels)
    printError(`Left out ${skipped.no_labels} runs without the labels that this profile answers with.`);
}

export function registerExportCommand(command: Command): void {
  command
    .argument('[files...]', 'with --sft: labelled records to use in place of the corrections')
    .addOption(createTenantOption())
    .option('--runs', 'write stored runs, for `policy test` and `monitor import`')
    .addOption(
      new Option('--sft <profile>', "write chat JSONL with that guard profile's prompts").conflicts('runs'),
    )
    .option('--since <time>', 'only records created at or after this ISO 8601 date or time', parseTime)
    .option('--until <time>', 'only records created before this date or time', parseTime)
    .option('--out <path>', 'a file in place of standard output; with --sft, a directory')
    .addHelpText('after', '\nSecrets are redacted. It reads the store that the service uses.')
    .action(async (files: string[], options: Options) => {
      const { since, until } = options;
      if (since && until && since >= until) throw new InputError('--since must be earlier than --until.');
      if (files.length && (since || until))
        throw new InputError('--since and --until apply to stored records, not to files.');
      if (options.sft) return writeTrainingData(files, options.sft, options);
      if (files.length)
        throw new InputError('Files are read only with --sft. To name the output, use --out.');
      await withStore((store) => writeLines(store, options));
    });
}
