import { LeaseQueue } from '../lease-queue.js';
import type { ErrorListener, QueueMessage, Store } from '../store.js';
import type { PostgresMessageTable } from './messages.js';

/** Delivers the rows of the message table to workers. */
export interface Dispatcher extends Pick<Store, 'consume' | 'sweep' | 'getDurabilityWarnings' | 'close'> {
  /** Called after `messages` are committed. A failure only delays them. */
  notify(messages: QueueMessage[]): void;
}

export type DispatcherFactory = (table: PostgresMessageTable, onError: ErrorListener) => Dispatcher;

export const createPollingDispatcher: DispatcherFactory = (table, onError) => {
  const queue = new LeaseQueue(table, onError);
  return {
    notify: () => queue.notify(),
    consume: (...options) => queue.consume(...options),
    sweep: async () => {},
    getDurabilityWarnings: async () => [],
    close: async () => {},
  };
};
