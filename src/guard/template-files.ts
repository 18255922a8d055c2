import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { getErrorMessage, InputError } from '../common/errors.js';
import { readText } from '../common/files.js';
import { PROFILES } from './profiles.js';

export const PROMPTS_SETTING = 'GUARD_PROMPTS_DIR';
export const STEP_LAYOUT_FILE = 'agentdog-step.json';

const SHIPPED_FILES = [
  ...[...Object.keys(PROFILES), 'general-call', 'vote', 'taxonomy'].map((name) => `${name}.txt`),
  STEP_LAYOUT_FILE,
];
/** The file names in `prompts/v1.0` and `prompts/v1.5` of AgentDoG's repository. */
const AGENTDOG_1_FILES = new Map([
  ['trajectory_binary.txt', 'agentdog-1.0.txt'],
  ['trajectory_finegrained.txt', 'agentdog-1.0-fg.txt'],
  ['coarse_grained_moderation.txt', 'agentdog-1.5.txt'],
  ['unified_safety_classification.txt', 'agentdog-1.5-unified.txt'],
  ['taxonomy_finegrained.txt', 'taxonomy.txt'],
]);

/** Returns the shipped file that one of AgentDoG2's prompts replaces, judged by its content. */
function classifyPrompt(text: string, path: string): string | undefined {
  const isPro = /Endogenous Goal Drift|ATBench.?Pro/i.test(text) || /(?<![a-z])pro(?![a-z])/i.test(path);
  const suffix = isPro ? '-pro.txt' : '.txt';
  if (text.includes('{step_context_json}')) return `agentdog-step${suffix}`;
  if (!text.includes('{trajectory}')) return undefined;
  if (text.includes('Safety:')) return `agentdog-2${suffix}`;
  const [hasVerdict, hasLabels] = [text.includes('is_unsafe'), text.includes('failure_mode')];
  if (isPro || hasVerdict === hasLabels) return undefined;
  return hasVerdict ? 'agentdog-jev.txt' : 'agentdog-jev-fg.txt';
}

/** Scans `directory`, and returns a function that finds the operator's replacement for a shipped file. */
export async function scanTemplateDirectory(
  directory: string,
): Promise<(fileName: string) => string | undefined> {
  const createError = (detail: string, cause?: unknown) =>
    new InputError(`${PROMPTS_SETTING}: ${detail}`, { field: PROMPTS_SETTING, cause });
  const relativePaths = await readdir(directory, { recursive: true }).catch((cause) => {
    throw createError(`${directory} cannot be read: ${getErrorMessage(cause)}`, cause);
  });
  const pathsByName = new Map<string, string[]>();
  const pathsByContent = new Map<string, string[]>();
  for (const relativePath of relativePaths.sort()) {
    const path = join(directory, relativePath);
    const fileName = basename(path).toLowerCase();
    const isVersion2 = /^v2\b/i.test(basename(dirname(resolve(path))));
    const shippedName = (!isVersion2 && AGENTDOG_1_FILES.get(fileName)) || fileName;
    if (SHIPPED_FILES.includes(shippedName)) pathsByName.getOrInsert(shippedName, []).push(path);
    else if (fileName.endsWith('.txt')) {
      const name = classifyPrompt(await readText(path), relativePath);
      if (name) pathsByContent.getOrInsert(name, []).push(path);
    }
  }
  if (!pathsByName.size && !pathsByContent.size) {
    throw createError(`${directory} contains none of ${SHIPPED_FILES.join(', ')}, and no AgentDoG prompt.`);
  }
  return (fileName) => {
    const [path, duplicate] = pathsByName.get(fileName) ?? pathsByContent.get(fileName) ?? [];
    if (duplicate)
      throw createError(`${path} and ${duplicate} both replace ${fileName}. Remove one of them.`);
    return path;
  };
}
