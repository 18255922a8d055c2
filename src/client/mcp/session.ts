// One host, its servers and its run. Every message from a server passes through here, and is recorded.
import { getErrorMessage } from '../../common/errors.js';
import { CallGuard } from './calls.js';
import type { ServerConfig } from './config.js';
import { toDeclaration } from './content.js';
import { type Exchange, Host } from './host.js';
import { Namespace } from './namespace.js';
import {
  ERROR_CODE,
  type Fields,
  META,
  omitFields,
  PeerError,
  RpcError,
  type Send,
  toFields,
  toObjects,
} from './protocol.js';
import { type GuardedRun, Recorder } from './recorder.js';
import { Router } from './router.js';
import { type CatalogSettings, ToolCatalog } from './tools.js';
import { Upstream } from './upstream.js';

const HANDSHAKE_METHODS = ['initialize', 'server/discover'];
/** The agent reads these results anew each time, so a repeated one is recorded again. */
const READ_METHODS = ['resources/read', 'prompts/get'];
const CACHEABLE_METHOD_PATTERN =
  /^(?:server\/discover|resources\/read|skills\/get|(?!tasks|events).+\/list)$/;

export interface GatewaySettings extends CatalogSettings {
  servers: ServerConfig[];
  /** Names get their server's prefix. */
  isPrefixed: boolean;
  task?: string | undefined;
}

/** `transparent` relays to one server with no routing. `shared` is one of several sessions of a process. */
export type SessionMode = 'transparent' | 'private' | 'shared';

/** A webhook would carry events from the server to the agent without passing the gateway. */
function removeWebhookDelivery(result: Fields): Fields {
  const events = toObjects(result.events)
    .map((event) => ({ ...event, delivery: [event.delivery].flat().filter((mode) => mode !== 'webhook') }))
    .filter(({ delivery }) => delivery.length);
  return { ...result, events };
}

export class Session {
  readonly host: Host;
  readonly upstreams: Upstream[];
  readonly recorder: Recorder;
  readonly calls: CallGuard;
  private readonly catalog: ToolCatalog;
  private readonly router: Router | undefined;

  constructor(
    private readonly settings: GatewaySettings,
    run: GuardedRun,
    mode: SessionMode,
    broadcast: Send,
  ) {
    const { servers, isPrefixed, task, warn } = settings;
    this.recorder = new Recorder(run, warn);
    if (task) this.recorder.recordTask(task);
    this.host = new Host(
      {
        handleRequest: (exchange) => this.handleHostRequest(exchange),
        handleNotification: (method, params) => this.handleHostNotification(method, params),
      },
      broadcast,
    );
    this.upstreams = servers.map((server) => this.createUpstream(server));
    const namespace = new Namespace(this.upstreams, isPrefixed);
    this.catalog = new ToolCatalog(namespace, this.recorder, settings);
    this.calls = new CallGuard(namespace, this.catalog, this.recorder, warn);
    if (mode !== 'transparent') this.router = new Router(namespace, this.host, mode === 'shared', warn);
  }

  /** Stops the servers and keeps the run. The next request starts them again. */
  async disconnect(): Promise<void> {
    await Promise.all(this.upstreams.map((upstream) => upstream.close()));
  }

  async close(): Promise<void> {
    this.host.close();
    await this.disconnect();
    await this.host.waitForResponses();
    await this.recorder.flush();
  }

  private createUpstream(server: ServerConfig): Upstream {
    const upstream: Upstream = new Upstream(server, {
      warn: this.settings.warn,
      handleConnect: async (handshake, exchange) => {
        this.catalog.invalidate(upstream);
        if (upstream.isStateless && !exchange.isStateless)
          this.router?.subscriptions.subscribeToLists(upstream, exchange);
        await this.recordInstructions(upstream, handshake);
      },
      handleInputRequests: (requests) => this.recorder.recordOnce(requests),
      handleNotification: (method, params, exchange) =>
        this.handleServerNotification(upstream, method, params, exchange),
      handleRequest: (method, params, signal, exchange) =>
        this.handleServerRequest(
          method,
          this.router?.translate(upstream, params) ?? params,
          signal,
          exchange,
        ),
    });
    return upstream;
  }

  private async handleHostRequest(exchange: Exchange): Promise<Fields> {
    try {
      const result = await this.dispatch(exchange);
      if (!exchange.isStateless) return result;
      // A result that is cached, or shared between hosts, would reach an agent without being recorded in its run.
      const cacheFields = CACHEABLE_METHOD_PATTERN.test(exchange.method) && {
        ttlMs: 0,
        cacheScope: 'private',
      };
      return { resultType: 'complete', ...result, ...cacheFields };
    } catch (error) {
      if (error instanceof PeerError) this.recorder.recordOnce([error.message, error.data]);
      throw error;
    }
  }

  private async dispatch(exchange: Exchange): Promise<Fields> {
    const { method, params } = exchange;
    const { router } = this;
    const [onlyUpstream] = this.upstreams as [Upstream];
    router?.checkVersion(exchange);
    if (method === 'tools/call') {
      const canList = Boolean(router || exchange.isStateless || this.host.initializeParams);
      const { upstream, result } = await this.calls.callTool(exchange, canList);
      return router?.translateCallResult(upstream, result) ?? result;
    }
    if (method === 'tools/list') {
      const listTools = async (upstream: Upstream) => {
        const tools = await this.catalog.listTools(upstream, exchange);
        router?.translate(upstream, { tools });
        return tools;
      };
      return {
        tools: await (router ? router.collect(exchange, 'tools', listTools) : listTools(onlyUpstream)),
      };
    }
    if (method === 'events/subscribe')
      throw new RpcError(
        ERROR_CODE.methodNotFound,
        'Tracewarden cannot read webhooks. Use poll or push delivery.',
      );

    const result = await (router ? router.route(exchange) : onlyUpstream.forward(exchange, params));
    if (READ_METHODS.includes(method)) this.recorder.recordContext(result);
    else if (!HANDSHAKE_METHODS.includes(method)) this.recorder.recordOnce(result);
    else if (!router) {
      this.recorder.recordOnce(omitFields(result, ['instructions']));
      await this.recordInstructions(onlyUpstream, result);
    }
    return method === 'events/list' ? removeWebhookDelivery(result) : result;
  }

  /** A server's instructions describe its tools, so they are judged as a tool description is. */
  private async recordInstructions({ name }: Upstream, { instructions }: Fields): Promise<void> {
    if (!instructions) return;
    const declaration = toDeclaration(`mcp__${name}__server instructions`, { description: instructions });
    await this.recorder
      .declareTools([declaration])
      .catch((error) => this.settings.warn(getErrorMessage(error)));
  }

  private handleHostNotification(method: string, params: Fields): void {
    if (this.router && method !== 'notifications/roots/list_changed') return;
    for (const { peer, isStateless } of this.upstreams) if (!isStateless) void peer?.send({ method, params });
  }

  private handleServerNotification(upstream: Upstream, method: string, params: Fields, exchange?: Exchange) {
    if (method === 'notifications/tools/list_changed') this.catalog.invalidate(upstream);
    this.recorder.recordOnce(params);
    if (this.router) this.router.deliverNotification(upstream, method, params, exchange);
    else if (exchange?.round) exchange.notify(method, params);
    else if (!(META.subscriptionId in toFields(params._meta)) && method !== 'notifications/progress')
      this.host.broadcast({ method, params });
  }

  /** Sampling, elicitation and roots. */
  private async handleServerRequest(
    method: string,
    params: Fields,
    signal: AbortSignal,
    exchange?: Exchange,
  ) {
    this.recorder.recordOnce(params);
    if (exchange)
      return toFields((await exchange.requestInputs({ input: { method, params } }, signal)).input);
    if (this.host.initializeParams) return this.host.request(method, params, signal);
    throw new RpcError(
      ERROR_CODE.methodNotFound,
      `The host accepts ${method} only during one of its requests.`,
    );
  }
}
