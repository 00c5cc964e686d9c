import type { Card } from '../cards.ts';
import { playable, type UnoView } from '../rules.ts';
import { Race } from './estimate.ts';
import { exactOptions } from './exact.ts';
import { type Option, pileOf } from './position.ts';

export type Options = readonly [Option, ...Option[]];

/** A review asks about each position twice: after one move, and before the next. */
let latest: { key: string; options: Options } | undefined;

/** Every legal card with its chance, the coach's first. There must be a legal card. */
export function optionsIn(view: UnoView): Options {
  const key = [view.hand.toSorted(), view.discard, pileOf(view)].join('/');
  if (latest?.key !== key) {
    const [best, ...others] = exactOptions(view) ?? new Race(view).options();
    if (!best) throw new RangeError('No card can be played.');
    latest = { key, options: [best, ...others] };
  }
  return latest.options;
}

/** The first card of `optionsIn`, without the work of putting a figure on it. */
export function bestCard(view: UnoView): Card {
  const [first, second] = playable(view);
  if (first && !second) return first;
  return exactOptions(view)?.[0]?.card ?? new Race(view).choice;
}
