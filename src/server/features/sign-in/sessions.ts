import { hash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { TracewardenError } from '../../../common/errors.js';
import type { Config } from '../../config.js';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import { DEFAULT_RATE_LIMIT, type Principal } from '../keys/principal.js';
import { SYSTEM_TENANT } from '../tenants/service.js';
import { ROLES } from './settings.js';

const CSRF_HEADER = 'x-requested-with';

export interface User {
  subject: string;
  name: string;
  /** The values of `OIDC_ROLE_CLAIM`. They are mapped on each request, so a change of `OIDC_ROLES` applies at once. */
  claimValues: string[];
}

interface SessionRequest {
  method: string;
  headers: IncomingHttpHeaders;
}

/** A cookie that scripts cannot read. Over HTTPS its `__Host-` prefix keeps sibling subdomains from setting it. */
export class HttpOnlyCookie {
  constructor(
    private readonly baseName: string,
    private readonly sameSite: 'lax' | 'strict',
    private readonly config: Pick<Config, 'PUBLIC_URL'>,
  ) {}

  read({ headers }: SessionRequest): string | undefined {
    return parseCookie(headers.cookie ?? '')[this.name];
  }

  /** The value of a `Set-Cookie` header. The defaults delete the cookie. */
  serialize(value = '', maxAge = 0): string {
    const { sameSite, isSecure: secure } = this;
    return stringifySetCookie({
      name: this.name,
      value,
      httpOnly: true,
      path: '/',
      sameSite,
      secure,
      maxAge,
    });
  }

  private get isSecure(): boolean {
    return /^https:/i.test(this.config.PUBLIC_URL ?? '');
  }

  private get name(): string {
    return this.isSecure ? `__Host-${this.baseName}` : this.baseName;
  }
}

/** Console sessions, stored under the SHA-256 digest of the cookie's token. */
export class Sessions {
  private readonly records: Collection<User & { issuer: string | undefined }>;
  private readonly cookie: HttpOnlyCookie;

  constructor(
    private readonly store: Store,
    private readonly config: Config,
  ) {
    this.records = new Collection(store, 'session');
    this.cookie = new HttpOnlyCookie('tracewarden_session', 'strict', config);
  }

  /** Throws `forbidden` if `OIDC_ROLES` gives the user no role. */
  async create(user: User): Promise<{ principal: Principal; setCookie: string }> {
    const { OIDC_ISSUER: issuer, OIDC_ROLE_CLAIM, OIDC_SESSION_SECONDS } = this.config;
    const principal = this.toPrincipal(user);
    if (!principal) {
      const message = `No value of the claim ${OIDC_ROLE_CLAIM} of ${user.name} has a role in OIDC_ROLES.`;
      throw new TracewardenError('forbidden', message);
    }
    const token = randomBytes(32).toString('base64url');
    const options = { ttlMs: OIDC_SESSION_SECONDS * 1000 };
    const write = this.records.put(
      SYSTEM_TENANT,
      hash('sha256', token),
      undefined,
      { ...user, issuer },
      options,
    );
    await this.store.commit({ writes: [write] });
    return { principal, setCookie: this.cookie.serialize(token, OIDC_SESSION_SECONDS) };
  }

  /** Returns undefined if the request has no valid session. */
  async authenticate(request: SessionRequest): Promise<Principal | undefined> {
    const id = this.readSessionId(request);
    const session = id && (await this.records.get(SYSTEM_TENANT, id))?.value;
    return session && session.issuer === this.config.OIDC_ISSUER ? this.toPrincipal(session) : undefined;
  }

  /** Returns the `Set-Cookie` header that deletes the cookie, if the request had one. */
  async destroy(request: SessionRequest): Promise<string | undefined> {
    const id = this.readSessionId(request);
    if (!id) return undefined;
    await this.store.commit({ writes: [this.records.removal(SYSTEM_TENANT, id)], durable: true });
    return this.cookie.serialize();
  }

  private readSessionId(request: SessionRequest): string | undefined {
    const token = this.config.OIDC_ISSUER && this.cookie.read(request);
    if (!token) return undefined;
    // SameSite does not separate ports or subdomains. Another origin cannot add a header, since CORS is not served.
    if (request.method !== 'GET' && request.method !== 'HEAD' && !request.headers[CSRF_HEADER]) {
      const message = `A ${request.method} request with a session cookie needs the header ${CSRF_HEADER}.`;
      throw new TracewardenError('forbidden', message, { field: CSRF_HEADER });
    }
    return hash('sha256', token);
  }

  private toPrincipal({ subject, name, claimValues }: User): Principal | undefined {
    const { OIDC_ROLES = [], OIDC_TENANT: tenant, RATE_LIMIT: rate = DEFAULT_RATE_LIMIT } = this.config;
    const mappings = OIDC_ROLES.filter(({ claimValue }) => claimValues.includes(claimValue));
    const scope = ROLES.find((role) => mappings.some((mapping) => mapping.role === role));
    return scope && { id: `oidc:${subject}`, name, tenant, scope, rate };
  }
}
