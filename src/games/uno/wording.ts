import type { Wording } from '../../engine/contract.ts';
import { count, listed } from '../../engine/text.ts';
import { cardName } from './cards.ts';
import type { Uno } from './rules.ts';

export const wording: Wording<Uno> = {
  title: 'Solo UNO',
  tagline: 'Play out the whole deck',
  howToPlay: [
    'Play every card of the deck. A card must match the discard in colour or value, or be a Wild: on a green 3 you can play any green, any 3 or any Wild.',
    'A Wild keeps its printed colour. A Draw draws two cards, and an empty hand draws six. The top of the draw pile is face up.',
    'With one card in hand, call UNO before you play it, or you lose. You also lose when no card in your hand can be played.',
  ],

  announce(before, move, after) {
    if (move === 'uno') return 'UNO! Now play your card.';
    if (before.hand.length === 1 && !before.called) return 'You did not call UNO.';
    const drawn = after.hand.slice(before.hand.length - 1).map(cardName);
    return `You played the ${cardName(after.discard)}${drawn.length > 0 ? `, and drew ${listed(drawn)}` : ''}.`;
  },

  verdict(status, { cardsLeft, forgotUno }) {
    if (status === 'won') return 'You won: every card is played!';
    const left = `${count(cardsLeft, 'card')} left`;
    if (status === 'quit') return `You gave up with ${left}.`;
    return `You lost with ${left}: ${forgotUno ? 'the last card in hand needs a call of UNO' : 'none in your hand can be played'}.`;
  },

  boast: (status, { cardsLeft }) => (status === 'won' ? '🎉 Played every card' : `🃏 ${count(cardsLeft, 'card')} left`),

  tally: { label: 'Cards left', bands: [0, 1, 4, 9, 16], ofLosses: true, of: ({ cardsLeft }) => cardsLeft },
};
