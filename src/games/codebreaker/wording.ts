import type { Wording } from '../../engine/contract.ts';
import { count } from '../../engine/text.ts';
import type { Codebreaker, Row } from './rules.ts';

/** `1 exact, 2 near`, or `no match`. */
export function feedbackInWords({ exact, near }: Pick<Row, 'exact' | 'near'>): string {
  return exact + near === 0 ? 'no match' : `${exact} exact, ${near} near`;
}

/** `+--`. */
export function feedbackMarks({ exact, near }: Row): string {
  return '+'.repeat(exact) + '-'.repeat(near);
}

/** `●○○·`: a pin for each peg. */
export function feedbackPins({ guess, exact, near }: Row): string {
  return ('●'.repeat(exact) + '○'.repeat(near)).padEnd(guess.length, '·');
}

export const wording: Wording<Codebreaker> = {
  title: 'Codebreaker',
  tagline: 'Break the secret code',
  howToPlay: [
    'Find the secret code, in which symbols may repeat. Each guess gets one exact mark for every symbol that is right and in place, and one near mark for every other symbol that is in the code elsewhere. The marks do not say which symbols they mean.',
    'No symbol is counted twice. If the code is 1224, the guess 2222 gets 2 exact and 0 near: the code has only two 2s, and both are already matched.',
    'A hint shows one position and uses no attempt, but an unused hint is worth 20 points.',
  ],

  announce(_before, move, after) {
    const row = after.history.at(-1);
    if (move !== 'hint' && row) return `${row.guess}: ${feedbackInWords(row)}.`;
    const { position = 0, symbol } = after.revealed.at(-1) ?? {};
    return `Hint: position ${position + 1} is ${symbol}.`;
  },

  verdict(status, { answer, attemptsTaken, score }) {
    if (status === 'won') return `You broke the code ${answer} in ${count(attemptsTaken, 'attempt')}. Score: ${score}.`;
    return `${status === 'lost' ? 'You lost: no attempts are left' : 'You gave up'}. The code was ${answer}. Score: 0.`;
  },

  boast(status, { attemptsTaken, score }, { history }) {
    return [
      status === 'won' ? `Broken in ${count(attemptsTaken, 'attempt')}, score ${score}` : 'Not broken',
      ...history.map(feedbackPins),
    ].join('\n');
  },

  tally: { label: 'Attempts in games won', bands: [1, 4, 5, 6, 8], of: ({ attemptsTaken }) => attemptsTaken },
};
