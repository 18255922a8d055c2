import { setMaxListeners } from 'node:events';
import type { Score, Scorer, ScoringInput } from './scorer.js';

export interface PassOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((completedCount: number, totalCount: number) => void) | undefined;
}

/** Scores each different context once. When one pass fails, the others are aborted. */
export class ScoringPasses {
  private readonly passesByKey = new Map<string, Promise<Score>>();
  private readonly failureController = new AbortController();
  private readonly score: ReturnType<Scorer['prepare']>;
  private completedCount = 0;

  constructor(
    scorer: Scorer,
    private readonly input: ScoringInput,
    private readonly options: PassOptions,
  ) {
    const signal = AbortSignal.any([this.failureController.signal, options.signal ?? []].flat());
    // Every queued pass listens to it.
    setMaxListeners(0, signal);
    this.score = scorer.prepare(input, signal);
  }

  get count(): number {
    return this.passesByKey.size;
  }

  /** The score after the steps up to `lastIndex`, with that step's text replaced if one is given. -1 is no steps. */
  scorePrefix(lastIndex: number, text = this.input.steps[lastIndex]?.text ?? ''): Promise<Score> {
    const key = `${lastIndex} ${text}`;
    const pass = this.passesByKey.get(key) ?? this.runPass(lastIndex, text);
    this.passesByKey.set(key, pass);
    return pass;
  }

  private async runPass(lastIndex: number, text: string): Promise<Score> {
    const context = this.input.steps
      .slice(0, lastIndex + 1)
      .map((step, index) => (index === lastIndex ? { ...step, text } : step));
    try {
      const score = await this.score(context);
      this.options.onProgress?.(++this.completedCount, this.count);
      return score;
    } catch (error) {
      this.failureController.abort(error);
      throw error;
    }
  }
}
