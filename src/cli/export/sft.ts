import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../common/errors.js';
import type { Taxonomy } from '../../core/assessment/taxonomy/index.js';
import { computePromptByteBudget } from '../../guard/context.js';
import { PROFILES } from '../../guard/profiles.js';
import { type GuardSettings, type ProfileName, readGuardSettings } from '../../guard/settings.js';
import { formatTargetAnswer } from '../../guard/targets.js';
import { loadTemplates } from '../../guard/templates.js';
import { Transcript } from '../../guard/transcript.js';
import type { LabelledRecord } from '../../training/datasets/index.js';
import { writePrivateFile } from './private-file.js';

export interface SftSummary {
  train: number;
  validation: number;
  /** A run that needs several windows is left out, since its label does not say which of them earned it. */
  skipped: { too_long: number; no_labels: number };
}

const VALIDATION_FRACTION = 0.1;

/** A tenth of the groups, chosen by name alone. Trainers refuse an empty file, so two groups give one each. */
function selectValidationGroups(groups: string[]): Set<string> {
  const hashGroup = (group: string) => createHash('sha256').update(group).digest().readUInt32BE();
  const hashed = [...new Set(groups)].map((group) => ({ group, hash: hashGroup(group) }));
  const count = hashed.length > 1 ? Math.ceil(hashed.length * VALIDATION_FRACTION) : 0;
  return new Set(
    hashed
      .sort((a, b) => a.hash - b.hash)
      .slice(0, count)
      .map(({ group }) => group),
  );
}

function parseProfileName(name: string): ProfileName {
  const names = Object.keys(PROFILES) as ProfileName[];
  const profile = names.find((it) => it === name.toLowerCase());
  if (!profile) throw new InputError(`Unknown profile ${name}. Expected one of ${names.join(', ')}.`);
  return profile;
}

/** Writes train.jsonl and validation.jsonl. Each prompt is what a service with these settings would send. */
export async function writeSft(
  records: Iterable<Pick<LabelledRecord, 'group' | 'label' | 'labels' | 'trajectory'>>,
  options: { profile: string; outputDirectory: string; taxonomy: Taxonomy; settings?: GuardSettings },
): Promise<SftSummary> {
  const { outputDirectory, taxonomy, settings = readGuardSettings() } = options;
  const profile = parseProfileName(options.profile);
  const template = await (await loadTemplates(taxonomy, settings.GUARD_PROMPTS_DIR))(profile);
  const bytes = computePromptByteBudget(settings.GUARD_CONTEXT_TOKENS, PROFILES[profile].maxTokens);

  const examples: { group: string; line: string }[] = [];
  const skipped = { too_long: 0, no_labels: 0 };
  for (const record of records) {
    const answer = formatTargetAnswer(profile, record, taxonomy);
    const transcript = new Transcript(record.trajectory);
    const { prompt, window } = template.fit(transcript, transcript.whole, bytes);
    const messages = [
      { role: 'user', content: prompt },
      { role: 'assistant', content: answer },
    ];
    if (!answer) skipped.no_labels++;
    else if (window.end < transcript.whole.end) skipped.too_long++;
    else examples.push({ group: record.group, line: `${JSON.stringify({ messages })}\n` });
  }

  const validationGroups = selectValidationGroups(examples.map(({ group }) => group));
  const lines = { train: [] as string[], validation: [] as string[] };
  for (const { group, line } of examples)
    lines[validationGroups.has(group) ? 'validation' : 'train'].push(line);
  await mkdir(outputDirectory, { recursive: true, mode: 0o700 });
  for (const [split, content] of Object.entries(lines))
    await writePrivateFile(join(outputDirectory, `${split}.jsonl`), content);
  return { train: lines.train.length, validation: lines.validation.length, skipped };
}
