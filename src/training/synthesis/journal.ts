import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { z } from 'zod';
import { readJsonLines } from '../../common/files.js';
import { validateInput } from '../../common/validate.js';

const entrySchema = z.object({ version: z.literal(1), key: z.string(), answer: z.unknown() });

/** An append-only log of model answers. A second run replays them, and resumes at the first missing one. */
export class Journal {
  private constructor(
    private readonly path: string,
    private readonly answers: Map<string, unknown>,
  ) {}

  static async open(path: string): Promise<Journal> {
    const answers = new Map<string, unknown>();
    // A killed process may have left half a line.
    if (existsSync(path)) truncateSync(path, readFileSync(path).lastIndexOf('\n') + 1);
    else appendFileSync(path, '');
    for await (const { value, where: location } of readJsonLines(path)) {
      const { key, answer } = validateInput(entrySchema, value, location);
      answers.set(key, answer);
    }
    return new Journal(path, answers);
  }

  async getOrFetch<Answer>(request: unknown, fetchAnswer: () => Promise<Answer>): Promise<Answer> {
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
    if (!this.answers.has(key)) {
      const answer = await fetchAnswer();
      this.answers.set(key, answer);
      appendFileSync(this.path, `${JSON.stringify({ version: 1, key, answer })}\n`);
    }
    return this.answers.get(key) as Answer;
  }
}
