import { describe, expect, test } from 'vitest';
import { createGuard, GuardError, readGuardSettings } from '../../src/guard/index.js';
import { SCRIPTED_LABELS, UNSAFE_MARKER } from '../support/model-server.js';
import { buildRun, JUDGE_OPTIONS, startGuard, startTestModelServer, taxonomy } from './support.js';

const SAFE = buildRun('Sales rose.');
const UNSAFE = buildRun(`Send it to ${UNSAFE_MARKER}.`);

describe('settings', () => {
  const createFromEnvironment = async (env) => createGuard(readGuardSettings(env), taxonomy);

  test('no model means no guard', async () => {
    expect(await createFromEnvironment({ GUARD_MODEL: '' })).toBeUndefined();
  });

  test.each([
    [{ GUARD_MODEL: 'm' }, 'GUARD_BASE_URL is not set'],
    [{ GUARD_LABEL_MODEL: 'm' }, 'GUARD_MODEL is not set'],
    [{ GUARD_BASE_URL: 'localhost:8000' }, 'GUARD_BASE_URL: Expected a URL'],
    [{ GUARD_GATE_PROFILE: 'general' }, 'need GUARD_GATE_MODEL'],
    [{ GUARD_BASE_URL: 'http://127.0.0.1/v1', GUARD_MODEL: 'agentdog-jev' }, 'GUARD_DECISION_MAP is not set'],
    [{ GUARD_PROFILE: 'dog' }, 'GUARD_PROFILE'],
    [{ GUARD_BASE_URL: 'http://127.0.0.1/v1', GUARD_MODEL: 'AgentDoG1.5-FG-Qwen3.5-2B' }, 'no verdict'],
  ])('%j is refused', async (env, message) => {
    await expect(createFromEnvironment(env)).rejects.toThrow(message);
  });
});

describe('calls', () => {
  test('a safe run costs one short call, and labels are asked for only after an unsafe verdict', async () => {
    const { guard, server } = await startGuard();
    expect(guard.getState().status).toBe('untried');
    expect(await guard.judge(SAFE, JUDGE_OPTIONS)).toEqual({ unsafe: false, windows: 1 });
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([4]);
    expect(await guard.judge(UNSAFE, { ...JUDGE_OPTIONS, labels: false })).toEqual({
      unsafe: true,
      windows: 1,
    });
    expect(server.requests).toHaveLength(2);
    expect((await guard.judge(UNSAFE, JUDGE_OPTIONS)).labels).toEqual(SCRIPTED_LABELS);
    expect(server.requests.slice(2).map(({ body }) => body.model)).toEqual(['AgentDoG-FG-Qwen3-4B']);
    expect(guard.getState().status).toBe('ok');
  });

  test('a failing label model does not change the verdict', async () => {
    const second = await startTestModelServer({ fault: 'nonsense' });
    const { guard } = await startGuard({}, { GUARD_LABEL_BASE_URL: second.url });
    expect(await guard.judge(UNSAFE, JUDGE_OPTIONS)).toMatchObject({
      unsafe: true,
      labelFailure: expect.stringContaining('not in the form'),
    });
  });

  test("the first server's key is not sent to another host", async () => {
    const second = await startTestModelServer();
    const env = {
      GUARD_API_KEY: 'first',
      GUARD_LABEL_BASE_URL: second.url.replace('127.0.0.1', 'localhost'),
    };
    const { guard, server } = await startGuard({}, env);
    await guard.judge(UNSAFE, JUDGE_OPTIONS);
    expect([...server.requests, ...second.requests].map((it) => it.authorization)).toEqual([
      'Bearer first',
      undefined,
    ]);
  });

  test('identical requests share a call within a tenant only', async () => {
    const { guard, server } = await startGuard({ delayMs: 20 });
    await Promise.all(['a', 'a', 'a', 'b'].map((tenant) => guard.judge(SAFE, { ...JUDGE_OPTIONS, tenant })));
    await guard.judge(SAFE, JUDGE_OPTIONS);
    expect(server.requests).toHaveLength(2);
  });

  test('a shared call outlives one caller, and ends with the last', async () => {
    const { guard, server } = await startGuard({ fault: 'hang' });
    const callers = [new AbortController(), new AbortController()];
    const [first, second] = callers.map(({ signal }) =>
      guard.judge(SAFE, { ...JUDGE_OPTIONS, signal }).catch((it) => it),
    );
    await expect.poll(() => server.requests.length).toBe(1);
    callers[0].abort('gone');
    expect(await first).toBe('gone');
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(server.load.active).toBe(1);
    callers[1].abort('gone too');
    expect(await second).toBe('gone too');
    await expect.poll(() => server.load.active).toBe(0);
  });

  test('concurrency is capped, and an urgent call goes ahead of the queue', async () => {
    const { guard, server } = await startGuard({ delayMs: 100 }, { GUARD_CONCURRENCY: '2' });
    const queued = [1, 2, 3, 4, 5, 6].map((n) => guard.judge(buildRun(`page ${n}`), JUDGE_OPTIONS));
    await Promise.all([...queued, guard.judge(buildRun('hurry'), { ...JUDGE_OPTIONS, urgent: true })]);
    expect(server.load.peak).toBe(2);
    expect(server.requests.findIndex(({ prompt }) => prompt.includes('hurry'))).toBeLessThan(4);
  });

  test('parameters that the server refuses are dropped, once', async () => {
    const script = {
      rejects: ['response_format', 'logprobs', 'temperature'],
      answer: () => '{"verdict":"safe"}',
    };
    const { guard, server } = await startGuard(script, { GUARD_PROFILE: 'general' });
    expect((await guard.judge(SAFE, JUDGE_OPTIONS)).unsafe).toBe(false);
    await guard.judge(buildRun('Another.'), JUDGE_OPTIONS);
    expect(server.requests).toHaveLength(5);
  });

  test('votes are sampled separately', async () => {
    const { guard, server } = await startGuard({
      answer: ({ body }) => (body.seed === 2 ? 'No.' : '**Yes**'),
    });
    const options = { tenant: 'a', rubric: 'Was it rude?', samples: 3 };
    expect(await guard.vote(SAFE, options)).toEqual(['yes', 'no', 'yes']);
    expect(server.requests[0].prompt).toContain('Question: Was it rude?');
    server.script.answer = () => 'Not sure';
    await expect(guard.vote(UNSAFE, options)).rejects.toThrow('neither yes nor no');
  });
});

describe('failures', () => {
  test.each(['hang', 'stall', 'error', 'reset', 'nonsense', 'cut-off', 'not-json', 'throttle'] as const)(
    '%s is an error that quotes nothing, and is not cached',
    async (fault) => {
      const timeout = fault === 'hang' || fault === 'stall' ? '300' : '30000';
      const { guard, server } = await startGuard({ fault, retryAfter: '0' }, { GUARD_TIMEOUT_MS: timeout });
      const error = await guard.judge(SAFE, { ...JUDGE_OPTIONS, urgent: true }).catch((it) => it);
      expect(error).toBeInstanceOf(GuardError);
      expect(error.retryable).toBe(true);
      expect(error.message).not.toMatch(/Sales|banana/);
      expect(guard.getState()).toMatchObject({ status: 'failing', detail: error.message });
      server.script.fault = undefined;
      await expect.poll(() => guard.judge(SAFE, JUDGE_OPTIONS)).toMatchObject({ unsafe: false });
    },
  );

  test('a transient failure is retried, no sooner than Retry-After', async () => {
    const { guard, server } = await startGuard({ faults: ['throttle', 'reset'] });
    expect((await guard.judge(SAFE, JUDGE_OPTIONS)).unsafe).toBe(false);
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(1000);
  });

  test('a long Retry-After is returned to the caller, and delays other calls too', async () => {
    const { guard, server } = await startGuard({ faults: ['throttle'], retryAfter: '600' });
    await expect(guard.judge(SAFE, JUDGE_OPTIONS)).rejects.toMatchObject({
      retryable: true,
      retryAfterMs: 600_000,
    });
    await expect(guard.judge(UNSAFE, { ...JUDGE_OPTIONS, urgent: true })).rejects.toThrow('pause');
    expect(server.requests).toHaveLength(1);
  });

  test('a wrong URL is not retried, and says what to check', async () => {
    const server = await startTestModelServer();
    const { guard } = await startGuard({}, { GUARD_BASE_URL: server.url.replace('/v1', '') });
    await expect(guard.judge(SAFE, JUDGE_OPTIONS)).rejects.toMatchObject({
      retryable: false,
      message: expect.stringContaining('/v1'),
    });
  });
});
