import { count } from '../../../engine/text.ts';
import { type Card, canFollow, cardName, colourOf, valueOfCard } from '../../../games/uno/cards.ts';
import type { Uno } from '../../../games/uno/rules.ts';
import { classes, placed } from '../parts/markup.ts';
import type { BoardProps, WebScreen } from './board.ts';
import { Key, Table, useKeys } from './keys.tsx';
import './uno.css';

/** Each colour has a shape of its own, so that colour is never the only sign. */
const SHAPES = {
  R: 'M0-27L25 0 0 27-25 0Z',
  B: 'M0-22a22 22 0 100 44 22 22 0 000-44',
  G: 'M-14-23H14L26 0 14 23H-14L-26 0Z',
};
const STAR = 'M0-14L4-4.5 14 0 4 4.5 0 14-4 4.5-14 0-4-4.5Z';

function Face({ card }: { card: Card }) {
  const value = valueOfCard(card);
  return (
    <svg className={`face ${colourOf(card)}`} viewBox="-35 -50 70 100" aria-hidden="true">
      <rect className="edge" x="-34.5" y="-49.5" width="69" height="99" rx="9" />
      <rect className="ink" x="-31" y="-46" width="62" height="92" rx="6" />
      <path className="paper" d={SHAPES[colourOf(card)]} />
      {value === 'W' ? (
        <path className="ink" d={STAR} />
      ) : (
        <text className={classes('ink', value === 'D' ? 'plus' : 'value')}>{value === 'D' ? '+2' : value}</text>
      )}
      {[0, 180].map((turn) => (
        <text key={turn} className="paper corner" x="-26" y="-32" transform={`rotate(${turn})`}>
          {card}
        </text>
      ))}
    </svg>
  );
}

function Board({ view, play, suggestion, children }: BoardProps<Uno>) {
  const { hand, discard, next, pileSize, unseen, called } = view;
  useKeys(
    play &&
      ((key) => {
        const move = key === 'u' ? 'uno' : /^\d$/.test(key) && String(Number(key) || 10);
        if (move) play.move(move);
        return Boolean(move);
      }),
  );

  return (
    <>
      <Table label="Board">
        <div className="piles">
          <figure>
            <div className="pile" role="img" aria-label={cardName(discard)}>
              <Face key={discard} card={discard} />
            </div>
            <figcaption>Discard</figcaption>
          </figure>
          <figure>
            <div
              className={classes('pile', pileSize > 1 && 'deep', !next && 'empty')}
              role="img"
              aria-label={next ? `${cardName(next)} on top` : 'no cards'}
            >
              {next && <Face key={pileSize} card={next} />}
            </div>
            <figcaption>Draw pile: {pileSize || 'empty'}</figcaption>
          </figure>
          {play && (
            <Key
              className={classes('call', suggestion === 'uno' && 'suggested', hand.length === 1 && !called && 'due')}
              aria-pressed={called}
              onClick={() => play.move('uno')}
            >
              UNO!
            </Key>
          )}
        </div>
        <ul className="hand" aria-label={`Your hand: ${count(hand.length, 'card')}`}>
          {placed(hand).map(({ item: card, place }) => {
            const legal = canFollow(card, discard);
            const look = classes('held', legal && 'legal', place === hand.indexOf(suggestion as Card) && 'suggested');
            const label = `${cardName(card)}${legal ? ', playable' : ''}`;
            return (
              <li key={`${card}${hand.slice(0, place).filter((other) => other === card).length}`}>
                {play ? (
                  <Key
                    className={look}
                    aria-label={label}
                    data-key={place < 10 ? (place + 1) % 10 : undefined}
                    onClick={() => play.move(String(place + 1))}
                  >
                    <Face card={card} />
                  </Key>
                ) : (
                  <span className={look} role="img" aria-label={label}>
                    <Face card={card} />
                  </span>
                )}
              </li>
            );
          })}
        </ul>
        {unseen.length > 0 && (
          <p className="not-seen">
            <span className="quiet">Not yet seen</span>
            {placed(unseen).map(({ item: card, place }) => (
              <span key={place} className={`chip-card ${colourOf(card)}`} role="img" aria-label={cardName(card)}>
                {card}
              </span>
            ))}
          </p>
        )}
      </Table>
      {children}
    </>
  );
}

export const uno: WebScreen<Uno> = {
  Board,
  Emblem: () => (
    <div className="fan" role="img" aria-label="A green 3, a red 3 and a blue Wild">
      <Face card="G3" />
      <Face card="R3" />
      <Face card="BW" />
    </div>
  ),
  controls:
    'Tap a card or type its number; those that you can play are raised. A star is a Wild, and +2 a Draw. Call with the UNO button, or the U key.',
};
