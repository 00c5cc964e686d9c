import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash.ts';

export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: Iterable<Item>): Item[];
}

/** The same seed gives the same draws on every JavaScript engine. */
export function seededRandom(seed: string): Random {
  // Hashed into the whole state, because neighbouring raw seeds give neighbouring first draws.
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hashText(`${lane}:${seed}:${lane}`) | 0));
  for (let warmUp = 0; warmUp < 8; warmUp++) generator.next();
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);

  return {
    below,
    pick<Item>(items: readonly Item[]) {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[below(items.length)] as Item;
    },
    shuffled<Item>(items: Iterable<Item>) {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [order[last], order[other]] = [order[other] as Item, order[last] as Item];
      }
      return order;
    },
  };
}

/** A seed for a player who gave none. */
export function freshSeed(): string {
  return `${Math.random()}/${Math.random()}`;
}
