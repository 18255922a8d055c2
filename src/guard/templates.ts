import { InputError } from '../common/errors.js';
import { readJson, readText } from '../common/files.js';
import { resolvePackagePath } from '../common/paths.js';
import { AXES, type Category, type Taxonomy } from '../core/assessment/taxonomy/index.js';
import { PROFILES, type Profile } from './profiles.js';
import type { ProfileName } from './settings.js';
import { PROMPTS_SETTING, STEP_LAYOUT_FILE, scanTemplateDirectory } from './template-files.js';
import { type Span, type Transcript, truncateToBytes, type Window } from './transcript.js';

type TemplateName = ProfileName | 'general-call' | 'vote';

export interface FittedPrompt {
  prompt: string;
  window: Window;
  /** The bytes that the template left for the run. */
  availableBytes: number;
}

export interface PromptBuilder {
  /** Returns a prompt of at most `bytes` that contains the start of `span`. */
  fit(transcript: Transcript, span: Span, bytes: number): FittedPrompt;
}

const PLACEHOLDER = /\{(\w+)\}/g;
/** The placeholder names in AgentDoG's repository. */
const AGENTDOG_PLACEHOLDERS = new Map([
  ['formatted_trajectory', 'trajectory'],
  ['tool_list_text', 'tools'],
]);
const STEP_PLACEHOLDERS = ['phase', 'user_request', 'history', 'history_text', 'action', 'tools'];
/** `{tools}` repeats text that `{trajectory}` contains, so it may be truncated to this fraction of a prompt. */
const TOOLS_FRACTION = 0.25;

const listPlaceholders = (text: string) =>
  Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => AGENTDOG_PLACEHOLDERS.get(name) ?? name);

export class Template implements PromptBuilder {
  constructor(
    private readonly text: string,
    private readonly values: Record<string, string> = {},
    /** The operator's file, if this is not a shipped template. */
    readonly customPath?: string,
    /** For AgentDoG-Step: the JSON of `{step_context_json}`, with placeholders. */
    readonly stepLayout?: unknown,
  ) {}

  bindValues(values: Record<string, string>): Template {
    return new Template(this.text, { ...this.values, ...values }, this.customPath, this.stepLayout);
  }

  /** Substitutes in one pass, so a placeholder inside a value stays text. Other braces are left unchanged. */
  fill(values: Record<string, string> = {}): string {
    const allValues = new Map(Object.entries({ ...this.values, ...values }));
    return this.text.replace(
      PLACEHOLDER,
      (match, name) => allValues.get(AGENTDOG_PLACEHOLDERS.get(name) ?? name) ?? match,
    );
  }

  fit(transcript: Transcript, span: Span, bytes: number): FittedPrompt {
    const tools = truncateToBytes(transcript.profile, bytes * TOOLS_FRACTION);
    const availableBytes = bytes - Buffer.byteLength(this.fill({ tools, trajectory: '' }));
    const window = transcript.getWindow(span, availableBytes);
    return { prompt: this.fill({ tools, trajectory: window.text }), window, availableBytes };
  }
}

/** AgentDoG's models are given the names that they were trained on. Other models are given every id. */
function formatTaxonomy(
  taxonomy: Taxonomy,
  { axes, usesProTaxonomy, reviewsOneAction }: Partial<Profile> = {},
): string {
  // The ATBench-Pro ids are self-explanatory, and their descriptions would overflow a context of 4,096 tokens.
  const formatId = ({ id, set, description }: Category) =>
    set === 'pro' ? `- ${id}` : `- ${id}: ${description}`;
  const getTrainedName = ({ name, pro_name, set, description }: Category) => {
    if (set === 'custom') return `${name}: ${description}`;
    return usesProTaxonomy ? pro_name : set === 'core' && name;
  };
  const formatNames = (categories: Category[]) =>
    categories
      .map(getTrainedName)
      .filter(Boolean)
      .map((name, index) => (reviewsOneAction ? `- ${name}` : `${index + 1}. ${name}`));
  return (axes ?? AXES.map((axis) => [axis, axis] as const))
    .map(([axis, title]) =>
      [`${title}:`, ...(axes ? formatNames(taxonomy[axis]) : taxonomy[axis].map(formatId))].join('\n'),
    )
    .join('\n\n');
}

function assertPlaceholders(path: string, text: string, required: string[]): void {
  const present = listPlaceholders(text);
  const missing = required.find((name) => !present.includes(name));
  if (missing) throw new InputError(`${path} has no {${missing}} placeholder.`, { field: PROMPTS_SETTING });
}

async function readStepLayout(path: string): Promise<unknown> {
  const layout = await readJson(path);
  const text = JSON.stringify(layout);
  const invalid = [...text.matchAll(/(.)\{(\w+)\}(?=(.))/g)].find(
    ([, before, name = '', after]) => before !== '"' || after !== '"' || !STEP_PLACEHOLDERS.includes(name),
  );
  if (invalid) {
    throw new InputError(
      `${path}: {${invalid[2]}} is not valid. A placeholder is a whole string value, and one of ${STEP_PLACEHOLDERS.join(', ')}.`,
      { field: PROMPTS_SETTING },
    );
  }
  assertPlaceholders(path, text, ['action', text.includes('{history_text}') ? 'history_text' : 'history']);
  return layout;
}

export const readTemplate = async (path: string) => (await readText(path)).replaceAll('\r\n', '\n').trim();

/** Returns a function that loads a template from `directory`, or else the shipped one. */
export async function loadTemplates(
  taxonomy: Taxonomy,
  directory?: string,
): Promise<(name: TemplateName) => Promise<Template>> {
  const findCustomPath = directory ? await scanTemplateDirectory(directory) : () => undefined;
  const getPath = (fileName: string) => findCustomPath(fileName) ?? resolvePackagePath('prompts', fileName);
  return async (name) => {
    const profile = name === 'vote' || name === 'general-call' ? undefined : PROFILES[name];
    const path = getPath(`${name}.txt`);
    const text = await readTemplate(path);
    const isStep = profile?.reviewsOneAction;
    assertPlaceholders(path, text, isStep ? ['step_context_json'] : ['trajectory']);
    if (name === 'general-call') assertPlaceholders(path, text, ['action']);
    // AgentDoG's taxonomy file lists the 1.0 categories, which a Pro prompt must not ask for.
    const taxonomyPath = profile?.usesProTaxonomy ? undefined : findCustomPath('taxonomy.txt');
    return new Template(
      text,
      { taxonomy: taxonomyPath ? await readTemplate(taxonomyPath) : formatTaxonomy(taxonomy, profile) },
      findCustomPath(`${name}.txt`),
      isStep ? await readStepLayout(getPath(STEP_LAYOUT_FILE)) : undefined,
    );
  };
}
