// One server as one host sees it. Translates when the two speak different revisions of the protocol.
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage } from '../../common/errors.js';
import type { ServerConfig } from './config.js';
import type { Exchange, InputRequests } from './host.js';
import { Peer, type PeerHandlers, type RequestOptions } from './peer.js';
import {
  ERROR_CODE,
  type Fields,
  GATEWAY_INFO,
  META,
  mergeMeta,
  omitFields,
  PeerError,
  SESSION_VERSIONS,
  STATELESS_VERSION,
  toFields,
  toObjects,
} from './protocol.js';

const PROBE_TIMEOUT_MS = 5000;
const REQUEST_TIMEOUT_MS = 30_000;
const RECONNECT_DELAY_MS = 5000;
const RETRY_WAIT_MS = 1000;
const MAX_PAGE_COUNT = 1000;
const MAX_ROUND_COUNT = 32;
const ENVELOPE_KEYS = [META.version, META.capabilities, META.clientInfo, META.logLevel];

export interface UpstreamHandlers extends PeerHandlers {
  handleConnect(handshake: Fields, exchange: Exchange): Promise<void>;
  handleInputRequests(requests: InputRequests): void;
}

export class Upstream {
  readonly name: string;
  /** The result of `initialize` or `server/discover`. */
  handshake: Fields = {};
  /** Undefined for a transparent upstream, whose host negotiates the revision itself. */
  isStateless: boolean | undefined;
  peer: Peer | undefined;
  private connecting: Promise<Peer> | undefined;
  private isTransparent = false;
  /** Why the latest attempt to connect failed. */
  private failure: PeerError | undefined;

  constructor(
    private readonly server: ServerConfig,
    private readonly handlers: UpstreamHandlers,
  ) {
    this.name = server.name;
  }

  get capabilities(): Fields {
    return toFields(this.handshake.capabilities);
  }

  /** Connects with no handshake and no reconnection: the host's own messages are relayed. */
  async openTransparently(): Promise<Peer> {
    this.isTransparent = true;
    this.peer = await Peer.open(this.server, this.handlers);
    return this.peer;
  }

  /** Connects on first use, and again after the server has exited. */
  async connect(exchange: Exchange): Promise<Peer> {
    if (this.peer && (this.isTransparent || !this.peer.isClosed)) return this.peer;
    this.connecting ??= this.negotiate(exchange).then(
      async (peer) => {
        this.peer = peer;
        this.connecting = undefined;
        if (this.failure) this.handlers.handleNotification('notifications/tools/list_changed', {});
        this.failure = undefined;
        await this.handlers.handleConnect(this.handshake, exchange);
        return peer;
      },
      (error) => {
        setTimeout(() => (this.connecting = undefined), RECONNECT_DELAY_MS).unref();
        const message = `${this.name} is unavailable: ${getErrorMessage(error)}`;
        this.handlers.warn(message);
        this.failure = new PeerError(ERROR_CODE.internal, message);
        throw this.failure;
      },
    );
    return this.connecting;
  }

  /** For requests that go to every server, so that one which keeps timing out does not delay each of them. */
  connectIfAvailable(exchange: Exchange): Promise<unknown> {
    const { failure } = this;
    const connecting = this.connect(exchange);
    return failure
      ? Promise.race([connecting, sleep(RETRY_WAIT_MS).then(() => Promise.reject(failure))])
      : connecting;
  }

  /** Sends the host's request with `params`, and collects any input that the server requires to complete it. */
  async forward(exchange: Exchange, params: Fields, headers?: RequestOptions['headers']): Promise<Fields> {
    const options = { signal: exchange.signal, exchange, headers };
    let inputs: Fields = {};
    for (let roundCount = 0; roundCount < MAX_ROUND_COUNT; roundCount++) {
      const request = this.request(exchange.method, { ...params, ...inputs }, exchange, options);
      const result = await request.catch((error) => {
        // The gateway exits with a transparent server, and the host sees that as it would without a gateway.
        if (this.isTransparent && this.peer?.isClosed) exchange.controller.abort();
        throw error;
      });
      if (result.resultType !== 'input_required') return result;
      const requests = toFields(result.inputRequests) as InputRequests;
      this.handlers.handleInputRequests(requests);
      inputs = { inputResponses: await exchange.requestInputs(requests), requestState: result.requestState };
    }
    throw new PeerError(ERROR_CODE.internal, `${this.name} required input ${MAX_ROUND_COUNT} times.`);
  }

  /** Sends a request on behalf of the host of `exchange`, in the server's revision. */
  async request(
    method: string,
    params: Fields,
    exchange: Exchange,
    options: RequestOptions = { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) },
  ): Promise<Fields> {
    // A transparent upstream sends in this tick, which keeps the host's order of messages.
    const peer = (this.isTransparent && this.peer) || (await this.connect(exchange));
    const isStateless = this.isStateless ?? exchange.isStateless;
    return peer.request(method, translateParams(params, isStateless, exchange), options);
  }

  /** The items under `key` of every page, and the time for which the server lets them be cached. */
  async list(method: string, key: string, exchange: Exchange) {
    const pages: Fields[][] = [];
    let cursor: unknown;
    while (pages.length < MAX_PAGE_COUNT) {
      const page = await this.request(method, { cursor }, exchange).catch((error): Fields => {
        if (error instanceof PeerError && error.code === ERROR_CODE.methodNotFound) return {};
        throw error;
      });
      pages.push(toObjects(page[key]));
      cursor = page.nextCursor;
      if (!cursor) return { items: pages.flat(), ttlMs: page.ttlMs };
    }
    throw new PeerError(ERROR_CODE.internal, `${method} of ${this.name} exceeds ${MAX_PAGE_COUNT} pages.`);
  }

  async close(): Promise<void> {
    await this.connecting?.catch(() => {});
    const { peer } = this;
    this.peer = undefined;
    await peer?.connection.close();
  }

  /** Tries the host's revision first. A slow server can miss the probe's deadline, so the probe is repeated last. */
  private async negotiate(exchange: Exchange): Promise<Peer> {
    const probe = (peer: Peer) => this.discover(peer, exchange);
    const attempts = [(peer: Peer) => this.initialize(peer, exchange), probe];
    if (exchange.isStateless) attempts.unshift(probe);
    let peer = await Peer.open(this.server, this.handlers);
    const errors: unknown[] = [];
    for (const attempt of attempts) {
      // Some servers exit on a first message other than `initialize`.
      if (peer.isClosed) peer = await Peer.open(this.server, this.handlers);
      try {
        await attempt(peer);
        return peer;
      } catch (error) {
        errors.push(error);
      }
    }
    await peer.connection.close();
    throw errors.at(-2);
  }

  private async discover(peer: Peer, exchange: Exchange): Promise<void> {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const result = await peer.request('server/discover', translateParams({}, true, exchange), { signal });
    if (![result.supportedVersions].flat().includes(STATELESS_VERSION))
      throw new Error(`It does not support protocol version ${STATELESS_VERSION}.`);
    this.handshake = result;
    this.isStateless = true;
  }

  private async initialize(peer: Peer, exchange: Exchange): Promise<void> {
    const params = {
      protocolVersion: exchange.sessionVersion ?? SESSION_VERSIONS[0],
      capabilities: exchange.capabilities,
      clientInfo: exchange.envelope[META.clientInfo] ?? GATEWAY_INFO,
    };
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    this.handshake = await peer.request('initialize', params, { signal });
    this.isStateless = false;
    await peer.send({ method: 'notifications/initialized' });
  }
}

function translateParams(params: Fields, isStateless: boolean, exchange: Exchange): Fields {
  if (isStateless) return mergeMeta(params, exchange.envelope);
  if (!exchange.isStateless) return params;
  return { ...params, _meta: omitFields(toFields(params._meta), ENVELOPE_KEYS) };
}
