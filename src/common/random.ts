import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a number in [0, 1). */
export type Random = () => number;

export function createSeededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start with nearly the same draws until the state has been mixed.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pickItem<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}

export function shuffleItems<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
