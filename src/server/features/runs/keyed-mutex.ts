/** Runs actions one at a time for each key, in the order of arrival. */
export class KeyedMutex {
  private readonly tails = new Map<string, Promise<unknown>>();

  runExclusive<Result>(key: string, action: () => Promise<Result>): Promise<Result> {
    const result = (this.tails.get(key)?.then(action, action) ?? action()).finally(() => {
      if (this.tails.get(key) === result) this.tails.delete(key);
    });
    this.tails.set(key, result);
    return result;
  }
}
