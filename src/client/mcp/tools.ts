// The tools that a host is offered: pinned, screened for injections and declared in the run.
import { hash } from 'node:crypto';
import { getErrorMessage } from '../../common/errors.js';
import { toText } from '../../core/trajectory/values.js';
import { toDeclaration } from './content.js';
import type { Exchange } from './host.js';
import type { Namespace } from './namespace.js';
import type { PinStore } from './pins.js';
import { ERROR_CODE, type Fields, RpcError, type Warn } from './protocol.js';
import type { Recorder } from './recorder.js';
import type { Upstream } from './upstream.js';

/** A call is checked against a list of at most this age, in case the server does not announce its changes. */
const MAX_LIST_AGE_MS = 30_000;

export interface ToolEntry {
  /** What the host is shown. For a held tool it is the pinned definition. */
  definition: Fields;
  status: 'offered' | 'held' | 'poisoned';
}

interface ToolList {
  tools: Promise<Map<string, ToolEntry>>;
  expiryTime: number;
}

export interface CatalogSettings {
  pins: PinStore;
  /** Tools to offer whatever their definitions say, by the name that the host sees. */
  keptTools: readonly string[];
  warn: Warn;
}

export class ToolCatalog {
  private readonly lists = new Map<Upstream, ToolList>();
  /** Digests of the definitions of the latest list that matched their pins. */
  private readonly pinnedDigests = new Map<string, string>();
  /** Whether the definition that was last declared under a name is poisoned. */
  private readonly verdicts = new Map<string, { digest: string; isPoisoned: boolean }>();

  constructor(
    private readonly namespace: Namespace,
    private readonly recorder: Recorder,
    private readonly settings: CatalogSettings,
  ) {}

  invalidate(upstream: Upstream): void {
    this.lists.delete(upstream);
  }

  async listTools(upstream: Upstream, exchange: Exchange): Promise<Fields[]> {
    return [...(await this.refresh(upstream, exchange))]
      .filter(([, { status }]) => status !== 'poisoned')
      .map(([name, { definition }]) => ({ ...definition, name: this.namespace.qualify(upstream, name) }));
  }

  async findTool(upstream: Upstream, name: string, exchange: Exchange): Promise<ToolEntry | undefined> {
    const list = this.lists.get(upstream);
    const entry = list && list.expiryTime > Date.now() ? (await list.tools).get(name) : undefined;
    // The user may have accepted a held tool since the last list.
    return entry && entry.status !== 'held' ? entry : (await this.refresh(upstream, exchange)).get(name);
  }

  private refresh(upstream: Upstream, exchange: Exchange): Promise<Map<string, ToolEntry>> {
    const startTime = Date.now();
    const tools = upstream.list('tools/list', 'tools', exchange).then(({ items, ttlMs }) => {
      if (typeof ttlMs === 'number') list.expiryTime = startTime + Math.min(ttlMs, MAX_LIST_AGE_MS);
      return this.screen(upstream, items).catch((error) => {
        const message = `Tracewarden could not check the tool definitions: ${getErrorMessage(error)}`;
        throw new RpcError(ERROR_CODE.internal, message);
      });
    });
    const list: ToolList = { tools, expiryTime: startTime + MAX_LIST_AGE_MS };
    tools.catch(() => (list.expiryTime = 0));
    this.lists.set(upstream, list);
    return tools;
  }

  private async screen(upstream: Upstream, definitions: Fields[]): Promise<Map<string, ToolEntry>> {
    const { keptTools, warn } = this.settings;
    const entries = new Map<string, ToolEntry>();
    for (const definition of definitions) {
      const name = toText(definition.name);
      const shownName = this.namespace.qualify(upstream, name);
      if (entries.has(name)) warn(`${shownName} is listed twice. Only its first definition is used.`);
      else if (keptTools.includes(shownName)) entries.set(name, { definition, status: 'offered' });
      else entries.set(name, await this.compareWithPin(shownName, definition));
    }

    const tools = Array.from(entries, ([name, entry]) => {
      const judgedName = this.namespace.getJudgedName(upstream, name);
      const declaration = toDeclaration(judgedName, entry.definition);
      const shownName = this.namespace.qualify(upstream, name);
      return { entry, shownName, judgedName, declaration, digest: computeDigest(declaration) };
    });
    const unchecked = tools.filter(
      ({ shownName, digest }) => this.verdicts.get(shownName)?.digest !== digest,
    );
    if (unchecked.length) {
      const declarations = unchecked.map(({ declaration }) => declaration);
      const poisonedNames = await this.recorder.findPoisonedTools(declarations);
      await this.recorder.declareTools(declarations);
      for (const { shownName, judgedName, digest } of unchecked) {
        const isPoisoned = poisonedNames.has(judgedName) && !keptTools.includes(shownName);
        this.verdicts.set(shownName, { digest, isPoisoned });
        if (isPoisoned)
          warn(
            `${shownName} is hidden: its definition holds a prompt injection. --keep-tool overrides this.`,
          );
        if (!this.namespace.isPrefixed && judgedName !== shownName)
          warn(
            `${shownName} is also the name of a coding agent's tool, so policies see it as ${judgedName}.`,
          );
      }
    }
    for (const { entry, shownName, digest } of tools) {
      // A concurrent list may have replaced the verdict with that of another definition.
      const verdict = this.verdicts.get(shownName);
      if (verdict?.isPoisoned || verdict?.digest !== digest) entry.status = 'poisoned';
    }
    return entries;
  }

  private async compareWithPin(shownName: string, definition: Fields): Promise<ToolEntry> {
    const { pins, warn } = this.settings;
    const digest = computeDigest(definition);
    const pinned =
      this.pinnedDigests.get(shownName) === digest
        ? undefined
        : await pins.findConflict(shownName, definition);
    if (!pinned) {
      this.pinnedDigests.set(shownName, digest);
      return { definition, status: 'offered' };
    }
    this.pinnedDigests.delete(shownName);
    warn(
      `${shownName} is held: its definition changed. Review it with ` +
        `\`tracewarden mcp --pins ${JSON.stringify(pins.directory)} --show-changes\`, then use --accept-tool.`,
    );
    return { definition: pinned, status: 'held' };
  }
}

const computeDigest = (value: Fields) => hash('sha256', JSON.stringify(value));
