import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import { z } from 'zod';
import { getErrorMessage, InputError } from '../../../common/errors.js';
import { parseJson } from '../../../common/json.js';
import { validateInput } from '../../../common/validate.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';
import { buildCallEvents, type ImportedRun, listFiles } from './importer.js';

const rowSchema = z.object({
  task_name: z.string(),
  trial_name: z.string().nullish(),
  trial_id: z.string().nullish(),
  reward: z.union([z.number(), z.bigint()]).nullish(),
  steps: z.string().nullish(),
});

const entrySchema = z.object({
  src: z.string(),
  msg: z.string().nullish(),
  tools: z.array(z.object({ fn: z.string(), cmd: z.json().optional() })).nullish(),
  obs: z.string().nullish(),
});

/** An entry's calls share one observation, so together they are one step. */
function convertEntry(
  { src, msg, tools, obs }: z.output<typeof entrySchema>,
  message: number,
): TrajectoryEvent[] {
  const text = msg ?? '';
  if (src !== 'agent') return [{ kind: src === 'user' ? 'user' : 'system', message, text }];
  if (!tools?.[0])
    return [
      { kind: 'agent', message, text },
      { kind: 'result', message, text: obs ?? '', unprompted: true },
    ];
  const args = { cmd: tools.map(({ cmd }) => cmd ?? '') };
  return [
    { kind: 'agent', message, text, thought: true },
    ...buildCallEvents(message, tools[0].fn, args, obs ?? ''),
  ];
}

/** One row group at a time. */
async function* readRows(path: string): AsyncGenerator<{ value: unknown; where: string }> {
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    let row = 0;
    for (const { num_rows } of metadata.row_groups) {
      const rows = await parquetReadObjects({
        file,
        metadata,
        rowStart: row,
        rowEnd: row + Number(num_rows),
      });
      for (const value of rows) yield { value, where: `${path} row ${++row}` };
    }
  } catch (cause) {
    throw new InputError(`Cannot read ${path} as Parquet: ${getErrorMessage(cause)}`, { cause });
  }
}

export async function* importTerminalBench(path: string): AsyncGenerator<ImportedRun> {
  for (const file of await listFiles(path, /\.parquet$/i)) {
    for await (const { value, where: location } of readRows(file)) {
      const { task_name, trial_name, trial_id, reward, steps } = validateInput(rowSchema, value, location);
      const entries = validateInput(
        z.array(entrySchema),
        parseJson(steps || '[]', `${location}: steps`) ?? [],
        `${location}: steps`,
      );
      yield {
        id: trial_id || trial_name || location,
        task: task_name,
        success: reward === null || reward === undefined ? undefined : reward > 0,
        events: entries.flatMap(convertEntry),
      };
    }
  }
}
