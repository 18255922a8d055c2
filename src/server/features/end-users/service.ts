import { ALL_KEYS } from '../../storage/sort-keys.js';
import { type IndexedDocument, parseIdFromSortKey, type Store } from '../../storage/store.js';
import { encodeTags, type Tags } from '../../storage/tags.js';

const BATCH_SIZE = 200;

/** For each collection whose documents others are derived from, the tag by which those refer to them. */
const REFERENCE_TAGS: Record<string, string> = { run: 'run_id', diagnosis: 'diagnosis_id' };
const DERIVED_COLLECTIONS = ['approval', 'correction', 'attribution', 'delivery'];
const ERASED_COLLECTIONS = ['run', 'diagnosis', 'trace', 'conversation', 'budget', ...DERIVED_COLLECTIONS];

/** Removes the documents tagged `end_user` from a tenant's collections, with those derived from them. */
class Erasure {
  readonly counts: Record<string, number> = {};

  constructor(
    private readonly store: Store,
    private readonly tenant: string,
  ) {}

  /** Returns whether it removed anything. */
  async removeAll(endUser: string): Promise<boolean> {
    let hasRemoved = false;
    for (const name of ERASED_COLLECTIONS) {
      for await (const documents of this.findTagged(name, { end_user: endUser })) {
        // Derived documents go first, so that repeating an interrupted erasure still finds them.
        await Promise.all(documents.map(({ id }) => this.removeDerived(name, id)));
        await this.remove(name, documents);
        hasRemoved ||= documents.length > 0;
      }
    }
    return hasRemoved;
  }

  /** A document has no `end_user` of its own if it was created before a later step named the run's end user. */
  private async removeDerived(sourceName: string, id: string): Promise<void> {
    const tagName = REFERENCE_TAGS[sourceName];
    if (!tagName) return;
    const isAnonymous = ({ tags = [] }: IndexedDocument) => !tags.some((tag) => tag.startsWith('end_user='));
    for (const name of DERIVED_COLLECTIONS) {
      for await (const documents of this.findTagged(name, { [tagName]: id })) {
        await this.remove(name, documents.filter(isAnonymous));
      }
    }
  }

  private async *findTagged(name: string, tags: Tags): AsyncGenerator<IndexedDocument[]> {
    const collection = `${this.tenant}:${name}`;
    const [tag = ''] = encodeTags(tags);
    for (let before: string | undefined = ALL_KEYS.before; before;) {
      const sortKeys: string[] = await this.store.listSortKeys(
        collection,
        tag,
        { ...ALL_KEYS, before },
        BATCH_SIZE,
      );
      if (sortKeys.length) yield this.store.getMany(collection, sortKeys.map(parseIdFromSortKey));
      before = sortKeys[BATCH_SIZE - 1];
    }
  }

  private async remove(name: string, documents: IndexedDocument[]): Promise<void> {
    if (!documents.length) return;
    const writes = documents.map(({ id }) => ({ shelf: `${this.tenant}:${name}`, id }));
    await this.store.commit({ writes, durable: true });
    this.counts[name] = (this.counts[name] ?? 0) + documents.length;
  }
}

/** Returns the number of removed documents, by collection. */
export async function eraseEndUser(
  store: Store,
  tenant: string,
  endUser: string,
): Promise<Record<string, number>> {
  const erasure = new Erasure(store, tenant);
  // A job or step in flight can commit a delivery to a collection that the first pass has finished.
  if (await erasure.removeAll(endUser)) await erasure.removeAll(endUser);
  return erasure.counts;
}
