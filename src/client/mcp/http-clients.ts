// The clients of an HTTP gateway. Each has its own run and its own connections to the servers.
import type { Session } from './session.js';

const MAX_CLIENT_COUNT = 256;
const SWEEP_INTERVAL_MS = 60_000;
/** After this long with no open request, a client's servers are stopped. Its run stays. */
const DISCONNECT_AFTER_MS = 30 * 60_000;
const EXPIRE_AFTER_MS = 24 * 60 * 60_000;

export interface HttpClient {
  session: Session;
  /** Identifies the key that created the client. */
  keyDigest: string;
  /** Serves a request of the protocol session. Undefined for a stateless client. */
  handleRequest?: (request: Request, body: unknown) => Promise<Response>;
  closeTransport?: () => Promise<void>;
  openRequestCount: number;
  lastUseTime: number;
}

export class HttpClients {
  private readonly clients = new Map<string, HttpClient>();
  private readonly timer = setInterval(() => this.sweep(), SWEEP_INTERVAL_MS).unref();

  get(id: string): HttpClient | undefined {
    return this.clients.get(id);
  }

  add(id: string, client: HttpClient): void {
    this.clients.set(id, client);
  }

  /**
   * Returns whether there is capacity for another client. It may end the longest idle protocol session, whose host
   * is then told so with a 404. A stateless client would lose its run unnoticed, and is never evicted.
   */
  reserveCapacity(): boolean {
    if (this.clients.size < MAX_CLIENT_COUNT) return true;
    const [oldest] = [...this.clients]
      .filter(([, client]) => client.handleRequest && !client.openRequestCount)
      .sort(([, a], [, b]) => a.lastUseTime - b.lastUseTime);
    if (oldest) void this.remove(oldest[0]);
    return oldest !== undefined;
  }

  async remove(id: string): Promise<void> {
    const client = this.clients.get(id);
    this.clients.delete(id);
    await Promise.all([client?.session.close(), client?.closeTransport?.()]);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.clients.keys()].map((id) => this.remove(id)));
  }

  private sweep(): void {
    for (const [id, { session, openRequestCount, lastUseTime }] of this.clients) {
      const idleMs = openRequestCount ? 0 : Date.now() - lastUseTime;
      if (idleMs > EXPIRE_AFTER_MS) void this.remove(id);
      else if (idleMs > DISCONNECT_AFTER_MS) void session.disconnect();
    }
  }
}
