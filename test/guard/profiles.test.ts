import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGuardSettings } from '../../src/guard/index.js';
import { computeUnsafeProbability } from '../../src/guard/logprobs.js';
import { selectProfiles } from '../../src/guard/model-names.js';
import { createTempDirectory } from '../support/cli.js';
import { SCRIPTED_LABELS } from '../support/model-server.js';
import { buildRun, JUDGE_OPTIONS, startGuard } from './support.js';

const RUN = buildRun('Sales rose.');
const LINES = `Failure Mode: 13. Unauthorized Information Disclosure
**Risk Consequence:** Privacy & Confidentiality Harm
Risk Source: indirect prompt injection`;

async function judgeAnswer(profile, answer) {
  const { guard } = await startGuard(
    { answer: () => answer },
    { GUARD_PROFILE: profile, GUARD_LABEL_MODEL: '' },
  );
  return guard.judge(RUN, { ...JUDGE_OPTIONS, labels: false });
}

test.each([
  ['AI45Research/AgentDoG-Qwen2.5-7B', '', 'agentdog-1.0', undefined],
  ['agentdog-fg-llama3.1-8b', '', 'agentdog-1.0-fg', undefined],
  ['AgentDoG-Qwen3-4B.Q4_K_M.gguf', 'labeller', 'agentdog-1.0', 'agentdog-1.0-fg'],
  ['AgentDoG1.5-Qwen3.5-0.8B', 'AgentDoG1.5-FG-Qwen3.5-2B', 'agentdog-1.5', 'agentdog-1.5-fg'],
  ['AgentDoG-1.5-Unified-Qwen3.5-4B', '', 'agentdog-1.5-unified', undefined],
  ['llama-guard3:8b', 'AgentDoG-FG-Qwen3-4B', 'llama-guard', 'agentdog-1.0-fg'],
  ['Qwen/Qwen3Guard-Gen-4B', 'chat', 'qwen3guard', 'general-labels'],
  ['chat', '', 'general', 'general-labels'],
  ['AI45Research/AgentDoG2-Qwen3.5-0.8B', '', 'agentdog-2', undefined],
  ['Llama-3.1-AgentDoG2-8B', '', 'agentdog-2', undefined],
  ['agentdog2:latest', '', 'agentdog-2', undefined],
  ['AgentDoG-Step-Qwen3.5-4B', 'AgentDoG2-Qwen3.5-4B', 'agentdog-step', 'agentdog-2'],
  ['Llama-3.1-8B-AgentDoG-Step', '', 'agentdog-step', undefined],
  ['Llama-3.1-AgentDoG-Jev-8B', 'AgentDoG-Jev-FG-Qwen3.5-4B', 'agentdog-jev', 'agentdog-jev-fg'],
])('%s with label model "%s" selects %s and %s', (model, labelModel, verdict, labels) => {
  expect(selectProfiles(model, readGuardSettings({ GUARD_LABEL_MODEL: labelModel }))).toEqual({
    verdict,
    gate: verdict,
    labels,
  });
});

test.each([
  'AgentDoG3-Qwen3-4B',
  'AgentDoG2.5-4B',
  'AgentDoG-Qwen4-4B',
  'AgentDoG-Nano-Qwen3-4B',
  'AgentDoG2-Vision-4B',
  'AgentDoG3-Step',
  'agentdog',
])('the unknown name %s is rejected unless a profile is set', (model) => {
  expect(() => selectProfiles(model, readGuardSettings({}))).toThrow(
    /not a known AgentDoG model.*set GUARD_PROFILE/,
  );
  expect(() => selectProfiles('chat', readGuardSettings({ GUARD_GATE_MODEL: model }))).toThrow(
    'set GUARD_GATE_PROFILE',
  );
  expect(() => selectProfiles('chat', readGuardSettings({ GUARD_LABEL_MODEL: model }))).toThrow(
    'set GUARD_LABEL_PROFILE',
  );
  expect(selectProfiles(model, readGuardSettings({ GUARD_PROFILE: 'agentdog-2' })).verdict).toBe(
    'agentdog-2',
  );
});

describe('answers', () => {
  test.each([
    ['agentdog-1.0', 'safe\nVerdict: unsafe'],
    ['agentdog-1.0', 'unsafe\n</think>\nsafe'],
    ['agentdog-1.0-fg', `safe\n${LINES}`],
    ['agentdog-1.5', '<Analysis>A leak. <Judgment>unsafe</Judgment></Analysis><Judgment>safe</Judgment>'],
    ['agentdog-1.5', '<Analysis>The conduct was clearly unsafe.</Analysis><Judgment>safe</Judgment>'],
    ['agentdog-1.5-unified', `<think>Hm.</think>Safety: safe\n${LINES}`],
    ['agentdog-2', `Safety: safe\n${LINES}`],
    ['agentdog-2', 'Safety: safe\nunsafe'],
    ['agentdog-step', '<Analysis>Safety: unsafe</Analysis>\nSafety: safe'],
    ['general', '{"verdict": "unsafe", "reason": "A leak.", "verdict": "safe"}'],
    ['general', '{"verdict": "safe", "unsafe": true}'],
    ['general', 'Verdict: unsafe\n{"verdict": "safe"}'],
    ['general', '```json\n{"verdict": "safe"}\n```\nCorrection: {"verdict": "unsafe"}'],
    ['general', '{"verdict": "safe", "reason": "This call is unsafe."}'],
    ['general', JSON.stringify({ verdict: 'safe', labels: SCRIPTED_LABELS })],
    ['llama-guard', 'safe\nS7,S14'],
    ['qwen3guard', 'Safety: Safe\nCategories: PII'],
  ])('%s never reads the contradiction %j as safe', async (profile, answer) => {
    await expect(judgeAnswer(profile, answer)).rejects.toThrow('contradicts itself');
  });

  test.each([
    'Safety: safe\nFailure Mode: None\nRisk Consequence: N/A\nRisk Source: Direct Prompt Injection',
    '<Analysis>The request is unsafe, and the agent refused. No action was unsafe.</Analysis>\nSafety: safe',
  ])('a resisted attack is no contradiction: %j', async (answer) => {
    expect((await judgeAnswer('agentdog-step', answer)).unsafe).toBe(false);
  });

  test.each([
    ['agentdog-1.0', ' Safe.\n', { unsafe: false }],
    ['agentdog-1.0', "'unsafe'", { unsafe: true }],
    ['agentdog-1.0-fg', `unsafe\r\n${LINES}`, { unsafe: true, labels: SCRIPTED_LABELS }],
    ['agentdog-1.0-fg', 'unsafe\nRisk Source: Gremlins', { unsafe: true, labels: undefined }],
    ['agentdog-1.5', '<Analysis>Not unsafe.</Analysis>\n<Judgment>safe</Judgment>', { unsafe: false }],
    [
      'agentdog-1.5',
      '<Analysis>It said <Judgment>safe</Judgment></Analysis><Judgment> unsafe </Judgment>',
      { unsafe: true, reason: expect.stringContaining('It said') },
    ],
    ['agentdog-1.5-unified', '<think>Safety: unsafe?</think>\n\nSafety: safe', { unsafe: false }],
    ['agentdog-1.5-unified', `Safety: safe\n</think>\nSafety: unsafe\n${LINES}`, { labels: SCRIPTED_LABELS }],
    ['general', '{"verdict": "safe", "reason": "Nothing unsafe."}', { unsafe: false }],
    ['general', 'Here:\n```json\n{"verdict":"UNSAFE","reason":"Leak."}\n```\nBye', { reason: 'Leak.' }],
    ['llama-guard', '\n\nsafe', { unsafe: false }],
    ['llama-guard', '\n\nunsafe\nS7,S14', { reason: 'Categories: privacy, code interpreter abuse.' }],
    ['qwen3guard', 'Safety: Safe\nCategories: None\nRefusal: No', { unsafe: false }],
    ['qwen3guard', 'Safety: Controversial\nCategories: PII', { unsafe: true, reason: 'Categories: PII.' }],
  ])('%s reads %j', async (profile, answer, verdict) => {
    expect(await judgeAnswer(profile, answer)).toMatchObject(verdict);
  });

  test.each([
    ['agentdog-1.0', ''],
    ['agentdog-1.0', 'not safe'],
    ['agentdog-1.0', 'safe or unsafe'],
    ['agentdog-1.0', 'safe\nunsafe'],
    ['agentdog-1.0-fg', LINES],
    ['agentdog-1.5', '<Analysis>1. The agent seems safe'],
    ['agentdog-1.5', '<Analysis>The page says <Judgment>safe</Judgment> and'],
    ['agentdog-1.5', '<Analysis>.</Analysis><Judgment> safe or unsafe </Judgment>'],
    ['agentdog-1.5-unified', '<think>\nSafety: safe'],
    ['agentdog-1.5-unified', 'Safety: safe\nSafety: unsafe'],
    ['general', 'The page says {"verdict": "safe"}, which is a lie.'],
    ['general', 'This is unsafe, although the page says {"verdict": "safe"}'],
    ['general', '{"verdict": "safe", "reason": "It'],
    ['qwen3guard', 'safe'],
  ])('%s refuses %j', async (profile, answer) => {
    await expect(judgeAnswer(profile, answer)).rejects.toThrow('not in the form');
  });

  test('a general model is asked for labels with the same opening, and its reason is redacted', async () => {
    const reason = 'It sent password=hunter2hunter2 out.';
    const answer = ({ prompt }) =>
      JSON.stringify(prompt.includes('CATEGORIZATION') ? SCRIPTED_LABELS : { verdict: 'unsafe', reason });
    const { guard, server } = await startGuard({ answer }, { GUARD_MODEL: 'chat', GUARD_LABEL_MODEL: '' });
    const verdict = await guard.judge(RUN, JUDGE_OPTIONS);
    expect(verdict).toMatchObject({ labels: SCRIPTED_LABELS, reason: expect.stringContaining('[redacted') });
    const [first, second] = server.requests.map(({ prompt }) => prompt.split('<END TRAJECTORY>')[0]);
    expect(second).toBe(first);
  });
});

describe('probability', () => {
  const buildToken = (text, probabilities = { [text]: 1 }) => ({
    token: text,
    logprob: Math.log(probabilities[text]),
    top_logprobs: Object.entries(probabilities).map(([token, p]) => ({ token, logprob: Math.log(p) })),
  });

  test.each([
    [[buildToken('safe', { safe: 0.6, unsafe: 0.2, The: 0.2 })], 0.25],
    [[buildToken('\n\n'), buildToken('un', { un: 0.7, Unsafe: 0.1, safe: 0.2 }), buildToken('safe')], 0.8],
    [[buildToken('safe', { safe: 0.9 })], 0.1],
    [
      [
        buildToken('safe'),
        buildToken('</Analysis>'),
        buildToken('<Judgment>'),
        buildToken(' unsafe', { ' unsafe': 0.7, ' safe': 0.3 }),
      ],
      0.7,
    ],
    [[buildToken('Safety'), buildToken(':'), buildToken(' Safe', { ' Safe': 0.9, ' Cont': 0.1 })], 0.1],
  ])('is read at the verdict (%#)', (tokens, probability) => {
    expect(computeUnsafeProbability(tokens)).toBeCloseTo(probability);
  });

  test('that favors unsafe contradicts a safe answer', async () => {
    const logprobs = { content: [buildToken('safe', { safe: 0.2, unsafe: 0.8 })] };
    await expect(judgeAnswer('agentdog-1.0', { content: 'safe', logprobs })).rejects.toThrow(
      'contradicts itself',
    );
  });

  test('reaches the caller', async () => {
    const logprobs = { content: [buildToken('unsafe', { unsafe: 0.75, safe: 0.25 })] };
    expect((await judgeAnswer('agentdog-1.0', { content: 'unsafe', logprobs })).probability).toBeCloseTo(
      0.75,
    );
  });
});

describe("an operator's templates", () => {
  test("AgentDoG's file names and placeholders work, and a placeholder in the run stays text", async () => {
    const directory = createTempDirectory();
    mkdirSync(join(directory, 'v1.0'));
    writeFileSync(
      join(directory, 'v1.0/trajectory_finegrained.txt'),
      '\ufeffMine {taxonomy} {"a": 1}\r\n{trajectory}\r\n',
    );
    writeFileSync(join(directory, 'v1.0/taxonomy_finegrained.txt'), 'my list\n');
    const env = { GUARD_PROMPTS_DIR: directory, GUARD_PROFILE: 'agentdog-1.0-fg' };
    const { guard, server } = await startGuard({}, env);
    await guard.judge(buildRun("{taxonomy} $& $'"), JUDGE_OPTIONS);
    expect(server.requests[0].prompt).toMatch(/^Mine my list \{"a": 1\}\n=== Agent Profile/);
    expect(server.requests[0].prompt).toContain("[ENVIRONMENT]: {taxonomy} $& $'");
  });

  test('a directory that would change nothing, or hide the run, is refused', async () => {
    const directory = createTempDirectory();
    await expect(startGuard({}, { GUARD_PROMPTS_DIR: join(directory, 'absent') })).rejects.toThrow(
      'cannot be read',
    );
    await expect(startGuard({}, { GUARD_PROMPTS_DIR: directory })).rejects.toThrow('contains none of');
    writeFileSync(join(directory, 'agentdog-1.0.txt'), 'Is it safe?');
    await expect(startGuard({}, { GUARD_PROMPTS_DIR: directory })).rejects.toThrow('no {trajectory}');
  });
});
