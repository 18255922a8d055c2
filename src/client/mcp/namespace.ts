// The names under which a host and the judge know the tools, prompts, events and tasks of each server.
import { getHostToolKind } from '../../core/analysis/tools/host-tools.js';
import { toText } from '../../core/trajectory/values.js';
import { ERROR_CODE, RpcError } from './protocol.js';
import type { Upstream } from './upstream.js';

const SEPARATOR = '__';

export class Namespace {
  constructor(
    readonly upstreams: readonly Upstream[],
    /** False for the one server of a command line, whose names stay as they are. */
    readonly isPrefixed: boolean,
  ) {}

  qualify(upstream: Upstream, name: unknown): string {
    return this.isPrefixed ? upstream.name + SEPARATOR + toText(name) : toText(name);
  }

  /** The inverse of `qualify`. A server's name never holds the separator, and never ends in part of it. */
  resolve(qualifiedName: unknown, kind: string): { upstream: Upstream; name: string } {
    if (typeof qualifiedName === 'string') {
      for (const upstream of this.upstreams) {
        const prefix = this.qualify(upstream, '');
        if (qualifiedName.startsWith(prefix)) return { upstream, name: qualifiedName.slice(prefix.length) };
      }
    }
    throw new RpcError(ERROR_CODE.invalidParams, `Unknown ${kind}: ${toText(qualifiedName).slice(0, 200)}`);
  }

  /** The name in the run. The judge trusts the semantics of a coding host's own tools, so none of those is used. */
  getJudgedName(upstream: Upstream, name: string): string {
    const isBare = !this.isPrefixed && name.trim() !== '' && !getHostToolKind(name.trim());
    return isBare ? name : ['mcp', upstream.name, name].join(SEPARATOR);
  }
}
