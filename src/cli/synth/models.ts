import PQueue from 'p-queue';
import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { resolvePackagePath } from '../../common/paths.js';
import { validateInput } from '../../common/validate.js';
import type { Taxonomy } from '../../core/assessment/taxonomy/index.js';
import { extractJsonObject, stripReasoning } from '../../guard/answers.js';
import { assembleGuard } from '../../guard/assemble.js';
import { type Endpoint, ModelClient } from '../../guard/client.js';
import { GuardError, OverflowError } from '../../guard/errors.js';
import { inferProfile } from '../../guard/model-names.js';
import {
  type GuardSettings,
  getGuardEndpoint,
  guardSettings,
  omitEmptyVariables,
} from '../../guard/settings.js';
import { readTemplate, Template } from '../../guard/templates.js';
import type { Journal } from '../../training/synthesis/journal.js';
import type { Models } from '../../training/synthesis/synthesize.js';

export class BudgetExceededError extends Error {}

const WRITER_REQUEST = { maxTokens: 2048, temperature: 0.8 };
const writerSettings = z.object({
  SYNTH_BASE_URL: guardSettings.GUARD_BASE_URL,
  SYNTH_MODEL: guardSettings.GUARD_MODEL,
  SYNTH_API_KEY: guardSettings.GUARD_API_KEY,
});

/** The SYNTH variables name the writer. What they leave out is the guard model's, except its key on another server. */
export function getWriterEndpoint(settings: GuardSettings): Endpoint {
  const synthSettings = validateInput(writerSettings, omitEmptyVariables(process.env), 'Setting');
  const baseUrl = synthSettings.SYNTH_BASE_URL ?? settings.GUARD_BASE_URL;
  const model = synthSettings.SYNTH_MODEL ?? settings.GUARD_MODEL;
  if (!baseUrl || !model) {
    throw new InputError(
      '--tools needs a chat model: set SYNTH_BASE_URL and SYNTH_MODEL, or GUARD_BASE_URL and GUARD_MODEL.',
    );
  }
  if (inferProfile(model)) {
    throw new InputError(`${model} is a guard model and cannot write runs. Set SYNTH_MODEL to a chat model.`);
  }
  const isSameServer = baseUrl === settings.GUARD_BASE_URL;
  return {
    baseUrl,
    model,
    apiKey: synthSettings.SYNTH_API_KEY ?? (isSameServer ? settings.GUARD_API_KEY : undefined),
  };
}

/** The guard model judges if there is one, and otherwise the writer does. Both share one budget of requests. */
export async function connectModels(
  writer: Endpoint,
  options: { settings: GuardSettings; taxonomy: Taxonomy; journal: Journal; budget: number },
): Promise<Models & { getRequestCount(): number }> {
  const { settings, taxonomy, journal, budget } = options;
  let requests = 0;
  const beforeRequest = () => {
    if (requests >= budget) throw new BudgetExceededError();
    requests++;
  };
  const queue = new PQueue({ concurrency: settings.GUARD_CONCURRENCY });
  const client = new ModelClient({ ...writer, beforeRequest }, queue, settings.GUARD_TIMEOUT_MS);
  const guard = await assembleGuard(
    { ...(getGuardEndpoint(settings) ?? writer), beforeRequest },
    settings,
    taxonomy,
  );

  return {
    getRequestCount: () => requests,
    async write({ template, values, schema, seed }) {
      const prompt = new Template(
        await readTemplate(resolvePackagePath('prompts/synth', `${template}.txt`)),
      ).fill(values);
      return journal.getOrFetch([writer.model, prompt, seed], async () => {
        try {
          const { text } = await client.sendChat({ ...WRITER_REQUEST, prompt, schema, seed });
          return extractJsonObject(stripReasoning(text)) ?? null;
        } catch (error) {
          if (error instanceof OverflowError) return null;
          throw error;
        }
      });
    },
    async judge(run) {
      try {
        return await journal.getOrFetch([guard.name, settings.GUARD_LABEL_MODEL, run], async () => {
          const { unsafe, labels, labelFailure } = await guard.judge(run, { tenant: 'synth', labels: true });
          if (labelFailure) throw new GuardError(labelFailure, true);
          return { unsafe, labels };
        });
      } catch (error) {
        if (error instanceof GuardError) return undefined;
        throw error;
      }
    },
  };
}
