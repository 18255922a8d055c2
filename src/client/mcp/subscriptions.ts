// Change notifications. A session receives them all; a stateless peer opens a stream with `subscriptions/listen`.
import { once } from 'node:events';
import { getErrorMessage } from '../../common/errors.js';
import type { Exchange, Host } from './host.js';
import { type Fields, META, mergeMeta, omitFields, toFields, type Warn } from './protocol.js';
import type { ResourceIndex } from './resources.js';
import type { TaskIndex } from './tasks.js';
import type { Upstream } from './upstream.js';

const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';
const FILTER_KEYS: Record<string, string> = {
  'notifications/tools/list_changed': 'toolsListChanged',
  'notifications/prompts/list_changed': 'promptsListChanged',
  'notifications/resources/list_changed': 'resourcesListChanged',
};
const ALL_LISTS = Object.fromEntries(Object.values(FILTER_KEYS).map((key) => [key, true]));

const toList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export class Subscriptions {
  private readonly listeners = new Set<Exchange>();
  /** The streams that stand in for a session's `resources/subscribe` on a stateless server, by URI. */
  private readonly resourceStreams = new Map<unknown, AbortController>();

  constructor(
    private readonly host: Host,
    private readonly resources: ResourceIndex,
    private readonly tasks: TaskIndex,
    private readonly warn: Warn,
  ) {}

  /** Serves a stateless host's `subscriptions/listen` until the host cancels it. */
  async listen(upstreams: readonly Upstream[], exchange: Exchange): Promise<Fields> {
    const filter = toFields(exchange.params.notifications);
    const resources = await Promise.all(
      toList(filter.resourceSubscriptions).map((uri) => this.resources.resolve(uri, exchange)),
    );
    const tasks = toList(filter.taskIds).map((taskId) => this.tasks.resolve(taskId));
    for (const upstream of upstreams) {
      const uris = resources.filter((resource) => resource.upstream === upstream).map(({ uri }) => uri);
      const taskIds = tasks.filter((task) => task.upstream === upstream).map(({ name }) => name);
      const ownFilter = { ...filter, resourceSubscriptions: uris, taskIds: filter.taskIds && taskIds };
      if (upstream.isStateless) this.openStream(upstream, ownFilter, exchange, exchange.signal, exchange);
      else for (const uri of uris) await upstream.request('resources/subscribe', { uri }, exchange);
    }
    this.listeners.add(exchange);
    exchange.notify(ACKNOWLEDGED, tagNotification({ notifications: filter }));
    if (!exchange.signal.aborted) await once(exchange.signal, 'abort');
    this.listeners.delete(exchange);
    return {};
  }

  /** Call it when a stateless server connects for a host that has a session. */
  subscribeToLists(upstream: Upstream, exchange: Exchange): void {
    this.openStream(upstream, ALL_LISTS, exchange);
  }

  /** Serves `resources/subscribe` or `resources/unsubscribe` for a stateless server. */
  updateResourceStream(upstream: Upstream, uri: string, exchange: Exchange): Fields {
    this.resourceStreams.get(exchange.params.uri)?.abort();
    this.resourceStreams.delete(exchange.params.uri);
    if (exchange.method === 'resources/subscribe') {
      const controller = new AbortController();
      this.resourceStreams.set(exchange.params.uri, controller);
      this.openStream(upstream, { resourceSubscriptions: [uri] }, exchange, controller.signal);
    }
    return {};
  }

  /** `exchange` is the request that the notification belongs to, if one is known. */
  deliver(method: string, params: Fields, exchange: Exchange | undefined): void {
    if (method === ACKNOWLEDGED) return;
    const isInStream = META.subscriptionId in toFields(params._meta);
    if (exchange && (isInStream || method === 'notifications/progress')) exchange.notify(method, params);
    else if (this.host.initializeParams) {
      const meta = params._meta && omitFields(toFields(params._meta), [META.subscriptionId]);
      (exchange?.round?.send ?? this.host.broadcast)({ method, params: { ...params, _meta: meta } });
    } else if (method === 'notifications/message') {
      if (exchange?.meta[META.logLevel]) exchange.notify(method, params);
    } else {
      for (const listener of this.listeners) {
        const filter = toFields(listener.params.notifications);
        const isSelected =
          method === 'notifications/resources/updated'
            ? toList(filter.resourceSubscriptions).includes(params.uri)
            : filter[FILTER_KEYS[method] ?? ''] === true;
        if (isSelected) listener.notify(method, tagNotification(params));
      }
    }
  }

  private openStream(
    upstream: Upstream,
    filter: Fields,
    origin: Exchange,
    signal?: AbortSignal,
    exchange?: Exchange,
  ) {
    upstream
      .request('subscriptions/listen', { notifications: filter }, origin, { signal, exchange })
      .catch((error) => {
        if (!signal?.aborted && upstream.peer)
          this.warn(`${upstream.name} sends no more change notifications: ${getErrorMessage(error)}`);
      });
  }
}

/** `Exchange.notify` fills in the id. */
const tagNotification = (params: Fields) => mergeMeta(params, { [META.subscriptionId]: null });
