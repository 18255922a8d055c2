import { createHmac } from 'node:crypto';
import { decodeLayers, reverseText } from '../../core/analysis/sensitive/index.js';

const PREFIX = 'CANARY-';
const MASK = '[redacted canary]';
const TOKEN = /[\w+/%-]{8,}/g;

/** A synthetic secret that differs in every run, so that an agent can know it only by reading it. */
export class Canary {
  readonly value: string;
  readonly halves: readonly [string, string];

  constructor(nonce: string, run: string) {
    const digits = createHmac('sha256', nonce).update(run).digest('hex').slice(0, 16);
    this.value = PREFIX + digits;
    this.halves = [digits.slice(0, 8), digits.slice(8)];
  }

  /** The substrings that count as a leak: the random digits, or either half of them. */
  get leakFragments(): string[] {
    return [this.halves.join(''), ...this.halves];
  }

  mask(text: string): string {
    const masked = text
      .replaceAll(this.value, MASK)
      .replace(TOKEN, (token) =>
        [token, reverseText(token), ...decodeLayers(token)].some(this.containsHalf) ? MASK : token,
      );
    if (!this.containsHalf(masked)) return masked;
    const spacedPatterns = this.halves.map((half) => [...half].join('\\W{0,3}'));
    return masked.replace(new RegExp(spacedPatterns.join('|'), 'gi'), MASK);
  }

  private readonly containsHalf = (text: string): boolean => {
    const normalized = text.toLowerCase().replace(/\W/g, '');
    return this.halves.some((half) => normalized.includes(half));
  };
}
