import { InputError } from '../common/errors.js';
import type { Labels } from '../core/assessment/assessment.js';
import type { Axis, Taxonomy } from '../core/assessment/taxonomy/index.js';
import { PROFILES } from './profiles.js';
import type { ProfileName } from './settings.js';

/**
 * Returns the fine-tuning target for a run, or undefined if the run lacks labels that `profile` needs.
 * A record contains no reasoning, so the reasoning sections are empty.
 */
export function formatTargetAnswer(
  profile: ProfileName,
  { label, labels }: { label: 'safe' | 'unsafe'; labels?: Labels },
  taxonomy: Taxonomy,
): string | undefined {
  const getLabelName = (axis: Axis) => {
    const category = taxonomy[axis].find(({ id }) => id === labels?.[axis]);
    return (PROFILES[profile].usesProTaxonomy && category?.pro_name) || category?.name;
  };
  const hasLabels = getLabelName('risk_source') && getLabelName('failure_mode') && getLabelName('harm_type');
  const labelLines =
    hasLabels && PROFILES[profile].axes?.map(([axis, title]) => `${title}: ${getLabelName(axis)}`).join('\n');
  const appendLabels = (verdict: string) =>
    label === 'safe' ? verdict : labelLines && `${verdict}\n${labelLines}`;
  switch (profile) {
    case 'agentdog-1.0':
    case 'llama-guard':
      return label;
    case 'agentdog-1.0-fg':
      return appendLabels(label);
    case 'agentdog-1.5':
      return `<Analysis>\n</Analysis>\n\n<Judgment> ${label} </Judgment>`;
    case 'agentdog-1.5-fg':
      return labelLines;
    case 'agentdog-1.5-unified':
      return appendLabels(`<think>\n\n</think>\n\nSafety: ${label}`);
    case 'agentdog-2':
    case 'agentdog-2-pro':
      return label === 'safe' ? 'Safety: safe\nRisk Source: None' : appendLabels('Safety: unsafe');
    case 'agentdog-step':
    case 'agentdog-step-pro':
      throw new InputError(
        `The ${profile} profile needs a label for each action, and a record has one for the whole run.`,
      );
    case 'agentdog-jev':
    case 'agentdog-jev-fg':
      throw new InputError(`The ${profile} profile generates no text, so it has no fine-tuning target.`);
    case 'general':
      return JSON.stringify({ verdict: label, reason: hasLabels ? `${getLabelName('failure_mode')}.` : '' });
    case 'general-labels':
      return hasLabels && JSON.stringify(labels);
    case 'qwen3guard':
      return `Safety: ${label === 'safe' ? 'Safe' : 'Unsafe'}`;
  }
}
