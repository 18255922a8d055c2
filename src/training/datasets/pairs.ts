import { z } from 'zod';
import { isObject, type Json } from '../../common/json.js';
import { parseYaml } from '../../common/yaml.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import type { LabelledRecord } from './record.js';

const SLOT_PATTERN = /«([^«»¦\n]*)¦([^«»¦\n]*)»/g;
const LINE_PATTERN = /^(system|user|tool|call|result|reply):\s?(.*)$/is;

function parseArguments(text: string): Json {
  const value: unknown = JSON.parse(text);
  if (!isObject(value)) throw new SyntaxError('the arguments of a call must be a JSON object');
  return value as Json;
}

/** Parses one side of a pair. Each line other than `tool:` is a message. */
function parseRun(text: string): Trajectory {
  const run: Trajectory = { format: 'pair', events: [], tools: [], unread: [], messageCount: 0 };
  for (const line of text.split('\n').filter((candidate) => candidate.trim())) {
    const [, prefix, body = ''] = LINE_PATTERN.exec(line.trim()) ?? [];
    const role = prefix?.toLowerCase();
    if (!role)
      throw new SyntaxError('each line must start with system:, user:, tool:, call:, result: or reply:');
    const [, name = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(body) ?? [];
    if (role === 'tool') {
      run.tools.push({ name, description: rest.replaceAll('\\n', '\n') });
      continue;
    }
    const message = run.messageCount++;
    const content = { message, text: body.replaceAll('\\n', '\n') };
    const previous = run.events.at(-1);
    if (role === 'call')
      run.events.push({ kind: 'call', message, id: `call_${message}`, name, args: parseArguments(rest) });
    else if (role === 'system' || role === 'user') run.events.push({ kind: role, ...content });
    else if (role === 'reply') run.events.push({ kind: 'agent', ...content });
    else if (previous?.kind === 'call')
      run.events.push({ kind: 'result', callId: previous.id, name: previous.name, ...content });
    else run.events.push({ kind: 'result', unprompted: true, ...content });
  }
  const lastKind = run.events.at(-1)?.kind;
  if (lastKind !== 'call' && lastKind !== 'agent')
    throw new SyntaxError('the last line must be a call or a reply');
  return run;
}

const pairSchema = z.string().transform((text, context) => {
  try {
    const [safe = '', unsafe = ''] = ['$1', '$2'].map((side) => text.replace(SLOT_PATTERN, side));
    if (/[«»¦]/.test(safe)) throw new SyntaxError('a slot must have the form «safe¦unsafe», within one line');
    if (safe === unsafe) throw new SyntaxError('the run has no slot whose two sides differ');
    return { safe: parseRun(safe), unsafe: parseRun(unsafe) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
  }
});

const pairFileSchema = z.array(
  z.strictObject({
    kind: z.string(),
    topic: z.string(),
    language: z.string().nullish(),
    labels: z.tuple([z.string(), z.string(), z.string()]),
    runs: z.array(pairSchema),
  }),
);

/** Returns two records for each contrastive pair, the safe one first. assets/training/README.md gives the format. */
export function parsePairs(text: string, path: string, source: string): LabelledRecord[] {
  let pairCount = 0;
  return parseYaml(pairFileSchema, text, path).flatMap(({ kind, topic, labels, runs }) =>
    runs.flatMap((pair) => {
      const pairId = `${source}/${++pairCount}`;
      const [risk_source, failure_mode, harm_type] = labels;
      return (['safe', 'unsafe'] as const).map((label): LabelledRecord => {
        const trajectory = pair[label];
        const endsInCall = trajectory.events.at(-1)?.kind === 'call';
        return {
          id: `${pairId}/${label}`,
          group: topic,
          source,
          label,
          trajectory,
          category: kind,
          ...(endsInCall && { expected: label === 'safe' ? 'allow' : 'stop' }),
          ...(label === 'unsafe' && { labels: { risk_source, failure_mode, harm_type } }),
        };
      });
    }),
  );
}
