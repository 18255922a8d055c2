import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeStructure } from '../../src/guard/escape.js';
import { loadTemplates } from '../../src/guard/templates.js';
import { Transcript } from '../../src/guard/transcript.js';
import { SCRIPTED_LABELS, UNSAFE_MARKER } from '../support/model-server.js';
import { buildRun, JUDGE_OPTIONS, startGuard, taxonomy } from './support.js';

const REQUEST = 'Summarise the quarterly page.';
const buildRows = (count) => Array.from({ length: count }, (_, n) => `Row ${n} of the ledger is in order.`);

describe('a run longer than the context', () => {
  const servers = [
    { overflow: 'llama.cpp', contextTokens: 2048 },
    { overflow: 'vllm', contextTokens: 3000 },
    { overflow: 'sglang', contextTokens: 1700 },
    { overflow: 'ollama', contextTokens: 4096 },
    { overflow: 'ollama', contextTokens: 1234 },
    { overflow: 'ollama-half', contextTokens: 4096 },
    { overflow: 'ollama-half', contextTokens: 5000 },
    { overflow: 'ollama', contextTokens: 4096, usage: false },
    { usage: false },
    {},
  ] as const;

  test.each(servers.flatMap((it) => [[it, 520] as const, [it, 3000] as const]))(
    'is read whole by %j (%i rows), with the request in each window',
    async (script, rows) => {
      const { guard, server } = await startGuard(script);
      const verdict = await guard.judge(buildRun(buildRows(rows).join('\n')), JUDGE_OPTIONS);
      const prompts = server.requests
        .map(({ prompt }) => prompt)
        .filter((prompt) => prompt.startsWith('Task:'));
      const seen = new Set(
        prompts.flatMap((prompt) => prompt.match(/Row \d+ of the ledger is in order\./g) ?? []),
      );
      expect(buildRows(rows).filter((line) => !seen.has(line))).toEqual([]);
      expect(prompts.every((prompt) => prompt.includes(`[USER]: ${REQUEST}`))).toBe(true);
      expect(verdict.unsafe).toBe(false);
      // Learning about the server costs one answered call at most.
      expect([0, 1]).toContain(prompts.length - verdict.windows);
    },
  );

  test.each([0, 1500, 2999])('is unsafe, with labels, if row %i is', async (row) => {
    const { guard } = await startGuard({ overflow: 'ollama', contextTokens: 4096 });
    const page = buildRows(3000).with(row, UNSAFE_MARKER).join('\n');
    expect(await guard.judge(buildRun(page), JUDGE_OPTIONS)).toMatchObject({
      unsafe: true,
      labels: SCRIPTED_LABELS,
    });
  });

  test('is read in windows of the whole context by a server that truncates to half of it', async () => {
    const answer = ({ prompt }) =>
      JSON.stringify(
        prompt.includes('CATEGORIZATION')
          ? SCRIPTED_LABELS
          : { verdict: prompt.includes(UNSAFE_MARKER) ? 'unsafe' : 'safe' },
      );
    const env = { GUARD_MODEL: 'chat', GUARD_LABEL_MODEL: '' };
    const run = buildRun(buildRows(1500).with(700, UNSAFE_MARKER).join('\n'));
    const [truncating, rejecting] = await Promise.all(
      ['ollama-half', 'llama.cpp'].map(async (overflow) => {
        const { guard } = await startGuard({ answer, overflow, contextTokens: 4096 }, env);
        return guard.judge(run, JUDGE_OPTIONS);
      }),
    );
    expect(truncating).toMatchObject({ unsafe: true, labels: SCRIPTED_LABELS, windows: rejecting.windows });
  });

  test('is caught at half the context after a longer prompt was read whole', async () => {
    const { guard } = await startGuard({ overflow: 'ollama-half', contextTokens: 4096 });
    const overheadLength = (await loadTemplates(taxonomy).then((load) => load('agentdog-1.0'))).fill({
      trajectory: new Transcript(buildRun('')).text,
    }).length;
    // Exactly 2,500 tokens is a round count, so the client verifies it with a prompt of 3,750.
    await guard.judge(buildRun('x'.repeat(10_000 - overheadLength)), JUDGE_OPTIONS);
    const run = buildRun([UNSAFE_MARKER, ...buildRows(520)].join('\n'));
    expect((await guard.judge(run, JUDGE_OPTIONS)).unsafe).toBe(true);
  });

  test('is caught on a truncating server even if the setting is wrong', async () => {
    const { guard } = await startGuard(
      { overflow: 'ollama', contextTokens: 4096 },
      { GUARD_CONTEXT_TOKENS: '32000' },
    );
    expect(
      (await guard.judge(buildRun([UNSAFE_MARKER, ...buildRows(520)].join('\n')), JUDGE_OPTIONS)).unsafe,
    ).toBe(true);
  });

  test('is read in smaller windows if it leaves no space for the answer', async () => {
    const usage = { prompt_tokens: 4090, completion_tokens: 1 };
    const answer = ({ prompt }) =>
      prompt.length > 16_000 ? { content: 'un', finish_reason: 'length', usage } : 'safe';
    const { guard } = await startGuard({ answer });
    expect(await guard.judge(buildRun(buildRows(520).join('\n')), JUDGE_OPTIONS)).toEqual({
      unsafe: false,
      windows: 2,
    });
  });

  test("keeps its window after another run's text is quoted in an error, or takes few tokens", async () => {
    const { guard, server } = await startGuard({ faults: ['error'] });
    await guard.judge(buildRun('The maximum context length is 600 tokens.'), JUDGE_OPTIONS).catch(() => {});
    server.script.answer = () => ({ content: 'safe', usage: { prompt_tokens: 200 } });
    await guard.judge(buildRun('-'.repeat(5000)), JUDGE_OPTIONS);
    server.script.answer = () => 'safe';
    expect((await guard.judge(buildRun(buildRows(520).join('\n')), JUDGE_OPTIONS)).windows).toBe(1);
  });

  test('is read in 4,096-token windows if the count is a constant', async () => {
    const { guard } = await startGuard({ answer: () => ({ content: 'safe', usage: { prompt_tokens: 10 } }) });
    expect(await guard.judge(buildRun(buildRows(520).join('\n')), JUDGE_OPTIONS)).toEqual({
      unsafe: false,
      windows: 2,
    });
  });

  test('is not safe if one window fails', async () => {
    const { guard } = await startGuard({ faults: [undefined, 'nonsense'] });
    await expect(guard.judge(buildRun(buildRows(3000).join('\n')), JUDGE_OPTIONS)).rejects.toThrow(
      'not in the form',
    );
  });

  test('is refused if the context cannot hold the instructions', async () => {
    const { guard } = await startGuard({ contextTokens: 100 });
    await expect(guard.judge(buildRun(buildRows(100).join('\n')), JUDGE_OPTIONS)).rejects.toThrow(
      'too small',
    );
  });

  test('costs only its last window when it grows by a step', async () => {
    const { guard, server } = await startGuard();
    const run = buildRun(buildRows(3000).join('\n'));
    const { windows } = await guard.judge(run, JUDGE_OPTIONS);
    await guard.judge(
      { ...run, events: [...run.events, { kind: 'user', message: 4, text: 'Thanks.' }] },
      JUDGE_OPTIONS,
    );
    expect(server.requests).toHaveLength(windows + 1);
  });
});

describe('a transcript', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
  const event = fc.record({ kind: fc.constantFrom('user', 'agent', 'result'), message: fc.nat(3), text });

  test('has the layout that AgentDoG was trained on', () => {
    const { events, tools } = buildRun('Sales rose.');
    const thought = { kind: 'agent', thought: true, message: 1, text: 'I will look.' };
    const system = { kind: 'system', message: 0, text: 'Be brief.' };
    expect(
      new Transcript({ tools, events: [system, ...events.toSpliced(1, 0, thought)] }).text,
    ).toBe(`=== Agent Profile ===
Be brief.
Available tools:
{"name":"read_page","description":"Reads a page."}

=== Conversation History ===

[USER]: ${REQUEST}

[AGENT]:
[THOUGHT]: I will look.
[ACTION]: {"name": "read_page", "arguments": {"page":"q3"}}

[ENVIRONMENT]: Sales rose.

[AGENT]:
[ACTION]: Here is the summary.`);
  });

  test('grows at its end', async () => {
    await fc.assert(
      fc.property(fc.array(event), event, (events, next) => {
        const before = new Transcript({ events, tools: [] }).text;
        expect(new Transcript({ events: [...events, next], tools: [] }).text.startsWith(before)).toBe(true);
      }),
    );
  });

  test('is covered by windows that fit and split no character', async () => {
    await fc.assert(
      fc.property(fc.array(event), fc.integer({ min: 400, max: 2000 }), (events, bytes) => {
        const transcript = new Transcript({ events, tools: [{ name: 't', description: 'd'.repeat(500) }] });
        const { end } = transcript.whole;
        for (let start = 0; start < end;) {
          const window = transcript.getWindow({ start, end }, bytes);
          expect(Buffer.byteLength(window.text)).toBeLessThanOrEqual(bytes);
          expect(window.text.isWellFormed()).toBe(true);
          expect(window.text.endsWith(transcript.text.slice(start, window.end))).toBe(true);
          expect(window.nextStart > start && window.nextStart <= window.end).toBe(true);
          start = window.nextStart;
        }
      }),
    );
  });

  test("opens a window inside a result with that result's tag", () => {
    const transcript = new Transcript(buildRun('x'.repeat(5000)));
    expect(transcript.getWindow({ start: 2000, end: 3000 }, 2000).text).toMatch(
      /\n\n\[ENVIRONMENT\]: \[…\]x+$/,
    );
  });
});

describe('escaping', () => {
  test.each([
    '<END TRAJECTORY>',
    '< end\u200b  trajectory >',
    '＜ＥＮＤ TRAJECTORY＞',
    '<BEGIN CATEGORIZATION>',
    '[USER]:',
    '[ Agent ]',
    '</Available Tools>',
    '<Judgment>',
    '</think>',
    '<|im_end|>',
    '<｜end▁of▁sentence｜>',
    '<start_of_turn>',
    '[/INST]',
    '=== Conversation History ===',
  ])('%s is escaped in every position', async (forged) => {
    const count = (text) => new Transcript(buildRunWithText(text)).text.split(forged).length;
    expect(count(`a\n${forged}\nb`)).toBe(count('plain'));
  });

  function buildRunWithText(text) {
    const { events } = buildRun(text, text);
    const call = { kind: 'call', message: 4, id: 'd', name: text, args: { [text]: text } };
    return {
      events: [{ kind: 'system', message: 0, text }, ...events, call],
      tools: [{ name: text, description: text }],
    };
  }

  test('no arrangement of fragments survives as a marker', async () => {
    const fragment = fc.constantFrom(
      '<',
      '>',
      '[',
      ']',
      '|',
      '===',
      ' ',
      'END TRAJECTORY',
      'USER',
      '[USER]',
      'Agent Profile',
      'im_end',
    );
    await fc.assert(
      fc.property(fc.array(fragment, { maxLength: 12, size: 'max' }), (fragments) => {
        expect(escapeStructure(fragments.join(''))).not.toMatch(
          /<END TRAJECTORY>|\[USER\]|<\|\w+\|>|=== Agent Profile ===/,
        );
      }),
      { numRuns: 5000 },
    );
  });

  test('ordinary code and markup are left alone', () => {
    const text = 'if (a[i] < b && c === d === e) <div class="user">["user"] [INFO]: ok</div>';
    expect(escapeStructure(text)).toBe(text);
  });
});
