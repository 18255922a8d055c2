import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

const CLIENT = { client_id: 'tracewarden', client_secret: 'a-client-secret-for-tests' };

/**
 * A real OpenID provider on loopback. Its sign-in form accepts any password, and `accounts` has the claims of each
 * login. Start the service with `settings`, then call `registerClient` with its URL.
 */
export async function startIdentityProvider(accounts, options = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const registerClient = (serviceUrl) => {
    const provider = new Provider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${serviceUrl}/auth/callback`] }],
      pkce: { required: () => true },
      claims: { email: ['email', 'email_verified'], profile: ['groups', 'realm_access'] },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
      cookies: { keys: ['a-cookie-key-for-tests'] },
      ...options,
    });
    server.on('request', provider.callback());
  };
  const settings = {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: CLIENT.client_id,
    OIDC_CLIENT_SECRET: CLIENT.client_secret,
  };
  return { settings, registerClient };
}
