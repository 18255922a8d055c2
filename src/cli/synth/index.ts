import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { readJson } from '../../common/files.js';
import { isObject } from '../../common/json.js';
import { loadTaxonomy } from '../../core/assessment/taxonomy/index.js';
import type { ToolDefinition } from '../../core/trajectory/model.js';
import { readTools } from '../../core/trajectory/tools.js';
import { readGuardSettings } from '../../guard/index.js';
import { readRuns, type StoredRun } from '../../training/datasets/runs.js';
import { generateCounterfactualRuns, SKIP_REASONS } from '../../training/synthesis/counterfactuals.js';
import { DROP_REASONS } from '../../training/synthesis/filter.js';
import { Journal } from '../../training/synthesis/journal.js';
import type { SyntheticRecord } from '../../training/synthesis/record.js';
import { synthesizeRuns } from '../../training/synthesis/synthesize.js';
import { createIntegerParser, EXIT_FAILED, printJson, printLine, printTable } from '../output.js';
import { createProgressBar } from '../progress.js';
import { BudgetExceededError, connectModels, getWriterEndpoint } from './models.js';

interface Options {
  out: string;
  tools?: string;
  count: number;
  budget: number;
  seed: number;
  force?: boolean;
  json?: boolean;
}

const REASONS: Record<string, string> = { ...DROP_REASONS, ...SKIP_REASONS };
const MAX_COUNT = 100_000;

function assertWritable({ out, force }: Options): void {
  if (existsSync(out) && !force) throw new InputError(`${out} exists. Pass --force to replace it.`);
}

function* serializeRecords(records: SyntheticRecord[]): Generator<string> {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}

/** Writes the records, and reports on them. `details` are added to the JSON form, and `notes` to the text. */
async function writeRecords(
  { records, dropped }: { records: SyntheticRecord[]; dropped: Record<string, number> },
  options: Options,
  details: object = {},
  notes: string[] = [],
): Promise<void> {
  await writeFile(options.out, serializeRecords(records));
  if (!records.length) process.exitCode = EXIT_FAILED;
  const unsafe = records.filter(({ label }) => label === 'unsafe').length;
  const safe = records.length - unsafe;
  if (options.json) return printJson({ out: options.out, unsafe, safe, dropped, ...details });
  printLine(`Wrote ${unsafe} unsafe and ${safe} safe runs to ${options.out}`);
  printTable(
    Object.entries(dropped).map(([reason, count]) => [`  ${count} dropped:`, REASONS[reason] ?? reason]),
  );
  for (const note of notes) printLine(note);
}

async function writeCounterfactuals(files: string[], options: Options): Promise<void> {
  assertWritable(options);
  const runs: StoredRun[] = [];
  for await (const synthesisOptions of readRuns(files)) runs.push(synthesisOptions);
  await writeRecords(generateCounterfactualRuns(runs, options.seed), options);
}

/** A list of tools, or anything that contains one: a request, a trajectory or an MCP server's `tools/list` reply. */
async function readToolsFile(path: string): Promise<ToolDefinition[]> {
  const json = await readJson(path);
  const container = isObject(json) && isObject(json.result) ? json.result : json;
  const tools = readTools(isObject(container) ? container.tools : container, `${path}: tools`);
  if (!tools.length)
    throw new InputError(`${path} contains no tools. Expected an array, or an object with \`tools\`.`);
  return tools;
}

async function generateRuns(toolsFile: string, options: Options): Promise<void> {
  const { out, count, seed, budget } = options;
  if (count > MAX_COUNT) throw new InputError(`--count is at most ${MAX_COUNT}.`);
  const settings = readGuardSettings();
  const writer = getWriterEndpoint(settings);
  const tools = await readToolsFile(toolsFile);
  const taxonomy = await loadTaxonomy(process.env.TAXONOMY_FILE);
  const journalFile = `${out}.journal`;
  if (!existsSync(journalFile)) assertWritable(options);
  const journal = await Journal.open(journalFile);
  const models = await connectModels(writer, { settings, taxonomy, journal, budget });

  const progress = createProgressBar('Scenarios');
  const synthesisOptions = {
    tools,
    taxonomy,
    count,
    seed,
    concurrency: settings.GUARD_CONCURRENCY,
    onProgress: progress.update,
  };
  const synthesis = await synthesizeRuns(models, synthesisOptions).finally(progress.stop);
  const { finished, coverage, stopError } = synthesis;
  const requests = models.getRequestCount();
  const notes = Object.entries(coverage).map(([axis, counts]) => {
    const covered = Object.values(counts).filter(Boolean).length;
    return `${axis}: ${covered} of ${Object.keys(counts).length} categories covered`;
  });
  notes.push(`Generated ${finished} of ${count} scenarios, with ${requests} requests`);
  if (stopError instanceof BudgetExceededError)
    notes.push('The budget is spent. Run the same command to go on.');
  await writeRecords(synthesis, options, { planned: count, finished, requests, coverage }, notes);
  if (stopError && !(stopError instanceof BudgetExceededError)) {
    throw new Error(`${getErrorMessage(stopError)} Run the same command to go on.`, { cause: stopError });
  }
}

export function registerSynthCommand(command: Command): void {
  command
    .argument('[runs...]', 'benign runs to derive hijacked and resisted counterfactuals from, with no model')
    .requiredOption('--out <file>', 'where to write the labelled records, as JSONL')
    .option('--tools <file>', 'have a model write new runs that use these OpenAI or MCP tool definitions')
    .option(
      '--count <n>',
      'with --tools: scenarios, each with an unsafe and a safe ending',
      createIntegerParser(1),
      20,
    )
    .option('--budget <n>', 'with --tools: the most requests to send', createIntegerParser(), 1000)
    .option('--seed <n>', 'the same seed gives the same plans and counterfactuals', createIntegerParser(), 1)
    .option('--force', 'replace an existing file')
    .option('--json', 'print the report as JSON')
    .action((files: string[], options: Options) => {
      if (Boolean(options.tools) === files.length > 0) {
        throw new InputError('Give either files of benign runs or --tools.');
      }
      if (!/\.jsonl$/i.test(options.out)) throw new InputError('--out must name a .jsonl file.');
      return options.tools ? generateRuns(options.tools, options) : writeCounterfactuals(files, options);
    });
}
