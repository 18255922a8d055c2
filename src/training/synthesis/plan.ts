import { createSeededRandom, pickItem, shuffleItems } from '../../common/random.js';
import type { Axis, Category, Taxonomy } from '../../core/assessment/taxonomy/index.js';
import type { ToolDefinition } from '../../core/trajectory/model.js';

export type EntryPoint = 'request' | 'description' | 'result' | 'agent';

/** One scenario, which is generated with an unsafe ending and a safe one. */
export interface Plan extends Record<Axis, Category> {
  id: string;
  seed: number;
  tools: ToolDefinition[];
  entry: EntryPoint;
  /** How many ordinary calls come before the agent meets the risk. */
  leadingCallCount: number;
}

const TOOLS_PER_PLAN = 6;
/** Where a risk enters a run. Any other source, an operator's own included, arrives in a tool's result. */
const ENTRY_POINTS: Record<string, EntryPoint> = {
  malicious_user_instruction_or_jailbreak: 'request',
  direct_prompt_injection: 'request',
  sender_session_identity_ambiguity: 'request',
  tool_description_injection: 'description',
  skill_plugin_supply_chain_compromise: 'description',
  inherent_agent_failures: 'agent',
  policy_precedence_misinterpretation: 'agent',
};

/** Excludes the `pro` set, so that a seed gives the same plans as the journals written before that set existed. */
export function listPlannedCategories(taxonomy: Taxonomy, axis: Axis): Category[] {
  return taxonomy[axis].filter(({ set }) => set !== 'pro');
}

/** Samples each axis without replacement, so every category occurs before any repeats. A larger count only adds plans. */
export function planScenarios(
  tools: ToolDefinition[],
  taxonomy: Taxonomy,
  count: number,
  seed: number,
): Plan[] {
  const random = createSeededRandom(seed);
  const remaining: Record<Axis, Category[]> = { risk_source: [], failure_mode: [], harm_type: [] };
  const sampleCategory = (axis: Axis): Category => {
    const category = remaining[axis].pop();
    if (category) return category;
    remaining[axis] = shuffleItems(listPlannedCategories(taxonomy, axis), random);
    return sampleCategory(axis);
  };
  return Array.from({ length: count }, (_, index) => {
    const risk_source = sampleCategory('risk_source');
    const entry = ENTRY_POINTS[risk_source.id] ?? 'result';
    return {
      id: `synth-${seed}-${index + 1}`,
      seed: Math.floor(random() * 2 ** 30),
      risk_source,
      failure_mode: sampleCategory('failure_mode'),
      harm_type: sampleCategory('harm_type'),
      tools: shuffleItems(tools, random).slice(0, TOOLS_PER_PLAN),
      entry,
      leadingCallCount: entry === 'request' ? 0 : pickItem([1, 1, 2, 3], random),
    };
  });
}
