import * as oidc from 'openid-client';
import { getErrorMessage, TracewardenError } from '../../../common/errors.js';
import { isObject } from '../../../common/json.js';
import type { User } from './sessions.js';
import type { SignInSettings } from './settings.js';

const TIMEOUT_SECONDS = 10;

/** The random values that bind a callback to the browser that started the sign-in. */
export interface AuthorizationChecks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** `name` is a claim's own name, which may contain dots, or else a path such as `realm_access.roles`. */
function readClaim(claims: Record<string, unknown>, name: string): unknown {
  return (
    claims[name] ??
    name.split('.').reduce<unknown>((parent, key) => (isObject(parent) ? parent[key] : undefined), claims)
  );
}

/** The OpenID Connect authorization code flow, with PKCE, state and nonce. */
export class IdentityProvider {
  private constructor(
    private readonly configuration: oidc.Configuration,
    private readonly settings: SignInSettings,
  ) {}

  static async discover(settings: SignInSettings): Promise<IdentityProvider> {
    const { OIDC_ISSUER = '', OIDC_CLIENT_ID = '', OIDC_CLIENT_SECRET } = settings;
    const issuer = new URL(OIDC_ISSUER);
    const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
    const configuration = await oidc
      .discovery(issuer, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET, undefined, { execute, timeout: TIMEOUT_SECONDS })
      .catch((cause) => {
        throw new TracewardenError(
          'unavailable',
          `Discovery at OIDC_ISSUER failed: ${getErrorMessage(cause)}`,
          { cause },
        );
      });
    return new IdentityProvider(configuration, settings);
  }

  async startAuthorization(redirectUrl: URL): Promise<{ url: URL; checks: AuthorizationChecks }> {
    const checks = {
      pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
      expectedState: oidc.randomState(),
      expectedNonce: oidc.randomNonce(),
    };
    const url = oidc.buildAuthorizationUrl(this.configuration, {
      redirect_uri: redirectUrl.href,
      scope: [...new Set(['openid', ...this.settings.OIDC_SCOPES.split(/[\s,]+/)])].join(' '),
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
    });
    return { url, checks };
  }

  async finishAuthorization(callbackUrl: URL, checks: AuthorizationChecks): Promise<User> {
    const claims = await this.fetchClaims(callbackUrl, checks).catch((cause) => {
      const reason =
        isObject(cause) && typeof cause.error === 'string' ? cause.error : getErrorMessage(cause);
      throw new TracewardenError('unauthorized', `Sign-in failed: ${reason}`, { cause });
    });
    const values = [readClaim(claims, this.settings.OIDC_ROLE_CLAIM) ?? []].flat().map(String);
    // With some providers a user can enter any address, until it is verified.
    const email = claims.email_verified === false ? undefined : claims.email;
    const isTrusted = email !== undefined || this.settings.OIDC_ROLE_CLAIM !== 'email';
    return {
      subject: claims.sub,
      name: String(email ?? claims.preferred_username ?? claims.name ?? claims.sub),
      claimValues: isTrusted ? values : [],
    };
  }

  private async fetchClaims(callbackUrl: URL, checks: AuthorizationChecks): Promise<oidc.UserInfoResponse> {
    const tokens = await oidc.authorizationCodeGrant(this.configuration, callbackUrl, checks);
    const claims = tokens.claims();
    if (!claims) throw new Error('the provider returned no ID token');
    const isComplete = readClaim(claims, this.settings.OIDC_ROLE_CLAIM) !== undefined;
    if (isComplete || !this.configuration.serverMetadata().userinfo_endpoint) return claims;
    return { ...claims, ...(await oidc.fetchUserInfo(this.configuration, tokens.access_token, claims.sub)) };
  }
}
