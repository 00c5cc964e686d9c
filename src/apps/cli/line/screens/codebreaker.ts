import { count } from '../../../../engine/text.ts';
import { symbolRange } from '../../../../games/codebreaker/codes.ts';
import { type Codebreaker, type CodebreakerView, type Row, symbolsShown } from '../../../../games/codebreaker/rules.ts';
import { feedbackInWords, feedbackMarks } from '../../../../games/codebreaker/wording.ts';
import { namedColourOf } from '../../../common/peg-colours.ts';
import { paint } from '../../output.ts';
import type { LineScreen } from '../screen.ts';
import { hostCodebreaker } from './codebreaker-menu.ts';

function coloured(code: string): string {
  return code.replace(/\w/g, (symbol) => paint(['bold', namedColourOf(symbol)], symbol));
}

function answer(row: Row): string {
  return `${coloured(row.guess)}  ${paint('bold', feedbackMarks(row).padEnd(row.guess.length))}  ${feedbackInWords(row)}`;
}

function board(view: CodebreakerView): string {
  const { attemptsLeft, hintsLeft, revealed } = view;
  const known = symbolsShown(view).map((symbol) => symbol ?? '?');
  const shown = revealed.length > 0 ? ` Known: ${coloured(known.join(''))}` : '';
  return `${count(attemptsLeft, 'attempt')} and ${count(hintsLeft, 'hint')} left.${shown}`;
}

export const codebreaker: LineScreen<Codebreaker> = {
  examples: ['codebreaker', 'codebreaker --level hard', 'codebreaker --pegs 5 --symbols 8 --attempts 12'],
  typing:
    'Type a guess, such as 1122, or hint. It gets + for each exact symbol, and - for each near one: in the code, but elsewhere.',
  host: hostCodebreaker,

  opening: ({ level, symbols, pegs, attemptsLeft, hintsLeft }) =>
    `Level ${level}: symbols ${symbolRange(symbols)}, length ${pegs}, ${count(attemptsLeft, 'attempt')}, ${count(hintsLeft, 'hint')}.`,

  recap: ({ history }) => history.map(answer).join('\n'),

  board,

  prompt: () => 'Your guess: ',

  announce(move, { history }) {
    const row = history.at(-1);
    return row && move !== 'hint' ? answer(row) : undefined;
  },

  ending: (_game, verdict) => paint('bold', verdict),
};
