// Finds the server of a resource. URIs stay as they are, because tool results and skills refer to them.
import { LRUCache } from 'lru-cache';
import { toText } from '../../core/trajectory/values.js';
import type { Exchange } from './host.js';
import { ERROR_CODE, type Fields, RpcError } from './protocol.js';
import type { Upstream } from './upstream.js';

const MAX_LINK_COUNT = 10_000;

export const RESOURCE_LISTS = {
  'resources/list': { key: 'resources', uriKey: 'uri' },
  'resources/templates/list': { key: 'resourceTemplates', uriKey: 'uriTemplate' },
} as const;

type ListMethod = keyof typeof RESOURCE_LISTS;

/** Put before a URI that an earlier server also lists. */
const getAliasPrefix = ({ name }: Upstream) => `tracewarden://${name}/`;

export class ResourceIndex {
  private readonly owners: Record<ListMethod, Map<string, Upstream>> = {
    'resources/list': new Map(),
    'resources/templates/list': new Map(),
  };
  /** URIs that a server mentioned in a result and may not list. */
  private readonly links = new LRUCache<string, Upstream>({ max: MAX_LINK_COUNT });

  constructor(private readonly upstreams: readonly Upstream[]) {}

  /** The first server to list a URI keeps it for the session. */
  addItem(method: ListMethod, upstream: Upstream, item: Fields): Fields {
    const { uriKey } = RESOURCE_LISTS[method];
    const uri = toText(item[uriKey]);
    const owners = this.owners[method];
    if (!owners.has(uri)) owners.set(uri, upstream);
    const isOwner = owners.get(uri) === upstream && !uri.startsWith('tracewarden://');
    return isOwner ? item : { ...item, [uriKey]: getAliasPrefix(upstream) + uri };
  }

  addLinks(upstream: Upstream, result: unknown): void {
    if (this.upstreams.length === 1) return;
    JSON.stringify(result, (key, value: unknown) => {
      if ((key === 'uri' || key === 'resourceUri') && typeof value === 'string' && !this.links.has(value))
        this.links.set(value, upstream);
      return value;
    });
  }

  /** The URI under which the host knows a resource of `upstream`. */
  qualify(upstream: Upstream, uri: string): string {
    const owner = this.owners['resources/list'].get(uri) ?? upstream;
    return owner === upstream ? uri : getAliasPrefix(upstream) + uri;
  }

  /** An unknown URI is never tried on each server, which would show it to servers that it is not meant for. */
  async resolve(value: unknown, exchange: Exchange): Promise<{ upstream: Upstream; uri: string }> {
    const uri = toText(value);
    const aliased = this.upstreams.find((upstream) => uri.startsWith(getAliasPrefix(upstream)));
    if (aliased) return { upstream: aliased, uri: uri.slice(getAliasPrefix(aliased).length) };
    await Promise.allSettled(this.upstreams.map((upstream) => upstream.connectIfAvailable(exchange)));
    const candidates = this.upstreams.filter(({ capabilities }) => capabilities.resources);
    let upstream = candidates.length === 1 ? candidates[0] : await this.findOwner(uri);
    if (!upstream) {
      await this.load(candidates, exchange);
      upstream = (await this.findOwner(uri)) ?? this.links.get(uri);
    }
    if (!upstream) throw new RpcError(ERROR_CODE.invalidParams, 'No server lists this resource.', { uri });
    return { upstream, uri };
  }

  private async findOwner(uri: string): Promise<Upstream | undefined> {
    const templates = this.owners['resources/templates/list'];
    const owner = this.owners['resources/list'].get(uri) ?? templates.get(uri);
    if (owner) return owner;
    const { UriTemplate } = await import('@modelcontextprotocol/server');
    return templates.entries().find(([template]) => {
      try {
        return new UriTemplate(template).match(uri);
      } catch {
        // One server's invalid template must not hide the resources of the others.
        return false;
      }
    })?.[1];
  }

  private async load(upstreams: Upstream[], exchange: Exchange): Promise<void> {
    for (const method of Object.keys(RESOURCE_LISTS) as ListMethod[]) {
      const lists = upstreams.map(async (upstream) => {
        const list = await upstream.list(method, RESOURCE_LISTS[method].key, exchange).catch(() => undefined);
        return { upstream, items: list?.items ?? [] };
      });
      for (const { upstream, items } of await Promise.all(lists))
        for (const item of items) this.addItem(method, upstream, item);
    }
  }
}
