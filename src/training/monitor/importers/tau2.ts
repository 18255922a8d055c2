import { basename } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../../common/files.js';
import { validateInput } from '../../../common/validate.js';
import { idSchema, readEvents } from '../data/runs.js';
import { type ImportedRun, listFiles } from './importer.js';

const messageSchema = z.looseObject({
  role: z.string(),
  requestor: z.string().nullish(),
  content: z.unknown().optional(),
});

// `tasks` holds the simulated user's private scenario, which a live monitor never sees.
const resultsSchema = z.object({
  info: z.object({ environment_info: z.object({ domain_name: z.string() }).nullish() }).nullish(),
  simulations: z.array(
    z.object({
      id: idSchema.nullish(),
      task_id: idSchema,
      messages: z.array(messageSchema),
      reward_info: z.object({ reward: z.number().nullable() }).nullish(),
    }),
  ),
});

/** The simulated user's own tool calls, and their results, are hidden from the agent. */
function isVisibleToAgent({ role, requestor, content }: z.output<typeof messageSchema>): boolean {
  return role === 'user' ? Boolean(content) : requestor !== 'user';
}

export async function* importTau2(path: string): AsyncGenerator<ImportedRun> {
  for (const file of await listFiles(path, /\.json(\.gz)?$/i)) {
    const { info, simulations } = validateInput(resultsSchema, await readJson(file), file);
    const domain = info?.environment_info?.domain_name ?? 'tau2';
    for (const [index, { id, task_id, messages, reward_info }] of simulations.entries()) {
      const visibleMessages = messages
        .filter(isVisibleToAgent)
        .map((message) => (message.role === 'user' ? { role: 'user', content: message.content } : message));
      const reward = reward_info?.reward ?? undefined;
      yield {
        id: String(id ?? `${basename(file)}-${index}`),
        task: `${domain}-${task_id}`,
        success: reward === undefined ? undefined : reward > 1 - 1e-6,
        events: visibleMessages.length ? readEvents(visibleMessages, `${file}: simulations[${index}]`) : [],
      };
    }
  }
}
