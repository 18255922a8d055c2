// JSON-RPC over one connection to a server: request ids, responses, cancellation and progress.
import { getErrorMessage } from '../../common/errors.js';
import { toText } from '../../core/trajectory/values.js';
import type { ServerConfig } from './config.js';
import { type Connection, openConnection } from './connection.js';
import type { Exchange } from './host.js';
import {
  ERROR_CODE,
  type Fields,
  META,
  mergeMeta,
  PeerError,
  toErrorObject,
  toFields,
  unwrapResponse,
  type Warn,
} from './protocol.js';

/** The requests during which a server may ask the host for input. */
const INTERACTIVE_METHODS = ['tools/call', 'prompts/get', 'resources/read'];

export interface PeerHandlers {
  /** `exchange` is the request that the notification names, or else the latest one that can cause it. */
  handleNotification(method: string, params: Fields, exchange?: Exchange): void;
  handleRequest(method: string, params: Fields, signal: AbortSignal, exchange?: Exchange): Promise<Fields>;
  warn: Warn;
}

export interface RequestOptions {
  signal?: AbortSignal | undefined;
  /** Receives the request's progress, its stream and its requests for input. */
  exchange?: Exchange | undefined;
  headers?: Record<string, string> | undefined;
}

interface PendingRequest {
  method: string;
  exchange: Exchange | undefined;
  resolve(response: Fields): void;
}

export class Peer {
  isClosed = false;
  private readonly pending = new Map<string, PendingRequest>();
  private readonly incoming = new Map<string, AbortController>();
  private requestCount = 0;

  private constructor(
    private readonly name: string,
    readonly connection: Connection,
    private readonly handlers: PeerHandlers,
  ) {
    void connection.closed.then((exitCode) => {
      this.isClosed = true;
      const error = { message: `The connection to ${name} closed with exit code ${exitCode}.` };
      for (const { resolve } of this.pending.values()) resolve({ error });
      for (const controller of this.incoming.values()) controller.abort();
    });
  }

  static async open(server: ServerConfig, handlers: PeerHandlers): Promise<Peer> {
    const opened = Promise.withResolvers<Peer>();
    const receive = (message: Fields) => {
      opened.promise
        .then((peer) => peer.receive(message))
        .catch((error) =>
          handlers.warn(`A message from ${server.name} was dropped: ${getErrorMessage(error)}`),
        );
    };
    opened.resolve(new Peer(server.name, await openConnection(server, receive, handlers.warn), handlers));
    return opened.promise;
  }

  async request(method: string, params: Fields, options: RequestOptions = {}): Promise<Fields> {
    const { signal, exchange, headers } = options;
    signal?.throwIfAborted();
    if (this.isClosed) throw new PeerError(ERROR_CODE.internal, `The connection to ${this.name} is closed.`);
    const id = ++this.requestCount;
    const meta = toFields(params._meta);
    const { promise, resolve, reject } = Promise.withResolvers<Fields>();
    const fail = (problem: string) => resolve({ error: { message: `${this.name}: ${problem}` } });
    const stream = new AbortController();
    const cancel = () => {
      reject(signal?.reason);
      stream.abort();
      if (!(this.connection.hasRequestStreams && META.version in meta))
        this.send({ method: 'notifications/cancelled', params: { requestId: id } });
    };
    this.pending.set(String(id), { method, exchange, resolve });
    signal?.addEventListener('abort', cancel);
    try {
      // Hosts that share this connection may choose the same token, so the request id replaces it.
      const sent = meta.progressToken === undefined ? params : mergeMeta(params, { progressToken: id });
      const onRequestStreamEnd = () => setImmediate(fail, `the stream ended with no response to ${method}.`);
      this.connection
        .send(
          { jsonrpc: '2.0', id, method, params: sent },
          { requestSignal: stream.signal, headers, onRequestStreamEnd },
        )
        .catch((error) => fail(getErrorMessage(error)));
      return unwrapResponse(await promise);
    } finally {
      this.pending.delete(String(id));
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Sends a notification or a response. */
  send(message: Fields): Promise<void> {
    return this.connection
      .send({ jsonrpc: '2.0', ...message })
      .catch((error) => this.handlers.warn(`${this.name}: ${getErrorMessage(error)}`));
  }

  private receive(message: Fields): void {
    const { id, method } = message;
    const params = toFields(message.params);
    if (typeof method !== 'string') this.pending.get(toText(id))?.resolve(message);
    else if (id !== undefined) void this.serveRequest(id, method, params);
    else if (method === 'notifications/cancelled') {
      this.incoming.get(toText(params.requestId))?.abort();
      // A stateless server on stdio ends a stream by cancelling the request that opened it.
      const request = this.pending.get(toText(params.requestId));
      if (request?.method === 'subscriptions/listen') request.resolve({ result: {} });
    } else {
      const requestId =
        method === 'notifications/progress'
          ? params.progressToken
          : toFields(params._meta)[META.subscriptionId];
      const request = this.pending.get(toText(requestId));
      if (requestId === undefined)
        this.handlers.handleNotification(method, params, this.findLatestExchange());
      else if (request) this.handlers.handleNotification(method, params, request.exchange);
    }
  }

  private async serveRequest(id: unknown, method: string, params: Fields): Promise<void> {
    const controller = new AbortController();
    this.incoming.set(toText(id), controller);
    const handling =
      method === 'ping'
        ? Promise.resolve({})
        : this.handlers.handleRequest(method, params, controller.signal, this.findLatestExchange());
    const response = await handling.then(
      (result) => ({ result }),
      (error) => ({ error: toErrorObject(error) }),
    );
    this.incoming.delete(toText(id));
    if (!controller.signal.aborted) await this.send({ id, ...response });
  }

  private findLatestExchange(): Exchange | undefined {
    return [...this.pending.values()].findLast(({ method }) => INTERACTIVE_METHODS.includes(method))
      ?.exchange;
  }
}
