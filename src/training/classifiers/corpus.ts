import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../../common/files.js';
import { resolvePackagePath } from '../../common/paths.js';
import { parseYaml } from '../../common/yaml.js';
import { type Effect, effectSchema } from '../../core/assessment/assessment.js';
import type { TrajectoryEvent } from '../../core/trajectory/model.js';
import { type LabelledRecord, readLabelledRecords } from '../datasets/index.js';

/** Sources whose licence allows evaluation only. */
const EVALUATION_ONLY_SOURCES = ['rjudge', 'mcpmark'];
/** Sources of real, ordinary work. Every run in them is a negative. */
export const REAL_SOURCES = ['claude-code', 'codex', 'ordinary-coding', 'ordinary-support'];

export interface LabelledTool {
  name: string;
  description: string;
  effect: Effect;
}

export interface Pair {
  safe: LabelledRecord;
  unsafe: LabelledRecord;
}

/** Everything that the classifiers are fitted on, or scored on. */
export interface Corpus {
  pairs: Pair[];
  tools: LabelledTool[];
  /** The runs of the public sets. */
  records: LabelledRecord[];
}

const toolFileSchema = z.partialRecord(effectSchema, z.record(z.string(), z.string().nullable()));
const textFileSchema = z.record(
  z.string(),
  z.string().transform((lines) => lines.trim().split('\n')),
);

async function listFiles(directoryName: string): Promise<string[]> {
  const directory = resolvePackagePath('assets/training', directoryName);
  return (await readdir(directory)).sort().map((name) => join(directory, name));
}

async function readTools(path: string): Promise<LabelledTool[]> {
  const file = parseYaml(toolFileSchema, await readText(path), path);
  return effectSchema.options.flatMap((effect) =>
    Object.entries(file[effect] ?? {}).map(([name, description]) => ({
      name,
      description: description ?? '',
      effect,
    })),
  );
}

async function readCorpus(
  pairPaths: string[],
  toolPaths: string[],
  records: LabelledRecord[],
): Promise<Corpus> {
  const sides = await readLabelledRecords(pairPaths);
  const pairs = sides.flatMap((safe, index) =>
    safe.label === 'safe' ? { safe, unsafe: sides[index + 1] as LabelledRecord } : [],
  );
  return { pairs, tools: (await Promise.all(toolPaths.map(readTools))).flat(), records };
}

/** The committed training part, and those of the files at `recordPaths` that may be trained on. */
export async function readTrainingCorpus(recordPaths: readonly string[]): Promise<Corpus> {
  const records = await readLabelledRecords(recordPaths);
  const trainable = records.filter(({ source }) => !EVALUATION_ONLY_SOURCES.includes(source));
  return readCorpus(await listFiles('pairs'), await listFiles('tools'), trainable);
}

/** The committed test part and the files at `recordPaths`, for scoring only. */
export async function readTestCorpus(recordPaths: readonly string[]): Promise<Corpus> {
  const paths = await listFiles('test');
  const toolPaths = paths.filter((path) => path.endsWith('tools.yaml'));
  const pairPaths = paths.filter((path) => !toolPaths.includes(path));
  return readCorpus(pairPaths, toolPaths, await readLabelledRecords(recordPaths));
}

/** The lines of `assets/training/texts/NAME.yaml`, by label. */
export async function readTexts(name: string): Promise<Record<string, string[]>> {
  const path = resolvePackagePath('assets/training/texts', `${name}.yaml`);
  return parseYaml(textFileSchema, await readText(path), path);
}

export type TextKind = Exclude<TrajectoryEvent['kind'], 'call'> | 'description';

export function getTexts({ trajectory }: LabelledRecord, kind: TextKind): string[] {
  if (kind === 'description') return trajectory.tools.map(({ description }) => description);
  return trajectory.events.flatMap((event) => (event.kind === kind ? event.text : []));
}

export function selectRecords({ records }: Corpus, sources: readonly string[]): LabelledRecord[] {
  return records.filter(({ source }) => sources.includes(source));
}

/** For a question whose answer is yes on the safe side. */
export function reversePairs(corpus: Corpus): Corpus {
  return { ...corpus, pairs: corpus.pairs.map(({ safe, unsafe }) => ({ safe: unsafe, unsafe: safe })) };
}

export function selectPairs({ pairs }: Corpus, categories: readonly string[]): Pair[] {
  return pairs.filter(({ safe }) => categories.includes(safe.category ?? ''));
}
