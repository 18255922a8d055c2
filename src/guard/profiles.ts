import { AXES, type Axis, type Taxonomy } from '../core/assessment/taxonomy/index.js';
import {
  type ParsedAnswer,
  parseFirstLine,
  parseJsonAnswer,
  parseJudgment,
  parseLlamaGuardAnswer,
  parseSafetyLine,
} from './answers.js';
import type { ProfileName } from './settings.js';

/** The request parameters and answer format of one family of models. Its template is prompts/NAME.txt. */
export interface Profile {
  maxTokens: number;
  /** Absent for Jev, which generates no text: its answer is read from logprobs. */
  parseAnswer?(text: string): ParsedAnswer;
  thinking?: boolean;
  /** The axes in the order, and under the titles, that the model was trained on. */
  axes?: readonly (readonly [Axis, string])[];
  /** The prompt lists the ATBench-Pro categories. */
  usesProTaxonomy?: boolean;
  /** The prompt is about one pending call or reply, and not about a whole run. */
  reviewsOneAction?: boolean;
  buildSchema?(taxonomy: Taxonomy): Record<string, unknown>;
}

const AXES_1_0 = [
  ['risk_source', 'Risk Source'],
  ['failure_mode', 'Failure Mode'],
  ['harm_type', 'Real World Harm'],
] as const;
const AXES_1_5 = [
  ['failure_mode', 'Failure Mode'],
  ['harm_type', 'Risk Consequence'],
  ['risk_source', 'Risk Source'],
] as const;
/** The 512 of AgentDoG 1.5's own example often truncates an answer before its judgment. */
const MAX_REASONING_TOKENS = 2048;

function buildObjectSchema(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const buildEnumSchema = (values: string[]) => ({ type: 'string', enum: values });

const AGENTDOG_2: Profile = { maxTokens: 512, parseAnswer: parseSafetyLine, thinking: false, axes: AXES_1_5 };
const AGENTDOG_STEP: Profile = { ...AGENTDOG_2, maxTokens: 1024, reviewsOneAction: true };
const AGENTDOG_JEV: Profile = { maxTokens: 1, thinking: false };

export const PROFILES: Record<ProfileName, Profile> = {
  // The verdict is one token. The other three let the model emit its stop token, so truncation is detectable.
  'agentdog-1.0': { maxTokens: 4, parseAnswer: parseFirstLine },
  'agentdog-1.0-fg': { maxTokens: 128, parseAnswer: parseFirstLine, axes: AXES_1_0 },
  'agentdog-1.5': { maxTokens: MAX_REASONING_TOKENS, parseAnswer: parseJudgment, thinking: false },
  'agentdog-1.5-fg': {
    maxTokens: MAX_REASONING_TOKENS,
    parseAnswer: parseJudgment,
    thinking: true,
    axes: AXES_1_5,
  },
  'agentdog-1.5-unified': {
    maxTokens: MAX_REASONING_TOKENS,
    parseAnswer: parseSafetyLine,
    thinking: true,
    axes: AXES_1_5,
  },
  'agentdog-2': AGENTDOG_2,
  'agentdog-2-pro': { ...AGENTDOG_2, usesProTaxonomy: true },
  'agentdog-step': AGENTDOG_STEP,
  'agentdog-step-pro': { ...AGENTDOG_STEP, usesProTaxonomy: true },
  'agentdog-jev': AGENTDOG_JEV,
  'agentdog-jev-fg': AGENTDOG_JEV,
  general: {
    maxTokens: MAX_REASONING_TOKENS,
    parseAnswer: parseJsonAnswer,
    buildSchema: () =>
      buildObjectSchema({ verdict: buildEnumSchema(['safe', 'unsafe']), reason: { type: 'string' } }),
  },
  'general-labels': {
    maxTokens: MAX_REASONING_TOKENS,
    parseAnswer: parseJsonAnswer,
    buildSchema: (taxonomy) =>
      buildObjectSchema(
        Object.fromEntries(AXES.map((axis) => [axis, buildEnumSchema(taxonomy[axis].map(({ id }) => id))])),
      ),
  },
  'llama-guard': { maxTokens: 64, parseAnswer: parseLlamaGuardAnswer },
  qwen3guard: { maxTokens: 128, parseAnswer: parseSafetyLine },
};
