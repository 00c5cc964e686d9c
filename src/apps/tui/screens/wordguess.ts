import { count, upper } from '../../../engine/text.ts';
import { cellsOf, lettersOf } from '../../../games/wordguess/letters.ts';
import type { WordGuess, WordGuessView } from '../../../games/wordguess/rules.ts';
import { keyboardRows } from '../../common/keyboard-rows.ts';
import { wrap } from '../../common/wrap.ts';
import { isCharacter } from '../keys.ts';
import { centred, paint, sideBySide } from '../style.ts';
import type { GameScreen } from './screen.ts';

const TILE_WIDTH = 5;

function tile(cell: string): string[] {
  if (cell === ' ') return ['  '];
  if (cell === '_') return ['╭───╮', '│ _ │', '╰───╯'];
  const side = paint('│', 'green');
  return [paint('╭───╮', 'green'), `${side} ${paint(upper(cell), 'bold')} ${side}`, paint('╰───╯', 'green')];
}

function word(pattern: string, width: number): string[] {
  const cells = cellsOf(pattern);
  if (cells.length * TILE_WIDTH <= width) return sideBySide(cells.map(tile), '');
  return wrap(pattern, width >> 1).map((line) => paint(cellsOf(line).map(upper).join(' '), 'bold'));
}

function keyboard({ alphabet, pattern, missed }: WordGuessView): string[] {
  const found = lettersOf(pattern);

  const face = (letter: string) => {
    if (found.includes(letter)) return paint(`[${upper(letter)}]`, 'green', 'bold');
    return missed.includes(letter) ? paint(' ✗ ', 'red') : ` ${upper(letter)} `;
  };
  return keyboardRows(alphabet, 19).map((row) => [...row].map(face).join(' '));
}

function misses({ missed, missesLeft }: WordGuessView): string {
  const spent = [...missed].map((letter) => paint(`✗${upper(letter)}`, 'red', 'bold'));
  const left = Array.from({ length: missesLeft }, () => paint('♥ ', 'green'));
  return `${[...left, ...spent].join(' ')}  ${count(missesLeft, 'miss', 'misses')} left`;
}

export const wordguess: GameScreen<WordGuess, undefined> = {
  ink: 'green',
  emblem: `${paint('W', 'bold')} _ ${paint('R D', 'bold')}`,
  keys: [['a-z', 'Guess a letter']],
  typing: 'Type a letter to guess it.',
  start: () => undefined,

  press(key, _cursor, _view, play) {
    if (isCharacter(key)) play.move(key.name);
  },

  draw(view, _cursor, { width, height }) {
    const clue = view.clue ? wrap(`Hint: ${view.clue}`, width - 8).slice(0, 3) : [''];
    const parts = [word(view.pattern, width), clue, [misses(view)], keyboard(view)];
    const spaced = parts.flatMap((rows) => ['', ...rows]).slice(1);
    return (spaced.length <= height ? spaced : parts.flat()).map((row) => centred(row, width));
  },

  answer: ({ answer, clue }, _view, width) =>
    [...word(answer, width), ...(clue ? wrap(clue, width - 8) : [])].map((row) => centred(row, width)),
};
