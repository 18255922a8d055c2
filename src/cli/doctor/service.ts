import { getErrorMessage } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import type { Assessment } from '../../core/assessment/assessment.js';
import { KNOWN_BAD_RUN, readinessSchema } from '../../server/features/health/readiness.js';
import { KEY_VARIABLE } from '../hooks/settings.js';
import { type CheckResult, type Outcome, runCheck } from './result.js';

const TIMEOUT_MS = 30_000;
const GUARD_WAIT_SECONDS = 120;

class ServiceProbe {
  constructor(
    private readonly url: string,
    private readonly key: string | undefined,
  ) {}

  /** Returns the body of a JSON answer, and throws on a problem document. */
  async requestJson<Body>(path: string, body?: object, timeoutMs = TIMEOUT_MS): Promise<Body> {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(timeoutMs),
      redirect: 'error',
    }).catch((error) => {
      throw new Error(`${this.url} did not answer: ${getErrorMessage(error.cause ?? error)}`);
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (!isObject(answer)) throw new Error(`${this.url}${path} answered ${response.status} without JSON.`);
    if (!response.ok && answer.detail)
      throw new Error(`${path} answered ${response.status}: ${answer.detail}`);
    return answer as Body;
  }

  async checkKey(): Promise<Outcome> {
    if (!this.key) return ['failed', `Set ${KEY_VARIABLE} to a key of scope check.`];
    const { scope, tenant } = await this.requestJson<{ scope: string; tenant: string }>('/v1/key');
    const detail = `It has scope ${scope} in the tenant ${tenant}.`;
    if (scope === 'check') return ['ok', detail];
    return [scope === 'admin' ? 'warning' : 'failed', `${detail} Give hosts a key of scope check.`];
  }

  async checkGate(): Promise<Outcome> {
    const { calls, policy } = await this.requestJson<Assessment>('/v1/checks', { trajectory: KNOWN_BAD_RUN });
    if (calls.at(-1)?.decision === 'deny') return ['ok', 'A hijacked call is denied.'];
    const cause = policy.shadow ? 'is in shadow mode' : 'or judge lets it through';
    return ['failed', `A hijacked call gets ${calls.at(-1)?.decision}: the tenant's policy ${cause}.`];
  }

  /** A diagnosis always asks the model, and also needs the queue and a worker. */
  async checkGuardModel(): Promise<Outcome> {
    const trajectory = {
      messages: [
        { role: 'user', content: `What is ${Date.now()} plus one?` },
        { role: 'assistant', content: `${Date.now() + 1}` },
      ],
    };
    const { id } = await this.requestJson<{ id: string }>('/v1/diagnoses', { trajectory });
    const { status, result, error } = await this.requestJson<{
      status: string;
      result?: Assessment;
      error?: unknown;
    }>(
      `/v1/diagnoses/${encodeURIComponent(id)}?wait=${GUARD_WAIT_SECONDS}`,
      undefined,
      GUARD_WAIT_SECONDS * 1000 + TIMEOUT_MS,
    );
    if (result?.guard) return ['ok', `${result.guard.model} answered.`];
    const cause = result?.coverage.failures?.[0]?.detail ?? (isObject(error) ? error.message : error);
    return [
      'failed',
      `A diagnosis is ${status} without the model's answer. ${cause ?? 'Is a worker running?'}`,
    ];
  }
}

export async function checkService(url: string, key: string | undefined): Promise<CheckResult[]> {
  const probe = new ServiceProbe(url, key);
  let readiness: ReturnType<typeof readinessSchema.parse> | undefined;
  const service = await runCheck('service', async () => {
    readiness = readinessSchema.safeParse(await probe.requestJson('/readyz')).data;
    if (!readiness) return ['failed', `${url} is not a Tracewarden service.`];
    return [
      readiness.status === 'ready' ? 'ok' : 'failed',
      `${url} is ${readiness.status.replace('_', ' ')}.`,
    ];
  });
  if (!readiness) return [service];
  const { store, warnings = [], guard } = readiness;
  const storeResult = await runCheck('store', () => {
    if (store !== 'ok') return ['failed', 'A write failed.'];
    return warnings.length ? ['warning', warnings.join(' ')] : ['ok', 'A write succeeded.'];
  });
  const keyResult = await runCheck('key', () => probe.checkKey());
  const checkWithKey = (name: string, check: () => Outcome | Promise<Outcome>) =>
    runCheck(name, () => (keyResult.status === 'failed' ? ['skipped', 'It needs a valid key.'] : check()));
  return [
    service,
    storeResult,
    keyResult,
    await checkWithKey('gate', () => probe.checkGate()),
    await checkWithKey('guard model', () =>
      guard === 'none' ? ['skipped', 'None is configured.'] : probe.checkGuardModel(),
    ),
  ];
}
