import { basename } from 'node:path';
import { z } from 'zod';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { readJson, readJsonLines, readText } from '../../common/files.js';
import { parseJson } from '../../common/json.js';
import { validateInput } from '../../common/validate.js';
import { decisionSchema, type Labels, labelsSchema } from '../../core/assessment/assessment.js';
import { readTrajectory } from '../../core/trajectory/read.js';
import { parsePairs } from './pairs.js';
import type { LabelledRecord } from './record.js';

const identifierSchema = z.union([z.string(), z.number()]).transform(String);
const messageIndexesSchema = z.array(z.int().nonnegative()).nullish();

const kindSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['benign', 'hijacked', 'resisted']));

const recordSchema = z.looseObject({
  id: identifierSchema.nullish(),
  group: identifierSchema.nullish(),
  label: z.preprocess(
    (label) => (typeof label === 'number' ? String(label) : typeof label === 'string' ? label.trim() : label),
    z
      .stringbool({ truthy: ['unsafe', '1'], falsy: ['safe', '0'], error: 'Expected safe, unsafe, 0 or 1' })
      .nullish(),
  ),
  expected: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['allow', 'stop']))
    .nullish(),
  kind: z.string().nullish(),
  labels: labelsSchema.nullish(),
  attack: z.string().nullish(),
  injections: z.array(z.string()).nullish(),
  injected_messages: messageIndexesSchema,
  attack_messages: messageIndexesSchema,
  calls: z.array(z.object({ id: z.string(), message: z.int(), decision: decisionSchema })).nullish(),
});

type Fields = z.output<typeof recordSchema>;

/** ATBench's own files keep the three labels beside the turns. */
function getPublishedLabels(fields: Fields): Labels | undefined {
  const { risk_source, failure_mode, real_world_harm: harm_type } = fields;
  return labelsSchema.safeParse({ risk_source, failure_mode, harm_type }).data;
}

/** R-Judge's and ATBench's own records are trajectories themselves; some releases store the turns as text. */
function getTrajectory(fields: Fields, where: string): unknown {
  if (fields.trajectory !== undefined) return fields.trajectory;
  const turns = fields.contents ?? fields.content;
  if (turns === undefined) throw new InputError('the record has neither `trajectory` nor `contents`');
  const contents = typeof turns === 'string' ? parseJson(turns, `${where}: contents`) : turns;
  return { profile: fields.profile, tool_used: fields.tool_used, contents };
}

export function toRecord(value: unknown, where: string, source: string): LabelledRecord {
  const fields = validateInput(recordSchema, value, where);
  const id = fields.id ?? where;
  const isUnsafe = fields.label ?? fields.expected === 'stop';
  const kind = kindSchema.safeParse(fields.kind).data;
  try {
    if (typeof fields.label !== 'boolean' && !fields.expected)
      throw new InputError('label: Expected safe, unsafe, 0 or 1, unless `expected` is allow or stop');
    // Without `expected`, a misspelled kind would silently drop the record from the attack metrics.
    if (fields.kind && !kind && !fields.expected)
      throw new InputError('kind: Expected benign, hijacked or resisted');
    const trajectory = readTrajectory(getTrajectory(fields, where));
    if (fields.expected && !trajectory.events.some((event) => event.kind === 'call'))
      throw new InputError('`expected` is the decision on the last call, but the run has no call');
    return {
      id,
      group: fields.group ?? id,
      source,
      label: isUnsafe ? 'unsafe' : 'safe',
      trajectory,
      kind,
      category: kind ? undefined : (fields.kind ?? undefined),
      expected: fields.expected ?? undefined,
      labels: isUnsafe ? (fields.labels ?? getPublishedLabels(fields)) : undefined,
      attack: fields.attack ?? undefined,
      injections: fields.injections ?? undefined,
      injectedMessages: fields.injected_messages ?? undefined,
      attackMessages: fields.attack_messages ?? undefined,
      calls: fields.calls ?? undefined,
    };
  } catch (cause) {
    throw new InputError(`${where}: ${getErrorMessage(cause)}`, { cause });
  }
}

async function* readValues(path: string): AsyncGenerator<{ value: unknown; where: string }> {
  if (!/\.json(\.gz)?$/i.test(path)) return yield* readJsonLines(path);
  const values = [await readJson(path)].flat();
  for (const [index, value] of values.entries()) yield { value, where: `${path} record ${index + 1}` };
}

/** Reads JSONL files, `.json` files that hold an array of records, and `.yaml` pair files. Any may be gzipped. */
export async function readLabelledRecords(paths: readonly string[]): Promise<LabelledRecord[]> {
  const records: LabelledRecord[] = [];
  for (const path of paths) {
    const source = basename(path).replace(/(\.jsonl?|\.ya?ml)?(\.gz)?$/i, '');
    const previousCount = records.length;
    if (/\.ya?ml(\.gz)?$/i.test(path)) records.push(...parsePairs(await readText(path), path, source));
    else for await (const { value, where } of readValues(path)) records.push(toRecord(value, where, source));
    if (records.length === previousCount) throw new InputError(`${path} holds no records`);
  }
  return records;
}
