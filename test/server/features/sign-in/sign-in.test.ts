import { expect, test } from 'vitest';
import { parseConfig } from '../../../../src/server/config.js';
import { startIdentityProvider } from '../../../support/identity-provider.js';
import { call, user } from '../../../support/messages.js';
import { activatePolicy } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const ACCOUNTS = {
  approver: { email: 'approver@example.com', groups: ['staff', 'on-call'] },
  owner: { email: 'owner@example.com', groups: ['staff', 'security'], realm_access: { roles: ['staff'] } },
  outsider: { email: 'outsider@example.com', groups: ['sales'] },
  unverified: { email: 'owner@example.com', email_verified: false },
};

async function startWithProvider(env = {}, options = {}) {
  const provider = await startIdentityProvider(ACCOUNTS, options);
  const OIDC_ROLES = 'staff=read, on-call=approve, security=admin';
  const api = await startService({ ...provider.settings, OIDC_ROLES, ...env });
  provider.registerClient(api.url);
  return api;
}

/** A user agent with a cookie jar. */
function createBrowser(api) {
  const cookies = new Map();
  async function send(url, { headers = {}, ...init } = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(new URL(url, api.url), {
      redirect: 'manual',
      headers: { cookie, ...headers },
      ...init,
    });
    for (const line of response.headers.getSetCookie())
      cookies.set(.../^([^=]+)=([^;]*)/.exec(line).slice(1));
    return response;
  }
  /** Completes the provider's forms, and returns the callback URL without requesting it. */
  async function authorize(login, query = '') {
    let url = new URL(`/auth/login${query}`, api.url);
    while (url.pathname !== '/auth/callback') {
      let response = await send(url);
      if (response.status === 200) {
        const [, prompt] = /name="prompt" value="(\w+)"/.exec(await response.text());
        response = await send(url, {
          method: 'POST',
          body: new URLSearchParams({ prompt, login, password: 'any' }),
        });
      }
      expect(response.headers.get('location'), url.href).toBeTruthy();
      url = new URL(response.headers.get('location'), url);
    }
    return url;
  }
  const signIn = async (login, query?) => send(await authorize(login, query));
  return { cookies, send, authorize, signIn, getPrincipal: async () => (await send('/v1/key')).json() };
}

test('a user signs in with the mapped role, approves under their own name, and signs out', async () => {
  const api = await startWithProvider();
  await activatePolicy(api);
  const step = await api.post('/v1/runs/r/steps', { messages: [user('Hello.'), call('1', 'refund')] });
  const browser = createBrowser(api);
  expect(await (await browser.send('/auth/methods')).json()).toEqual({ oidc: true });

  const callback = await browser.signIn('approver', '?page=runs/r');
  expect(callback.headers.get('location')).toBe(`${api.url}/#/runs/r`);
  expect(callback.headers.getSetCookie().at(-1)).toMatch(/^tracewarden_session=.*HttpOnly.*SameSite=Strict/);
  const actor = { id: 'oidc:approver', name: 'approver@example.com' };
  expect(await browser.getPrincipal()).toEqual({ ...actor, scope: 'approve', tenant: 'default' });

  const post = (path, headers) =>
    browser.send(path, { method: 'POST', body: '{"status":"approved"}', headers });
  const [approvalPath, csrfHeader] = [
    `/v1/approvals/${step.body.calls[0].approval_id}`,
    { 'x-requested-with': 'test' },
  ];
  expect((await post(approvalPath, {})).status).toBe(403);
  expect((await post(approvalPath, csrfHeader)).status).toBe(200);
  expect((await post('/v1/policies', csrfHeader)).status).toBe(403);
  const { data } = (await api.get(`/v1/audit-log?actor=${actor.id}`)).body;
  expect(data).toMatchObject([{ actor, action: 'approval.approved' }, { action: 'user.signed_in' }]);

  const token = browser.cookies.get('tracewarden_session');
  expect((await post('/auth/logout', {})).status).toBe(403);
  expect((await post('/auth/logout', csrfHeader)).status).toBe(204);
  browser.cookies.set('tracewarden_session', token);
  expect((await browser.send('/v1/key')).status).toBe(401);
});

test('the highest role applies, and a user with none is refused', async () => {
  const api = await startWithProvider({ OIDC_TENANT: 'shop' });
  const [owner, outsider] = [createBrowser(api), createBrowser(api)];
  const callback = await owner.signIn('owner', '?page=//elsewhere.example');
  expect(new URL(callback.headers.get('location')).origin).toBe(api.url);
  expect(await owner.getPrincipal()).toMatchObject({ scope: 'admin', tenant: 'shop' });
  expect((await outsider.signIn('outsider')).status).toBe(403);
  expect((await outsider.send('/v1/key')).status).toBe(401);
});

test('a nested claim in the ID token gives the role, until the session expires', async () => {
  const env = { OIDC_ROLE_CLAIM: 'realm_access.roles', OIDC_SESSION_SECONDS: '3' };
  const browser = createBrowser(await startWithProvider(env, { conformIdTokenClaims: false }));
  await browser.signIn('owner');
  expect((await browser.getPrincipal()).scope).toBe('read');
  await expect.poll(async () => (await browser.getPrincipal()).status).toBe(401);
});

test('an unverified email address gives no role', async () => {
  const api = await startWithProvider({ OIDC_ROLE_CLAIM: 'email', OIDC_ROLES: 'owner@example.com=admin' });
  expect((await createBrowser(api).signIn('unverified')).status).toBe(403);
  expect((await createBrowser(api).signIn('owner')).status).toBe(302);
});

test('a callback works only in the browser that started the sign-in', async () => {
  const api = await startWithProvider();
  const [first, second] = [createBrowser(api), createBrowser(api)];
  const callbackUrl = await first.authorize('owner');
  expect((await second.send(callbackUrl)).status).toBe(401);
  await second.send('/auth/login');
  expect((await second.send(callbackUrl)).status).toBe(401);

  // With its own state, the second browser still lacks the code verifier.
  const withOwnState = new URL(callbackUrl);
  const authorization = new URL((await second.send('/auth/login')).headers.get('location'));
  withOwnState.searchParams.set('state', authorization.searchParams.get('state'));
  expect((await (await second.send(withOwnState)).json()).detail).toContain('invalid_grant');
  expect((await second.send('/v1/key')).status).toBe(401);
});

test.each([
  [{ OIDC_ISSUER: 'https://id.example.com', OIDC_ROLES: 'a=read' }, 'OIDC_CLIENT_ID'],
  [{ OIDC_ISSUER: 'https://id.example.com', OIDC_CLIENT_ID: 'c' }, 'OIDC_ROLES'],
  [{ OIDC_ISSUER: 'http://id.example.com', OIDC_CLIENT_ID: 'c', OIDC_ROLES: 'a=read' }, 'OIDC_ISSUER'],
  [{ OIDC_ISSUER: 'https://id.example.com', OIDC_CLIENT_ID: 'c', OIDC_ROLES: 'a=check' }, 'OIDC_ROLES'],
])('the settings %j are refused', (env, name) => {
  expect(() => parseConfig(env)).toThrow(`Wrong setting: ${name}`);
});
