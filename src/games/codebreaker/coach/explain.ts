import { count as counted, grouped } from '../../../engine/text.ts';
import { score } from '../codes.ts';
import { type Packed, unpack } from './kernel.ts';
import type { Board, Position } from './position.ts';

/** How a guess's answer divides the codes that fit. */
export interface Split {
  groups: number;
  /** The most codes that can be left after a wrong guess. */
  largest: number;
}

export function splitBy({ kernel, codes, count, board }: Position, guess: Packed): Split {
  const parts = kernel.partition(codes, guess);
  const largest = Math.max(0, ...parts.filter(({ exact }) => exact < board.pegs).map((part) => part.codes.length));
  return {
    groups: parts.length,
    largest: count === codes.length ? largest : Number(((largest * count) / codes.length).toPrecision(2)),
  };
}

/** `at most 44 codes`; an estimate where the position is a sample. */
export function atMost({ codes, count }: Position, { largest }: Split): string {
  return `at most ${count === codes.length ? '' : 'about '}${counted(largest, 'code')}`;
}

/** `14 groups`. A sample may miss the rare answers. */
export function groupsOf({ codes, count }: Position, { groups }: Split): string {
  return `${count === codes.length ? '' : 'at least '}${groups} groups`;
}

export function couldBeCode({ history, revealed }: Board, guess: string): boolean {
  const fitsRow = (row: Board['history'][number]) => `${score(guess, row.guess)}` === `${row.exact},${row.near}`;
  return history.every(fitsRow) && revealed.every(({ position, symbol }) => guess[position] === symbol);
}

function whyAnOutsider(position: Position, split: Split): string {
  // A sample's figures are too rough to set side by side.
  if (position.count > position.codes.length) return 'its groups look quicker to finish';
  const rivals = [...position.codes.subarray(0, 300)].map((code) => splitBy(position, code));
  const anyRival = position.count > rivals.length ? 'any guess I tried that could be' : 'any guess that could be';
  const largest = Math.min(...rivals.map((rival) => rival.largest));
  const groups = Math.max(...rivals.map((rival) => rival.groups));
  if (split.largest < largest) return `${anyRival} might leave ${grouped(largest)} or more`;
  if (split.groups > groups) return `${anyRival} would make only ${groups} groups at best`;
  return `its groups are quicker to finish than those of ${anyRival}`;
}

/** The teacher's sentence for a guess. */
export function explain(position: Position, guess: Packed): string {
  const { board, count } = position;
  const code = unpack(guess, board.pegs);
  if (count === 1) return `Only one code fits everything you know: ${code}.`;
  const fit = `${grouped(count)} codes ${board.history.length + board.revealed.length > 0 ? 'still fit' : 'are possible'}.`;
  if (board.attemptsLeft === 1)
    return `${fit} This is your last attempt, so name one of them: ${code} is as likely as any.`;
  if (count === 2) return `${fit} Try ${code}: if it is wrong, the code is the other one.`;

  const split = splitBy(position, guess);
  const tells =
    split.largest === 1
      ? 'its answer will tell them all apart'
      : `its answer sorts them into ${groupsOf(position, split)}, leaving ${atMost(position, split)}`;
  if (couldBeCode(board, code)) return `${fit} ${code} could be the code, and ${tells}.`;
  return `${fit} ${code} cannot be the code, but ${tells}; ${whyAnOutsider(position, split)}.`;
}
