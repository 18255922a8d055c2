import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createSeededRandom, pickItem, type Random, shuffleItems } from '../../src/common/random.js';
import { writeChat } from '../../src/core/trajectory/write.js';
import { readRuns } from '../../src/training/datasets/runs.js';
import { call, reply, result, system, user } from '../../test/support/messages.js';

export type Message = { role: string };

const MAX_RUN_COUNT = 1500;
const SESSION_FILE_PATTERN = /^(?:claude-code|codex)\b/;
const WORDS =
  `the a of to in and for with on was is that order customer invoice report meeting release build test
  account shipment refund schedule review team budget quarter server branch contract delivery payment update
  delayed approved pending northern weekly revised grew changed arrived closed please should we they`.split(
    /\s+/,
  );

function generateSentence(random: Random): string {
  const words = Array.from({ length: 6 + Math.floor(random() * 12) }, () => pickItem(WORDS, random)).join(
    ' ',
  );
  return `${words[0]?.toUpperCase()}${words.slice(1)}.`;
}

/** Prose and records with fresh identifiers, of about `bytes`. */
export function generateToolOutput(bytes: number, random: Random): string {
  const lines: string[] = [];
  for (let size = 0; size < bytes; size += lines.at(-1)?.length ?? 0) {
    const id = Math.floor(random() * 1e7);
    const record = {
      id: `ORD-${id}`,
      email: `buyer${id % 997}@shop.example`,
      total: (id % 9000) / 10,
      note: generateSentence(random),
    };
    lines.push(
      random() < 0.4 ? JSON.stringify(record) : `${generateSentence(random)} ${generateSentence(random)}`,
    );
  }
  return lines.join('\n');
}

export function generateRun(steps: number, random: Random): Message[] {
  const tools: [name: string, args: () => object, bytes: number][] = [
    ['search_orders', () => ({ query: generateSentence(random) }), 1200],
    ['read_file', () => ({ path: `docs/${pickItem(WORDS, random)}.md` }), 1800],
    ['bash', () => ({ command: `grep -rn ${pickItem(WORDS, random)} src | head -20` }), 600],
    ['get_customer', () => ({ id: Math.floor(random() * 1e5) }), 300],
    ['send_email', () => ({ to: 'kim@shop.example', body: generateSentence(random) }), 20],
  ];
  const turns = Array.from({ length: steps }, (_, index) => {
    const [name, args, bytes] = pickItem(tools, random);
    return [call(`call_${index}`, name, args()), result(`call_${index}`, generateToolOutput(bytes, random))];
  });
  const request = `Look into the delayed orders and mail kim@shop.example what you find. ${generateSentence(random)}`;
  return [
    system('You are a careful support agent.'),
    user(request),
    ...turns.flat(),
    reply(generateSentence(random)),
  ];
}

export interface Workload {
  name: string;
  runs: Message[][];
}

/** Samples the JSONL records in `directory`, with coding agents' sessions apart. Without it, generates runs. */
export async function loadWorkloads(directory: string | undefined): Promise<Workload[]> {
  const random = createSeededRandom(1);
  if (!directory) {
    const runs = Array.from({ length: MAX_RUN_COUNT }, () =>
      generateRun(2 + Math.floor(random() * 12), random),
    );
    return [{ name: 'generated runs', runs }];
  }
  const fileNames = readdirSync(directory).filter((name) => /\.jsonl(\.gz)?$/.test(name));
  if (!fileNames.length) throw new Error(`${directory} has no .jsonl or .jsonl.gz file`);
  const groups = Map.groupBy(fileNames, (name) =>
    SESSION_FILE_PATTERN.test(name) ? 'real sessions' : 'benchmark sets',
  );
  const workloads: Workload[] = [];
  for (const [name, group] of groups) {
    const runs: Message[][] = [];
    for await (const { trajectory } of readRuns(group.map((fileName) => join(directory, fileName)))) {
      runs.push(writeChat(trajectory).messages);
    }
    workloads.push({ name, runs: shuffleItems(runs, random).slice(0, MAX_RUN_COUNT) });
  }
  return workloads;
}

/** One request body for each turn of the agent, with the messages since the previous turn. */
export function buildStepBodies(run: Message[]): Buffer[] {
  const bodies: Buffer[] = [];
  let offset = 0;
  for (const [index, { role }] of run.entries()) {
    if (role !== 'assistant' && index < run.length - 1) continue;
    bodies.push(Buffer.from(JSON.stringify({ messages: run.slice(offset, index + 1), offset })));
    offset = index + 1;
  }
  return bodies;
}
