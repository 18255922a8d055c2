import { InputError } from '../common/errors.js';
import { type GuardSettings, LABEL_PROFILES, type ProfileName } from './settings.js';

type ModelSetting = 'GUARD_MODEL' | 'GUARD_GATE_MODEL' | 'GUARD_LABEL_MODEL';

/** Captures the version, and what follows it and any variant names. */
const AGENTDOG_NAME =
  /^.*agent[-_ ]?dog(?:[-_ v]*(1[._-]?5|[12](?:\.0)?)(?![\da-z]|\.\d))?(?:[-_ ](?:fg|unified|step|jev))*(.*)$/;
const BASE_MODEL = /^(?:$|[:/@]|[-_ .](?:qwen|llama|gguf|q\d|[\d.]+b\b))/;
/** Later models also omit the version, so a name is 1.0 only with one of that release's base models. */
const BASE_MODEL_1_0 = /^[-_ .:](?:qwen[-_]?3[-_:]4b|qwen[-_]?2[._]?5[-_:]7b|llama[-_]?3[._]?1[-_:]8b)/;
const VARIANT_NAMES = ['step', 'jev', 'unified', 'fg'];
/** Keyed by the version, then the variant names in the order of VARIANT_NAMES. */
const AGENTDOG_PROFILES: Record<string, ProfileName> = {
  '1': 'agentdog-1.0',
  '1 fg': 'agentdog-1.0-fg',
  '15': 'agentdog-1.5',
  '15 fg': 'agentdog-1.5-fg',
  '15 unified': 'agentdog-1.5-unified',
  '2': 'agentdog-2',
  '2 step': 'agentdog-step',
  '2 jev': 'agentdog-jev',
  '2 jev fg': 'agentdog-jev-fg',
};
const FAMILY_LABEL_PROFILES: Partial<Record<ProfileName, ProfileName>> = {
  'agentdog-1.0': 'agentdog-1.0-fg',
  'agentdog-1.5': 'agentdog-1.5-fg',
  'agentdog-jev': 'agentdog-jev-fg',
};

function inferAgentDogProfile(name: string, statedVersion: string | undefined, suffix: string) {
  const words = name.slice(name.lastIndexOf('/', name.lastIndexOf('dog')) + 1).split(/[^a-z\d]+/);
  const variants = VARIANT_NAMES.filter((variant) => words.includes(variant));
  let version = statedVersion?.replace(/\.0|\D/g, '');
  if (variants.includes('step') || variants.includes('jev')) version ??= '2';
  else if (variants.includes('unified')) version ??= '15';
  if (!(version ? BASE_MODEL : BASE_MODEL_1_0).test(suffix)) return undefined;
  return AGENTDOG_PROFILES[[version ?? '1', ...variants].join(' ')];
}

/** Returns undefined if `model` is not a guard model's name. Throws for an AgentDoG name that has no profile. */
export function inferProfile(model: string, setting: ModelSetting = 'GUARD_MODEL'): ProfileName | undefined {
  const name = model.toLowerCase();
  const [match, version, suffix = ''] = AGENTDOG_NAME.exec(name) ?? [];
  if (!match) {
    if (/llama[-_ ]?guard/.test(name)) return 'llama-guard';
    return /qwen[-_ ]?3[-_ ]?guard/.test(name) ? 'qwen3guard' : undefined;
  }
  const profile = inferAgentDogProfile(name, version, suffix);
  if (profile) return profile;
  throw new InputError(
    `${setting}: ${model} is not a known AgentDoG model, and each version has its own prompt and answer format. ` +
      `Correct the name, or set ${setting.replace('MODEL', 'PROFILE')} to one of ${Object.values(AGENTDOG_PROFILES).join(', ')}.`,
    { field: setting },
  );
}

function inferVerdictProfile(model: string, setting: ModelSetting): ProfileName {
  const profile = inferProfile(model, setting) ?? 'general';
  if (profile !== 'agentdog-1.5-fg' && profile !== 'agentdog-jev-fg') return profile;
  throw new InputError(
    `${setting}: ${model} gives labels but no verdict. Set it as GUARD_LABEL_MODEL, beside a model that gives verdicts.`,
    { field: setting },
  );
}

function selectLabelProfile(verdict: ProfileName, settings: GuardSettings): ProfileName | undefined {
  const { GUARD_LABEL_PROFILE: profile, GUARD_LABEL_MODEL: model } = settings;
  if (profile) return profile;
  if (!model) return verdict === 'general' ? 'general-labels' : undefined;
  const inferred = inferProfile(model, 'GUARD_LABEL_MODEL');
  if (inferred === 'agentdog-step') {
    throw new InputError(
      `GUARD_LABEL_MODEL: ${model} reviews one action, and cannot label a run. Set it as GUARD_GATE_MODEL.`,
      {
        field: 'GUARD_LABEL_MODEL',
      },
    );
  }
  const family = inferred ?? verdict;
  return FAMILY_LABEL_PROFILES[family] ?? LABEL_PROFILES.find((name) => name === family) ?? 'general-labels';
}

/** `labels` is undefined if the verdict's answer includes them, or if no configured model can give them. */
export function selectProfiles(
  model: string,
  settings: GuardSettings,
): { verdict: ProfileName; gate: ProfileName; labels?: ProfileName } {
  const { GUARD_GATE_MODEL: gateModel } = settings;
  const verdict = settings.GUARD_PROFILE ?? inferVerdictProfile(model, 'GUARD_MODEL');
  const gate =
    settings.GUARD_GATE_PROFILE ?? (gateModel ? inferVerdictProfile(gateModel, 'GUARD_GATE_MODEL') : verdict);
  return { verdict, gate, labels: selectLabelProfile(verdict, settings) };
}
