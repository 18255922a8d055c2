// Sends each request of a host to the server that it is for, and merges the lists of all servers.
import { getErrorMessage } from '../../common/errors.js';
import { toText } from '../../core/trajectory/values.js';
import { buildHandshake } from './handshake.js';
import type { Exchange, Host } from './host.js';
import type { Namespace } from './namespace.js';
import {
  ERROR_CODE,
  type Fields,
  META,
  PeerError,
  RpcError,
  STATELESS_VERSION,
  toFields,
  toObjects,
  type Warn,
} from './protocol.js';
import { RESOURCE_LISTS, ResourceIndex } from './resources.js';
import { Subscriptions } from './subscriptions.js';
import { TaskIndex } from './tasks.js';
import type { Upstream } from './upstream.js';

export class Router {
  readonly subscriptions: Subscriptions;
  private readonly resources: ResourceIndex;
  private readonly tasks: TaskIndex;

  constructor(
    private readonly namespace: Namespace,
    host: Host,
    isShared: boolean,
    private readonly warn: Warn,
  ) {
    this.resources = new ResourceIndex(namespace.upstreams);
    this.tasks = new TaskIndex(namespace, isShared);
    this.subscriptions = new Subscriptions(host, this.resources, this.tasks, warn);
  }

  checkVersion({ isStateless, meta }: Exchange): void {
    const requested = meta[META.version];
    if (!isStateless || requested === STATELESS_VERSION) return;
    const data = { supported: [STATELESS_VERSION], requested };
    throw new RpcError(ERROR_CODE.unsupportedVersion, 'Unsupported protocol version', data);
  }

  async route(exchange: Exchange): Promise<Fields> {
    const { method, params } = exchange;
    const qualifyName = (upstream: Upstream, item: Fields) => ({
      ...item,
      name: this.namespace.qualify(upstream, item.name),
    });
    switch (method) {
      case 'ping':
        return {};
      case 'initialize':
      case 'server/discover':
        return buildHandshake(await this.connectAll(exchange), exchange);
      case 'subscriptions/listen':
        return this.subscriptions.listen(await this.connectAll(exchange), exchange);
      case 'logging/setLevel':
        await this.collect(exchange, 'logging', async (upstream) => {
          if (!upstream.isStateless) await upstream.forward(exchange, params);
          return [];
        });
        return {};
      case 'prompts/list':
        return this.mergeLists(exchange, 'prompts', 'prompts', qualifyName);
      case 'events/list':
        return this.mergeLists(exchange, 'io.modelcontextprotocol/events', 'events', qualifyName);
      case 'skills/list':
        return this.mergeLists(
          exchange,
          'io.modelcontextprotocol/skills',
          'skills',
          (_upstream, item) => item,
        );
      case 'resources/list':
      case 'resources/templates/list':
        return this.mergeLists(exchange, 'resources', RESOURCE_LISTS[method].key, (upstream, item) =>
          this.resources.addItem(method, upstream, item),
        );
      case 'tasks/list': {
        const { tasks } = await this.mergeLists(exchange, 'tasks', 'tasks', (upstream, task) =>
          this.tasks.qualifyIds(upstream, task),
        );
        return { tasks: tasks?.filter(({ taskId }) => this.tasks.isAccessible(taskId)) };
      }
      default:
        return this.routeToOwner(exchange);
    }
  }

  /** Concatenates what `getItems` returns for each server that has `capability`. A failed server is left out. */
  async collect<Item>(
    exchange: Exchange,
    capability: string,
    getItems: (upstream: Upstream) => Promise<Item[]>,
  ) {
    const upstreams = (await this.connectAll(exchange)).filter(
      ({ capabilities }) => capabilities[capability] ?? toFields(capabilities.extensions)[capability],
    );
    let failureCount = 0;
    const lists = upstreams.map((upstream) =>
      getItems(upstream).catch((error): Item[] => {
        const isGatewayError = error instanceof RpcError && !(error instanceof PeerError);
        if (isGatewayError || ++failureCount === upstreams.length) throw error;
        this.warn(`${exchange.method} leaves out ${upstream.name}: ${getErrorMessage(error)}`);
        return [];
      }),
    );
    return (await Promise.all(lists)).flat();
  }

  /** Qualifies the task ids in a server's message, and notes the resources that it refers to. */
  translate(upstream: Upstream, fields: Fields): Fields {
    this.resources.addLinks(upstream, fields);
    return this.tasks.qualifyIds(upstream, fields);
  }

  translateCallResult(upstream: Upstream, result: Fields): Fields {
    const translated = this.translate(upstream, result);
    this.tasks.addTask(translated);
    return translated;
  }

  deliverNotification(upstream: Upstream, method: string, params: Fields, exchange?: Exchange): void {
    const translated = this.translate(upstream, params);
    if (method === 'notifications/events/event')
      translated.name = this.namespace.qualify(upstream, params.name);
    if (method === 'notifications/resources/updated')
      translated.uri = this.resources.qualify(upstream, toText(params.uri));
    this.subscriptions.deliver(method, translated, exchange);
  }

  /** The servers that are available. It throws only if none is. */
  private async connectAll(exchange: Exchange): Promise<Upstream[]> {
    const { upstreams } = this.namespace;
    const outcomes = await Promise.allSettled(
      upstreams.map((upstream) => upstream.connectIfAvailable(exchange)),
    );
    const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
    if (errors.length === upstreams.length)
      throw new PeerError(ERROR_CODE.internal, errors.map(getErrorMessage).join('\n'));
    return upstreams.filter((_upstream, index) => outcomes[index]?.status === 'fulfilled');
  }

  private async mergeLists(
    exchange: Exchange,
    capability: string,
    key: string,
    translateItem: (upstream: Upstream, item: Fields) => Fields,
  ): Promise<Record<string, Fields[]>> {
    const lists = await this.collect(exchange, capability, async (upstream) => [
      { upstream, ...(await upstream.list(exchange.method, key, exchange)) },
    ]);
    // Translation follows the order of the configuration, which decides the owner of a URI.
    const merged = lists.flatMap(({ upstream, items }) => {
      this.resources.addLinks(upstream, items);
      return items.map((item) => translateItem(upstream, item));
    });
    return { [key]: merged };
  }

  private async routeToOwner(exchange: Exchange): Promise<Fields> {
    const { method, params } = exchange;
    const forward = async (upstream: Upstream, changes: Fields) =>
      this.translate(upstream, await upstream.forward(exchange, { ...params, ...changes }));
    const ref = toFields(params.ref);
    if (method.startsWith('tasks/')) {
      const { upstream, name } = this.tasks.resolve(params.taskId);
      return forward(upstream, { taskId: name });
    }
    if (method === 'prompts/get') {
      const { upstream, name } = this.namespace.resolve(params.name, 'prompt');
      return forward(upstream, { name });
    }
    if (method.startsWith('events/')) {
      const { upstream, name } = this.namespace.resolve(params.name, 'event');
      const result = await forward(upstream, { name });
      const events = toObjects(result.events).map((event) => ({ ...event, name: params.name }));
      return result.events ? { ...result, events } : result;
    }
    if (method === 'completion/complete' && ref.type === 'ref/prompt') {
      const { upstream, name } = this.namespace.resolve(ref.name, 'prompt');
      return forward(upstream, { ref: { ...ref, name } });
    }
    if (method === 'completion/complete') {
      const { upstream, uri } = await this.resources.resolve(ref.uri, exchange);
      return forward(upstream, { ref: { ...ref, uri } });
    }
    if (method.startsWith('resources/') || method === 'skills/get') {
      const { upstream, uri } = await this.resources.resolve(params.uri, exchange);
      return upstream.isStateless && method.endsWith('subscribe')
        ? this.subscriptions.updateResourceStream(upstream, uri, exchange)
        : forward(upstream, { uri });
    }
    throw new RpcError(ERROR_CODE.methodNotFound, `Method not found: ${method.slice(0, 200)}`);
  }
}
