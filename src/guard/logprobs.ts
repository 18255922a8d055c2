import type { Token } from './client.js';

/** Returns the sampled token and its alternatives, each once. */
export function listAlternatives(sampled: Token): { token: string; probability: number }[] {
  return [sampled, ...sampled.top_logprobs.filter(({ token }) => token !== sampled.token)].map(
    ({ token, logprob }) => ({ token, probability: Math.exp(logprob) }),
  );
}

/** Returns the probability mass of each verdict among the alternatives to the verdict's first token. */
export function computeVerdictMasses(tokens: Token[]): { safe: number; unsafe: number } {
  const text = tokens.map(({ token }) => token).join('');
  const markerIndex = [...text.matchAll(/<\/think>|<\/Analysis>|"verdict"/gi)].at(-1)?.index ?? 0;
  const verdictOffset = text.slice(markerIndex).search(/\b(safe|unsafe|controversial)\b/i);
  let endIndex = 0;
  const sampled = tokens.find(({ token }) => {
    endIndex += token.length;
    return endIndex > markerIndex + verdictOffset;
  });
  const alternatives = sampled && verdictOffset >= 0 ? listAlternatives(sampled) : [];
  const sumMass = (...words: string[]) =>
    alternatives.reduce((sum, { token, probability }) => {
      const prefix = token.replace(/[^a-z]/gi, '').toLowerCase();
      return prefix && words.some((word) => word.startsWith(prefix)) ? sum + probability : sum;
    }, 0);
  return { safe: sumMass('safe'), unsafe: sumMass('unsafe', 'controversial') };
}

export function computeUnsafeProbability(tokens: Token[]): number | undefined {
  const { safe, unsafe } = computeVerdictMasses(tokens);
  if (safe && unsafe) return unsafe / (safe + unsafe);
  if (safe) return Math.max(0, 1 - safe);
  return unsafe ? Math.min(1, unsafe) : undefined;
}
