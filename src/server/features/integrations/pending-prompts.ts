// A model's input, kept until its answer comes, perhaps to another process.
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Identity } from '../../../core/assessment/identity.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { getRetentionMs } from '../../context.js';
import type { Service } from '../../service.js';
import { Collection } from '../../storage/collection.js';
import type { Revision } from '../../storage/store.js';
import { createCacheOptions, PrefixCache } from '../checks/prefix-cache.js';
import type { Principal } from '../keys/service.js';
import { concatenateTrajectories } from '../runs/schema.js';

const MAX_GENERATION_MS = 30 * 60_000;

/** The log holds what each request added to the one before, so a request costs only its new messages. */
interface Conversation extends Revision {
  id: string;
  bytes: number;
}

export interface PendingPrompt {
  /** Absent in a prompt that version 0.1 stored. Its history then counts as lost. */
  conversation?: Conversation;
  bytes: number;
}

export class PendingPromptStore {
  private readonly prompts: Collection<PendingPrompt>;
  private readonly conversations: Collection<{ identity: Identity }, Trajectory>;
  private readonly prefixes: PrefixCache<Conversation>;
  /** The latest history that this thread has seen of each conversation. */
  private readonly histories: LRUCache<string, { version: number; history: Trajectory }>;

  constructor(private readonly service: Service) {
    this.prompts = new Collection(service.store, 'prompt');
    this.conversations = new Collection<{ identity: Identity }, Trajectory>(service.store, 'conversation', {
      getTags: ({ identity }) => ({ end_user: identity.end_user }),
    });
    this.prefixes = new PrefixCache(service.config);
    this.histories = new LRUCache(createCacheOptions(service.config));
  }

  async savePrompt(
    caller: Principal,
    callId: string,
    history: Trajectory,
    identity: Identity,
  ): Promise<void> {
    const { tenant } = caller;
    const promptId = `${caller.id}:${callId}`;
    const ttlMs = Math.min(MAX_GENERATION_MS, getRetentionMs(this.service));
    const lease = this.prefixes.lease([tenant, caller.id, identity], history);
    // A conflict may mean that the conversation is no longer stored, so a retry starts another.
    for (let { hit } = lease; ; hit = undefined) {
      const id = hit?.state.id ?? randomUUID();
      const entry = JSON.stringify(hit?.rest ?? history);
      const write = { ...this.conversations.put(tenant, id, hit?.state, { identity }, { ttlMs }), entry };
      const bytes = (hit?.state.bytes ?? 0) + entry.length;
      const conversation = { id, position: write.position, version: write.version, bytes };
      const current = await this.prompts.get(tenant, promptId);
      const prompt = this.prompts.put(tenant, promptId, current, { conversation, bytes }, { ttlMs });
      if (!(await this.service.store.commit({ writes: [write, prompt] }))) continue;
      lease.store(conversation);
      this.histories.set(id, { version: write.version, history }, { size: bytes });
      return;
    }
  }

  async findPrompt(caller: Principal, callId: string): Promise<PendingPrompt | undefined> {
    return (await this.prompts.get(caller.tenant, `${caller.id}:${callId}`))?.value;
  }

  /** Returns undefined if the conversation is no longer stored. */
  async readPrompt(
    tenant: string,
    { conversation }: PendingPrompt,
  ): Promise<{ history: Trajectory; identity: Identity } | undefined> {
    const stored = conversation && (await this.conversations.get(tenant, conversation.id));
    const history = conversation && stored && (await this.readHistory(tenant, conversation));
    return stored && history && { history, identity: stored.value.identity };
  }

  private async readHistory(tenant: string, conversation: Conversation): Promise<Trajectory | undefined> {
    const { id, version, bytes } = conversation;
    const cached = this.histories.get(id);
    const base = cached && cached.version <= version ? cached : undefined;
    const entries = await Array.fromAsync(
      this.conversations.log(tenant, id, (base?.version ?? 0) + 1, version),
    );
    if (entries.length < version - (base?.version ?? 0)) return undefined;
    const [first, ...later] = base ? [base.history, ...entries] : entries;
    if (!first || !later.length) return first;
    const history = { ...concatenateTrajectories([first, ...later]), tools: first.tools };
    this.histories.set(id, { version, history }, { size: bytes });
    return history;
  }
}
