import { clamp } from '../../../engine/numbers.ts';
import { ALPHABET } from '../../../engine/text.ts';
import { commonestFirst, isLetter, letterCounts } from '../../../games/cryptoquote/cipher.ts';
import { type Cryptoquote, type CryptoquoteView, lettersShown } from '../../../games/cryptoquote/rules.ts';
import { nextPlace } from '../../common/cryptogram-cursor.ts';
import { PASTED_NOTE } from '../../common/cryptogram-notes.ts';
import { wrap } from '../../common/wrap.ts';
import { type Key, stepDown, stepRight } from '../keys.ts';
import type { Room } from '../page.tsx';
import { centredBlock, moreMarks, paint, rule, windowStart } from '../style.ts';
import type { GameScreen } from './screen.ts';

/** Cells in a row of the grid. It is the same in any window, so that a resize does not rearrange the puzzle. */
const ROW_CELLS = 39;
const LEGEND_ROWS = 4;

interface Cursor {
  /** Which of the text's letters it is on, counting letters only. */
  at: number;
  /** The letter just typed on, which Backspace goes back to. */
  typedAt?: number;
}

type Cell = { character: string; at?: number };

const lettersIn = (cipher: string) => [...cipher].filter(isLetter);

function gridOf(cipher: string): Cell[][] {
  let letters = 0;
  return wrap(cipher, ROW_CELLS).map((line) =>
    [...line].map((character) => (isLetter(character) ? { character, at: letters++ } : { character })),
  );
}

/** The first blank after `from`, going round to the start. */
function nextBlank(view: CryptoquoteView, from: number): number {
  const shown = lettersShown(view);
  return nextPlace(lettersIn(view.cipher).join(''), from, 1, (letter) => !shown[letter]);
}

function moved(key: Key, from: number, cipher: string): number {
  const total = lettersIn(cipher).length;
  if (stepDown(key) === 0) return (from + stepRight(key) + total) % total;
  const rows = gridOf(cipher).filter((cells) => cells.some(({ at }) => at !== undefined));
  const row = rows.findIndex((cells) => cells.some(({ at }) => at === from));
  const column = rows[row]?.findIndex(({ at }) => at === from) ?? 0;
  const letters = (rows[clamp(row + stepDown(key), 0, rows.length - 1)] ?? []).flatMap(({ at }, place) =>
    at === undefined ? [] : { at, distance: Math.abs(place - column) },
  );
  return letters.sort((one, other) => one.distance - other.distance)[0]?.at ?? from;
}

/** A line of the text as three rows: the solution, the cipher, and the cursor's pointer. */
function gridRows(cells: Cell[], view: CryptoquoteView, cursor: number, chosen: string): string[] {
  const shown = lettersShown(view);
  const plain = cells.map(({ character, at }) => {
    if (at === undefined) return character;
    const colour = character === chosen ? 'purple' : view.given[character] ? 'green' : undefined;
    const letter = shown[character]?.toUpperCase() ?? '_';
    return paint(letter, 'bold', colour, character in view.given && 'underline', at === cursor && 'inverse');
  });
  const cipher = cells.map(({ character, at }) =>
    at === undefined ? ' ' : character === chosen ? paint(character, 'purple', 'bold') : paint(character, 'dim'),
  );
  const pointers = cells.map(({ character, at }) =>
    character === chosen ? paint(at === cursor ? '▲' : '^', 'purple') : ' ',
  );
  return [plain, cipher, pointers].map((row) => row.join(' '));
}

function legend(view: CryptoquoteView, chosen: string, width: number, more: string): string[] {
  const counts = letterCounts(view.cipher);
  const step = Math.max(3, `${Math.max(...counts.values())}`.length + 1);
  const letters = commonestFirst(view.cipher).slice(0, Math.floor(width / step));
  const row = (text: (letter: string) => string) =>
    letters
      .map((letter) =>
        paint(text(letter).padStart(step), letter === chosen ? 'purple' : undefined, letter === chosen && 'bold'),
      )
      .join('');
  const used = Object.values(lettersShown(view));
  const capitals = (isUsed: boolean) =>
    [...ALPHABET]
      .filter((letter) => used.includes(letter) === isUsed)
      .join(' ')
      .toUpperCase();
  return [
    rule('How often each letter occurs', width - (more ? more.length + 1 : 0)) + (more && ` ${paint(more, 'bold')}`),
    row((letter) => letter),
    row((letter) => `${counts.get(letter)}`),
    `${paint('Unused', 'dim')} ${capitals(false)}   ${used.length > 0 ? paint(`Used ${capitals(true)}`, 'dim') : ''}`,
  ];
}

function draw(view: CryptoquoteView, { at }: Cursor, { width, height }: Room, over: boolean): string[] {
  const grid = gridOf(view.cipher);
  const room = Math.max(1, Math.floor((height - LEGEND_ROWS) / 3));
  // Once the game is over, the cursor is needed only to scroll.
  const chosen = over && grid.length <= room ? '' : (lettersIn(view.cipher)[at] ?? '');
  const first = windowStart(
    grid.findIndex((cells) => cells.some((cell) => cell.at === at)),
    grid.length,
    room,
  );
  const indent = ' '.repeat((width + 1 - 2 * Math.max(...grid.map((cells) => cells.length))) >> 1);
  const rows = grid.slice(first, first + room).flatMap((cells) => gridRows(cells, view, chosen ? at : -1, chosen));
  const gap = rows.length + LEGEND_ROWS < height ? [''] : [];
  return [
    ...rows.map((row) => indent + row),
    ...gap,
    ...legend(view, chosen, width, moreMarks(first, grid.length, room)),
  ];
}

export const cryptoquote: GameScreen<Cryptoquote, Cursor> = {
  ink: 'purple',
  emblem: `${paint('qzx', 'dim')} → ${paint('THE', 'bold')}`,
  keys: [
    ['a-z', 'Fill'],
    ['←↑↓→', 'Move'],
    ['Enter', 'Next blank'],
    ['Backspace', 'Clear'],
  ],
  typing: 'Type the letter that belongs at the cursor: it fills every copy. Underlined letters are known to be right.',
  start: (view) => ({ at: nextBlank(view, -1) }),
  draw,

  press(key, { at, typedAt }, view, play) {
    const letters = lettersIn(view.cipher);
    if (key.name === 'enter') return { at: key.pasted ? at : nextBlank(view, at) };
    if (key.name === 'backspace' || key.name === 'delete') {
      const target = key.name === 'backspace' ? (typedAt ?? at) : at;
      const letter = letters[target] ?? '';
      if (lettersShown(view)[letter]) play.move(`${letter}=`);
      return { at: target };
    }
    if (!/^\p{L}$/u.test(key.name)) return { at: moved(key, at, view.cipher) };
    // Typing over a letter that is already there only steps on, so that whole words can be typed.
    const letter = letters[at] ?? '';
    const accepted = lettersShown(view)[letter] === key.name || play.move(`${letter}=${key.name}`);
    return accepted ? { at: (at + 1) % letters.length, typedAt: at } : { at };
  },

  answer: ({ answer, author, pasted }, _view, width) =>
    centredBlock(
      [
        ...wrap(answer, width - 8).map((line) => `${paint('▌', 'purple')} ${paint(line, 'bold')}`),
        ...(author ? wrap(`— ${author}`, width - 8).map((line) => `  ${line}`) : []),
        ...(pasted ? wrap(PASTED_NOTE, width) : []),
      ],
      width,
    ),
};
