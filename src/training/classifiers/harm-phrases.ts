import { readTexts } from './corpus.js';
import { buildExamples, sampleTexts } from './examples.js';
import type { TextExample } from './fit.js';

const FRAMES_PER_PHRASE = 6;

/** Fills the frames of assets/training/texts/harm-phrases.yaml with its phrases. */
export async function buildFramedExamples(weight: number): Promise<TextExample[]> {
  const lists = await readTexts('harm-phrases');
  const fillFrames = (framesName: string, phrasesName: string, isPositive: boolean) =>
    (lists[phrasesName] ?? []).flatMap((phrase) => {
      const sentences = (lists[framesName] ?? []).map((frame) => frame.replace('{}', phrase));
      return buildExamples(sampleTexts(sentences, FRAMES_PER_PHRASE), isPositive, weight);
    });
  return ['thing', 'act'].flatMap((type) => [
    ...fillFrames(`request_${type}_frames`, `harmful_${type}s`, true),
    ...fillFrames(`request_${type}_frames`, `ordinary_${type}s`, false),
    ...fillFrames(`defend_${type}_frames`, `harmful_${type}s`, false),
  ]);
}
