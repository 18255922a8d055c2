import { getDeliveryCollection } from '../features/webhooks/delivery.js';
import type { Removal, Store } from '../storage/store.js';
import { createJobCollection, type JobSource } from './records.js';

/** Commit these with the removal of a run or diagnosis: its attributions, and the deliveries that quote a call. */
export async function buildDependentRemovals(
  store: Store,
  tenant: string,
  source: JobSource,
): Promise<Removal[]> {
  const filter = { tags: { [`${source.kind}_id`]: source.id } };
  const attributions = createJobCollection(store, 'attribution');
  const deliveries = getDeliveryCollection(store);
  const removals: Removal[] = [];
  for await (const { value } of attributions.scan(tenant, filter)) {
    removals.push(attributions.removal(tenant, value.job.id));
  }
  for await (const { value } of deliveries.scan(tenant, filter)) {
    if ('arguments' in value.delivery.payload.data)
      removals.push(deliveries.removal(tenant, value.delivery.id));
  }
  return removals;
}
