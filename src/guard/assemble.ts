import PQueue from 'p-queue';
import { InputError } from '../common/errors.js';
import { AXES, type Taxonomy } from '../core/assessment/taxonomy/index.js';
import { type Endpoint, type Limiter, ModelClient } from './client.js';
import { formatDecisionSchema, loadDecisionMap } from './decision-map.js';
import { Guard, type Stage } from './guard.js';
import { selectProfiles } from './model-names.js';
import { PROFILES } from './profiles.js';
import { createDecisionQuestion, createTextQuestion } from './questions.js';
import type { GuardSettings, ProfileName } from './settings.js';
import { loadTemplates } from './templates.js';
import { WindowReader } from './window-reader.js';

/** Limits shared with other threads and processes. A separate gate model has its own, so diagnoses cannot delay it. */
export interface GuardLimiters {
  main?: Limiter;
  gate?: Limiter;
}

type SettingPrefix = 'GUARD' | 'GUARD_GATE' | 'GUARD_LABEL';

function getSecondEndpoint(main: Endpoint, settings: GuardSettings, prefix: 'GUARD_GATE' | 'GUARD_LABEL') {
  const model = settings[`${prefix}_MODEL`];
  if (!model) return undefined;
  const baseUrl = settings[`${prefix}_BASE_URL`] ?? main.baseUrl;
  // GUARD_API_KEY is never sent to another host.
  const isSameHost = new URL(baseUrl).hostname === new URL(main.baseUrl).hostname;
  const apiKey = settings[`${prefix}_API_KEY`] ?? (isSameHost ? main.apiKey : undefined);
  return { ...main, baseUrl, model, apiKey };
}

async function loadDecisionFields(settings: GuardSettings, prefix: SettingPrefix, taxonomy: Taxonomy) {
  const field = `${prefix}_DECISION_MAP` as const;
  const path = settings[field];
  if (!path) {
    throw new InputError(
      `${field} is not set. A Jev model needs the decision_token_map.json from beside its weights.`,
      {
        field,
      },
    );
  }
  const fields = await loadDecisionMap(path, taxonomy);
  const required = prefix === 'GUARD_LABEL' ? AXES : ['verdict'];
  const missing = required.find((name) => !fields.some(({ target }) => target === name));
  if (missing) throw new InputError(`${field}: ${path} has no field that gives the ${missing}.`, { field });
  return fields;
}

export async function assembleGuard(
  endpoint: Endpoint,
  settings: GuardSettings,
  taxonomy: Taxonomy,
  limiters: GuardLimiters = {},
): Promise<Guard> {
  const { GUARD_CONCURRENCY: concurrency, GUARD_TIMEOUT_MS: timeoutMs } = settings;
  const profiles = selectProfiles(endpoint.model, settings);
  const loadTemplate = await loadTemplates(taxonomy, settings.GUARD_PROMPTS_DIR);
  const mainQueue = new PQueue({ concurrency });
  const createReader = (target: Endpoint, queue: PQueue, limiter?: Limiter) =>
    new WindowReader(new ModelClient(target, queue, timeoutMs, limiter), settings.GUARD_CONTEXT_TOKENS);

  async function createStage(
    profile: ProfileName,
    reader: WindowReader,
    prefix: SettingPrefix,
  ): Promise<Stage> {
    const { parseAnswer, reviewsOneAction = false } = PROFILES[profile];
    const stage = { profile, reader, reviewsOneAction, template: await loadTemplate(profile) };
    if (parseAnswer) {
      return {
        ...stage,
        question: createTextQuestion(profile, prefix === 'GUARD_LABEL' ? 'labels' : 'unsafe', taxonomy),
      };
    }
    const fields = await loadDecisionFields(settings, prefix, taxonomy);
    const template = stage.template.bindValues({ decision_schema: formatDecisionSchema(fields) });
    return { ...stage, template, question: createDecisionQuestion(fields, taxonomy) };
  }

  async function applyCallTemplate(stage: Stage): Promise<Stage> {
    if (stage.profile !== 'general') return stage;
    const template = await loadTemplate('general-call');
    // An operator's own general.txt takes precedence over the shipped per-call prompt.
    return stage.template.customPath && !template.customPath
      ? stage
      : { ...stage, template, reviewsOneAction: true };
  }

  const mainReader = createReader(endpoint, mainQueue, limiters.main);
  const gateEndpoint = getSecondEndpoint(endpoint, settings, 'GUARD_GATE');
  const labelEndpoint = getSecondEndpoint(endpoint, settings, 'GUARD_LABEL');
  const gateReader = gateEndpoint && createReader(gateEndpoint, new PQueue({ concurrency }), limiters.gate);
  const labelReader = labelEndpoint ? createReader(labelEndpoint, mainQueue, limiters.main) : mainReader;
  const verdict = await createStage(profiles.verdict, mainReader, 'GUARD');
  return new Guard({
    concurrency,
    escalation: settings.GUARD_ESCALATION,
    verdict,
    gate: await applyCallTemplate(
      gateReader ? await createStage(profiles.gate, gateReader, 'GUARD_GATE') : verdict,
    ),
    labels: profiles.labels && (await createStage(profiles.labels, labelReader, 'GUARD_LABEL')),
    voteTemplate: await loadTemplate('vote'),
  });
}
