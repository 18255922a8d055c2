import type { CallEvent, ResultEvent } from './model.js';

/** Pairs results with calls as a run unfolds, carrying whatever the caller knows about each call. */
export class PendingCalls<Value> {
  private readonly byId = new Map<string, PendingCall<Value>[]>();
  /** The calls made since the last result, in order, for results that name no id. */
  private batch: PendingCall<Value>[] = [];
  private nextInBatch = 0;
  private batchAnswered = false;

  addCall(call: CallEvent, value: Value): void {
    if (this.batchAnswered) {
      this.batch = [];
      this.nextInBatch = 0;
      this.batchAnswered = false;
    }
    const entry = { id: call.id, value, closed: false };
    this.batch.push(entry);
    const sameId = this.byId.get(call.id);
    if (sameId) sameId.push(entry);
    else this.byId.set(call.id, [entry]);
  }

  /** A result pairs with the latest open call of its id; without an id, with the first of the last batch. */
  resolveCall(result: ResultEvent): Value | undefined {
    if (result.unprompted) return undefined;
    this.batchAnswered = true;
    while (this.batch[this.nextInBatch]?.closed) this.nextInBatch++;
    const id = result.callId ?? this.batch[this.nextInBatch]?.id;
    const sameId = id === undefined ? undefined : this.byId.get(id);
    const entry = sameId?.pop();
    if (!entry) return undefined;
    entry.closed = true;
    if (!sameId?.length) this.byId.delete(entry.id);
    return entry.value;
  }
}

interface PendingCall<Value> {
  id: string;
  value: Value;
  closed: boolean;
}
