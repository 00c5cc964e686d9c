import { clamp } from '../../../engine/numbers.ts';
import { count } from '../../../engine/text.ts';
import { parseCode, SYMBOLS } from '../../../games/codebreaker/codes.ts';
import { type Codebreaker, type CodebreakerView, symbolsShown } from '../../../games/codebreaker/rules.ts';
import { feedbackInWords, feedbackPins } from '../../../games/codebreaker/wording.ts';
import { levelInWords } from '../../common/game-words.ts';
import { pegColoursOf } from '../../common/peg-colours.ts';
import { isCharacter, stepDown } from '../keys.ts';
import { centred, centredBlock, hasColour, moreMarks, onColour, padded, paint } from '../style.ts';
import type { GameScreen } from './screen.ts';

interface Cursor {
  typed: string;
  /** How many rows above the one being typed the marker is; the board scrolls to keep it in sight. */
  back: number;
  /** How many guesses there were, so that one made by advice or taken back clears the row. */
  guesses: number;
}

const fresh = ({ history }: CodebreakerView): Cursor => ({ typed: '', back: 0, guesses: history.length });
const current = (cursor: Cursor, view: CodebreakerView) =>
  cursor.guesses === view.history.length ? cursor : fresh(view);

function peg(symbol: string): string {
  const { ink, paper } = pegColoursOf(symbol);
  return hasColour ? onColour(` ${symbol} `, ink, paper) : `(${symbol})`;
}

const pegsOf = (code: string) => [...code].map(peg).join(' ');

function rowAt(index: number, view: CodebreakerView, typed: string | undefined, chosen: boolean): string {
  const row = view.history[index];
  const number = `${chosen ? '▸' : ' '}${`${index + 1}.`.padStart(5)}`;
  const holes = (hole: (position: number) => string) =>
    Array.from({ length: view.pegs }, (_, at) => hole(at)).join(' ');
  if (row) {
    const marks = feedbackPins(row);
    return `${paint(number, chosen ? 'bold' : 'dim')}  ${pegsOf(row.guess)}   ${paint([...marks].join(' '), 'bold')}   ${feedbackInWords(row)}`;
  }
  if (index > view.history.length || typed === undefined) return paint(`${number}  ${holes(() => ' · ')}`, 'dim');
  const hole = (at: number) => (typed[at] ? peg(typed[at]) : at === typed.length ? paint('[_]', 'bold') : ' _ ');
  return `${paint(number, 'bold')}  ${holes(hole)}${typed.length === view.pegs ? '   Enter to guess' : ''}`;
}

function codeRow(view: CodebreakerView): string {
  const known = symbolsShown(view);
  return `  Code  ${known.map((symbol) => (symbol ? peg(symbol) : paint('[?]', 'blue'))).join(' ')}`;
}

export const codebreaker: GameScreen<Codebreaker, Cursor> = {
  ink: 'blue',
  emblem: pegsOf('1234'),
  keys: [
    ['Symbols', 'Place'],
    ['Enter', 'Guess'],
    ['Backspace', 'Erase'],
    ['↑↓', 'Scroll'],
  ],
  typing: 'Type a code, then Enter. ● is a symbol in its place, and ○ one that is elsewhere in the code.',
  start: fresh,

  press(key, earlier, view, play) {
    const cursor = current(earlier, view);
    const { typed, back } = cursor;
    if (key.name === 'enter') return play.move(typed) ? fresh(view) : cursor;
    if (key.name === 'backspace' || key.name === 'delete') return { ...cursor, typed: typed.slice(0, -1), back: 0 };
    if (!isCharacter(key) || key.name === ',')
      return { ...cursor, back: clamp(back - stepDown(key), 0, view.history.length) };
    const parsed = parseCode((typed + key.name).padEnd(view.pegs, SYMBOLS.charAt(0)), view);
    play.tell(parsed.ok ? '' : parsed.reason, !parsed.ok);
    return parsed.ok ? { ...cursor, typed: typed + key.name, back: 0 } : cursor;
  },

  draw(view, cursor, { width, height }, over) {
    const { typed, back } = current(cursor, view);
    const total = view.history.length + view.attemptsLeft;
    const room = Math.min(total, height - 5);
    // The row being typed stays near the foot, so that as many guesses as possible are in sight.
    const focus = view.history.length - back;
    const first = clamp(Math.min(focus, view.history.length + 2 - room), 0, total - room);
    const rows = Array.from({ length: room }, (_, offset) =>
      rowAt(first + offset, view, over ? undefined : typed, first + offset === focus),
    );
    const level = levelInWords(view.level).toLowerCase();
    const board = [
      padded(codeRow(view), view.pegs * 6 + 27),
      ...rows,
      paint(`  ${moreMarks(first, total, room)}`, 'dim'),
    ];
    return [
      centred(
        `Level ${level} · ${count(view.attemptsLeft, 'attempt')} left · ${count(view.hintsLeft, 'hint')} left`,
        width,
      ),
      '',
      ...centredBlock(board, width),
      centred(`Symbols  ${pegsOf(SYMBOLS.slice(0, view.symbols))}`, width),
    ];
  },

  answer: ({ answer }, _view, width) => [centred(pegsOf(answer), width)],
};
