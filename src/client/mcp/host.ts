// The gateway as a server: requests from one host, and requests to it.
import { randomUUID } from 'node:crypto';
import { toText } from '../../core/trajectory/values.js';
import {
  ERROR_CODE,
  type Fields,
  META,
  mergeMeta,
  SESSION_VERSIONS,
  type Send,
  STATELESS_VERSION,
  toErrorObject,
  toFields,
  unwrapResponse,
} from './protocol.js';

const INPUT_TIMEOUT_MS = 10 * 60_000;
const MAX_OPEN_REQUEST_COUNT = 1000;

export type InputRequests = Record<string, { method: string; params: Fields }>;

/** A request on the wire. A stateless host sends a new one each time that it supplies input. */
interface Round {
  id: unknown;
  params: Fields;
  send: Send;
}

interface SuspendedExchange {
  exchange: Exchange;
  resume(inputResponses: Fields): void;
}

const serializeTarget = (method: string, { name, uri, arguments: args }: Fields) =>
  JSON.stringify([method, name, uri, args]);

/** One request of the host, from its arrival to its final response. */
export class Exchange {
  readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  readonly meta: Fields;
  readonly isStateless: boolean;
  /** Undefined while a stateless host is collecting input. */
  round: Round | undefined;
  private response: Fields | undefined;
  private inputQueue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    readonly method: string,
    readonly params: Fields,
  ) {
    this.meta = toFields(params._meta);
    this.isStateless = META.version in this.meta;
  }

  get capabilities(): Fields {
    return toFields(
      this.isStateless ? this.meta[META.capabilities] : this.host.initializeParams?.capabilities,
    );
  }

  /** The revision that the host asked for in `initialize`, if the gateway supports it. */
  get sessionVersion(): string | undefined {
    return SESSION_VERSIONS.find((version) => version === this.host.initializeParams?.protocolVersion);
  }

  /** The `_meta` fields that a stateless server expects in place of `initialize`. */
  get envelope(): Fields {
    return {
      [META.version]: this.meta[META.version] ?? STATELESS_VERSION,
      [META.capabilities]: this.capabilities,
      [META.clientInfo]: this.meta[META.clientInfo] ?? this.host.initializeParams?.clientInfo,
    };
  }

  notify(method: string, params: Fields): void {
    if (!this.round) return;
    const { id, params: request, send } = this.round;
    const { progressToken } = toFields(request._meta);
    if (method === 'notifications/progress') {
      if (progressToken !== undefined) send({ method, params: { ...params, progressToken } });
    } else if (META.subscriptionId in toFields(params._meta))
      send({ method, params: mergeMeta(params, { [META.subscriptionId]: id }) });
    else send({ method, params });
  }

  /** Resolves with the host's result for each key of `requests`. */
  async requestInputs(requests: InputRequests, signal: AbortSignal = this.signal): Promise<Fields> {
    if (this.isStateless) {
      const responses = this.inputQueue.then(() => this.host.suspend(this, requests));
      this.inputQueue = responses.catch(() => {});
      return responses;
    }
    const responses = Object.entries(requests).map(async ([key, { method, params }]) => [
      key,
      await this.host.request(method, params, signal, this.round?.send),
    ]);
    return Object.fromEntries(await Promise.all(responses));
  }

  /** Without an open round, the response waits for the next one. */
  respond(response: Fields): void {
    const { round } = this;
    this.round = undefined;
    if (!round) this.response = response;
    else if (!this.signal.aborted) round.send({ id: round.id, ...response });
  }

  openRound(round: Round): void {
    this.round = round;
    if (this.response) this.respond(this.response);
  }
}

export interface HostHandlers {
  handleRequest(exchange: Exchange): Promise<Fields>;
  handleNotification(method: string, params: Fields): void;
}

export class Host {
  /** Set by `initialize`, which a stateless host never sends. */
  initializeParams: Fields | undefined;
  private readonly exchanges = new Map<Exchange, Promise<void>>();
  private readonly suspended = new Map<string, SuspendedExchange>();
  private readonly pendingRequests = new Map<string, (response: Fields) => void>();
  private readonly inputEnded = new AbortController();
  private requestCount = 0;

  constructor(
    private readonly handlers: HostHandlers,
    /** Sends a message that belongs to no request. */
    readonly broadcast: Send,
  ) {}

  /** `disconnected` is given where request ids are not unique, and then it alone cancels the request. */
  receive(message: Fields, send = this.broadcast, disconnected?: AbortSignal): void {
    const { id, method } = message;
    const params = toFields(message.params);
    if (typeof method !== 'string') this.pendingRequests.get(toText(id))?.(message);
    else if (id !== undefined) this.receiveRequest(method, { id, params, send }, disconnected);
    else if (method === 'notifications/cancelled') {
      for (const { round, controller } of this.exchanges.keys())
        if (round && toText(round.id) === toText(params.requestId)) controller.abort();
    } else if (method.startsWith('notifications/')) this.handlers.handleNotification(method, params);
  }

  async request(method: string, params: Fields, cancelled: AbortSignal, send = this.broadcast) {
    const id = `tracewarden-${++this.requestCount}`;
    try {
      const response = await this.waitForInput(cancelled, (resolve) => {
        this.pendingRequests.set(id, resolve);
        send({ id, method, params });
      }).catch((error) => {
        send({ method: 'notifications/cancelled', params: { requestId: id } });
        throw error;
      });
      return unwrapResponse(response);
    } finally {
      this.pendingRequests.delete(id);
    }
  }

  /** Ends the current round with `input_required`. The request's state stays here, and the host gets only a token. */
  async suspend(exchange: Exchange, inputRequests: InputRequests): Promise<Fields> {
    const requestState = randomUUID();
    try {
      return await this.waitForInput(exchange.signal, (resume) => {
        this.suspended.set(requestState, { exchange, resume });
        exchange.respond({ result: { resultType: 'input_required', inputRequests, requestState } });
      });
    } finally {
      this.suspended.delete(requestState);
    }
  }

  /** Resolves when the open requests that satisfy `isIncluded` have been answered. */
  async waitForResponses(isIncluded: (exchange: Exchange) => boolean = () => true): Promise<void> {
    await Promise.all(this.exchanges.entries().flatMap(([key, done]) => (isIncluded(key) ? [done] : [])));
  }

  /** The host can send nothing more, so requests to it fail. */
  endInput(): void {
    this.inputEnded.abort(new Error('The host closed its connection.'));
  }

  close(): void {
    this.endInput();
    for (const { controller } of this.exchanges.keys()) controller.abort();
  }

  private waitForInput(cancelled: AbortSignal, start: (resolve: (input: Fields) => void) => void) {
    const { promise, resolve, reject } = Promise.withResolvers<Fields>();
    const signal = AbortSignal.any([cancelled, this.inputEnded.signal]);
    if (signal.aborted) return Promise.reject(signal.reason);
    const abort = () => reject(signal.reason);
    const expire = () => reject(new Error(`The host gave no answer in ${INPUT_TIMEOUT_MS} ms.`));
    const timer = setTimeout(expire, INPUT_TIMEOUT_MS).unref();
    signal.addEventListener('abort', abort);
    start(resolve);
    return promise.finally(() => {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    });
  }

  private receiveRequest(method: string, round: Round, disconnected?: AbortSignal): void {
    const { id, params, send } = round;
    const refuse = (code: number, message: string) => send({ id, error: { code, message } });
    const open = (exchange: Exchange) => {
      disconnected?.addEventListener('abort', () => exchange.round === round && exchange.controller.abort());
      exchange.openRound(round);
    };
    if (params.requestState !== undefined) {
      const requestState = toText(params.requestState);
      const { exchange, resume } = this.suspended.get(requestState) ?? {};
      if (
        !exchange ||
        serializeTarget(exchange.method, exchange.params) !== serializeTarget(method, params)
      ) {
        refuse(ERROR_CODE.invalidParams, 'requestState is expired, used, or from another request.');
        return;
      }
      this.suspended.delete(requestState);
      open(exchange);
      resume?.(toFields(params.inputResponses));
    } else if (this.exchanges.size >= MAX_OPEN_REQUEST_COUNT) {
      refuse(ERROR_CODE.internal, `${MAX_OPEN_REQUEST_COUNT} requests are already open.`);
    } else {
      if (method === 'initialize') this.initializeParams = params;
      const exchange = new Exchange(this, method, params);
      open(exchange);
      this.exchanges.set(exchange, this.serve(exchange));
    }
  }

  private async serve(exchange: Exchange): Promise<void> {
    try {
      exchange.respond({ result: await this.handlers.handleRequest(exchange) });
    } catch (error) {
      exchange.respond({ error: toErrorObject(error) });
    } finally {
      this.exchanges.delete(exchange);
    }
  }
}
