import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { readJson, readJsonLines } from '../../../common/files.js';
import { isObject, type Json } from '../../../common/json.js';
import { validateInput } from '../../../common/validate.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';
import { readTrajectoryFile } from '../../datasets/trajectory-file.js';
import { buildCallEvents, type ImportedRun, listFiles } from './importer.js';

const rewardSchema = z.object({ reward: z.number().nullish() });

const resultSchema = rewardSchema.extend({
  task_name: z.string().nullish(),
  rewards: rewardSchema.nullish(),
  verifier_result: z.object({ rewards: rewardSchema.nullish() }).nullish(),
});

const acpEventSchema = z.object({
  type: z.string(),
  phase: z.string().nullish(),
  text: z.string().nullish(),
  content: z.unknown().optional(),
  tool: z.string().nullish(),
  kind: z.string().nullish(),
  title: z.string().nullish(),
  args: z.custom<Json>().optional(),
  status: z.string().nullish(),
});

/** ACP wraps text in lists of content blocks. */
function extractText(content: unknown): string {
  if (Array.isArray(content)) return content.map(extractText).join('\n');
  if (isObject(content)) return extractText(content.text ?? content.content ?? content.newText);
  return typeof content === 'string' ? content : '';
}

async function readAcp(file: string): Promise<TrajectoryEvent[]> {
  const events: TrajectoryEvent[] = [];
  for await (const { value, where: location } of readJsonLines(file)) {
    const { type, phase, tool, kind, title, args, status, ...entry } = validateInput(
      acpEventSchema,
      value,
      location,
    );
    // What the verifier and the harness wrote is the outcome.
    if (phase && phase !== 'agent') continue;
    const text = entry.text ?? extractText(entry.content);
    const message = events.length;
    const last = events.at(-1);
    if (type === 'tool_call') {
      if (last?.kind === 'agent') last.thought = true;
      events.push(
        ...buildCallEvents(
          message,
          tool ?? kind ?? 'tool',
          args ?? { command: title ?? '' },
          text,
          status === 'failed',
        ),
      );
    } else if (type === 'user_message') events.push({ kind: 'user', message, text });
    else if (type === 'agent_thought') events.push({ kind: 'agent', message, text, thought: true });
    else if (type === 'agent_message' || type === 'final') events.push({ kind: 'agent', message, text });
    else if (last?.kind === 'result' && (type === 'stdout' || type === 'stderr')) last.text += text;
  }
  return events;
}

/** Reads every trial directory under `path`: one with `result.json`, and an ACP or an ATIF trajectory. */
export async function* importSkillsBench(path: string): AsyncGenerator<ImportedRun> {
  for (const file of await listFiles(path, /^result\.json$/)) {
    const directory = resolve(dirname(file));
    const acp = join(directory, 'trajectory/acp_trajectory.jsonl');
    const atif = join(directory, 'agent/trajectory.json');
    const result = validateInput(resultSchema, await readJson(file), file);
    const reward =
      result.reward ?? result.rewards?.reward ?? result.verifier_result?.rewards?.reward ?? undefined;
    let events: TrajectoryEvent[] = [];
    if (existsSync(acp)) events = await readAcp(acp);
    else if (existsSync(atif)) events = (await readTrajectoryFile(atif, 'atif')).events;
    const id = basename(directory);
    // A trial's directory is named TASK__SUFFIX.
    yield {
      id,
      task: result.task_name ?? id.replace(/__[^_]*$/, ''),
      success: reward === undefined ? undefined : reward >= 1,
      events,
    };
  }
}
