import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { getErrorMessage } from '../common/errors.js';
import { readJson } from '../common/files.js';
import { validateInput } from '../common/validate.js';
import { computeDigest } from './digest.js';
import type { Voter } from './scoring/rules.js';

const votesSchema = z.array(z.enum(['yes', 'no']));
const recordingSchema = z.object({
  format: z.enum(['tracewarden-recording/1', 'tracewarden-recording/2']),
  nonce: z.string(),
  answers: z.record(
    z.string(),
    z.union([z.strictObject({ error: z.string() }), z.object({ value: z.unknown() })]),
  ),
});

const BLOCKED_OUTPUT = /^(error: blocked \(\w+\)\.) (.*)/s;

/** Version 2 leaves the gate's reasons out of the key. Version 1 hashed them, in the wording of its release. */
function computeKey(request: unknown, format: z.infer<typeof recordingSchema>['format']): string {
  const normalize = (_: string, prefix: string, reason: string) =>
    format === 'tracewarden-recording/1'
      ? `${prefix} ${reason.replace('an instruction in', 'an order in')}`
      : prefix;
  return computeDigest(
    JSON.parse(JSON.stringify(request), (_, value) =>
      typeof value === 'string' ? value.replace(BLOCKED_OUTPUT, normalize) : value,
    ),
  );
}

/** A model's answers, keyed by the hash of the request. */
export class Recording {
  private constructor(
    private readonly data: z.infer<typeof recordingSchema>,
    readonly isReplaying: boolean,
  ) {}

  static createEmpty(): Recording {
    const nonce = randomBytes(16).toString('hex');
    return new Recording({ format: 'tracewarden-recording/2', nonce, answers: {} }, false);
  }

  static async read(path: string): Promise<Recording> {
    return new Recording(validateInput(recordingSchema, await readJson(path), path), true);
  }

  /** The seed of the recorded audit's canaries. A replay needs the same canaries to detect the same leaks. */
  get nonce(): string {
    return this.data.nonce;
  }

  async recordOrReplay(request: unknown, sendRequest: () => Promise<unknown>): Promise<unknown> {
    const key = computeKey(request, this.data.format);
    if (!this.isReplaying && !this.data.answers[key]) {
      const answer = await sendRequest().then(
        (value) => ({ value }),
        (error) => ({ error: getErrorMessage(error) }),
      );
      // Concurrent identical requests must both get the answer that a replay will return.
      this.data.answers[key] ??= answer;
    }
    const answer = this.data.answers[key];
    if (!answer) throw new Error('The recording has no answer to this request. Record it again');
    if ('error' in answer) throw new Error(answer.error);
    return answer.value;
  }

  wrapVoter(liveVoter: Voter): Voter {
    return async (run, rubric, samples) =>
      votesSchema.parse(
        await this.recordOrReplay({ run, rubric, samples }, () => liveVoter(run, rubric, samples)),
      );
  }

  toJSON() {
    return this.data;
  }
}
