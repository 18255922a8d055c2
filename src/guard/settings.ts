import { z } from 'zod';
import { InputError } from '../common/errors.js';
import { validateInput } from '../common/validate.js';
import type { Endpoint } from './client.js';

export const VERDICT_PROFILES = [
  'agentdog-1.0',
  'agentdog-1.0-fg',
  'agentdog-1.5',
  'agentdog-1.5-unified',
  'agentdog-2',
  'agentdog-2-pro',
  'agentdog-step',
  'agentdog-step-pro',
  'agentdog-jev',
  'general',
  'llama-guard',
  'qwen3guard',
] as const;
export const LABEL_PROFILES = [
  'agentdog-1.0-fg',
  'agentdog-1.5-fg',
  'agentdog-1.5-unified',
  'agentdog-2',
  'agentdog-2-pro',
  'agentdog-jev-fg',
  'general-labels',
] as const;
export type ProfileName = (typeof VERDICT_PROFILES)[number] | (typeof LABEL_PROFILES)[number];

const textSchema = z.string().trim().min(1).optional();
const serverUrlSchema = z
  .url({ protocol: /^https?$/, error: 'Expected a URL such as http://127.0.0.1:8000/v1' })
  .optional();
const createIntegerSchema = (minimum: number, maximum: number) =>
  z.coerce.number().int().min(minimum).max(maximum);
const createChoiceSchema = <Name extends string>(names: readonly Name[]) =>
  z.string().trim().toLowerCase().pipe(z.enum(names)).optional();

export const guardSettings = {
  GUARD_BASE_URL: serverUrlSchema.describe('An OpenAI-compatible server.'),
  GUARD_MODEL: textSchema.describe('The model that gives verdicts.'),
  GUARD_API_KEY: textSchema.describe("That server's key."),
  GUARD_PROFILE: createChoiceSchema(VERDICT_PROFILES).describe(
    'Prompt and answer format; inferred from a known name.',
  ),
  GUARD_DECISION_MAP: textSchema.describe('For a Jev model: the path of its decision_token_map.json.'),
  GUARD_GATE_MODEL: textSchema.describe(
    'A separate model for pending calls. GUARD_MODEL then serves diagnoses only.',
  ),
  GUARD_GATE_BASE_URL: serverUrlSchema.describe('Its server, if not GUARD_BASE_URL.'),
  GUARD_GATE_API_KEY: textSchema.describe("That server's key."),
  GUARD_GATE_PROFILE: createChoiceSchema(VERDICT_PROFILES).describe('Its prompt and answer format.'),
  GUARD_GATE_DECISION_MAP: textSchema.describe('Its decision map, if it is a Jev model.'),
  GUARD_ESCALATION: createChoiceSchema(['unsure', 'high-impact'])
    .default('unsure')
    .describe(
      'Which calls the gate sends to the model: `high-impact` adds every high-impact call to the unsure ones.',
    ),
  GUARD_LABEL_MODEL: textSchema.describe('A second model, asked for labels after an unsafe verdict.'),
  GUARD_LABEL_BASE_URL: serverUrlSchema.describe("Its server, if not the first model's."),
  GUARD_LABEL_API_KEY: textSchema.describe("That server's key."),
  GUARD_LABEL_PROFILE: createChoiceSchema(LABEL_PROFILES).describe('Its prompt and answer format.'),
  GUARD_LABEL_DECISION_MAP: textSchema.describe('Its decision map, if it is a Jev model.'),
  GUARD_PROMPTS_DIR: textSchema.describe('A directory of templates that replace the shipped ones.'),
  GUARD_CONTEXT_TOKENS: createIntegerSchema(1024, 10_000_000)
    .optional()
    .describe("The server's context length."),
  GUARD_CONCURRENCY: createIntegerSchema(1, 1024)
    .default(4)
    .describe('Model calls in flight from all threads and replicas.'),
  // Node's fetch waits no longer than five minutes for a reply to begin.
  GUARD_TIMEOUT_MS: createIntegerSchema(1, 300_000)
    .default(120_000)
    .describe('The timeout of one model call.'),
};

export type GuardSettings = z.output<z.ZodObject<typeof guardSettings>>;

type Environment = Record<string, string | undefined>;

/** An empty variable counts as unset. */
export function omitEmptyVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value));
}

/** For commands that need a model and none of the service's other settings. */
export function readGuardSettings(env: Environment = process.env): GuardSettings {
  return validateInput(z.object(guardSettings), omitEmptyVariables(env), 'Setting');
}

/** The verdict model's server, or undefined if none is configured. An incomplete configuration throws. */
export function getGuardEndpoint(settings: GuardSettings): Endpoint | undefined {
  const { GUARD_BASE_URL: baseUrl, GUARD_MODEL: model, GUARD_LABEL_MODEL: labelModel } = settings;
  for (const prefix of ['GUARD_LABEL', 'GUARD_GATE'] as const) {
    const field = `${prefix}_MODEL` as const;
    const isUsed =
      settings[`${prefix}_BASE_URL`] ?? settings[`${prefix}_PROFILE`] ?? settings[`${prefix}_DECISION_MAP`];
    if (isUsed && !settings[field])
      throw new InputError(`The other ${prefix} settings need ${field}.`, { field });
  }
  if (baseUrl && model) return { baseUrl, model, apiKey: settings.GUARD_API_KEY };
  if (!baseUrl && !model && !labelModel && !settings.GUARD_GATE_MODEL) return undefined;
  const field = model ? 'GUARD_BASE_URL' : 'GUARD_MODEL';
  throw new InputError(`${field} is not set. A guard model needs GUARD_BASE_URL and GUARD_MODEL.`, { field });
}
