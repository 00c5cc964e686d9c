import type { CSSProperties } from 'react';
import { count, upper } from '../../../engine/text.ts';
import { cellsOf, letterOf, lettersOf, MISSES_ALLOWED } from '../../../games/wordguess/letters.ts';
import type { WordGuess } from '../../../games/wordguess/rules.ts';
import { classes, placed } from '../parts/markup.ts';
import type { BoardProps, WebScreen } from './board.ts';
import { LetterKeys, Table, useKeys } from './keys.tsx';
import './wordguess.css';

function Tiles({ pattern, answer = pattern }: { pattern: string; answer?: string }) {
  const answers = answer.split(' ').map(cellsOf);
  const longest = Math.max(...pattern.split(' ').map((word) => cellsOf(word).length));
  const spoken = cellsOf(pattern).map((cell) => ({ _: 'blank', ' ': 'space' })[cell] ?? cell);
  return (
    <div
      className="tile-words"
      style={{ '--across': longest } as CSSProperties}
      role="img"
      aria-label={`The word: ${spoken.join(', ')}`}
    >
      {placed(pattern.split(' ')).map(({ item: word, place }) => (
        <div className="tiles" key={place}>
          {placed(cellsOf(word)).map(({ item: cell, place: at }) => {
            const shown = answers[place]?.[at] ?? cell;
            return (
              <span key={at} className={classes('tile', cell === '_' ? 'hidden' : letterOf(cell) ? 'found' : 'fixed')}>
                {shown === '_' ? '' : upper(shown)}
              </span>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function Board({ view, play, suggestion, result, children }: BoardProps<WordGuess>) {
  const missed = cellsOf(view.missed);
  const found = lettersOf(view.pattern);
  useKeys(
    play &&
      ((key) => {
        const isLetter = /^\p{L}$/u.test(key);
        if (isLetter) play.move(key);
        return isLetter;
      }),
  );
  const stateOf = (letter: string) => {
    if (found.includes(letter)) return { look: 'right', says: 'in the word', note: '✓' };
    return missed.includes(letter) ? { look: 'wrong', says: 'missed', note: '✕' } : undefined;
  };

  return (
    <>
      <Table label="Board">
        <Tiles pattern={view.pattern} answer={result?.answer} />
        {view.clue && !result && <p className="clue">{view.clue}</p>}
        <div className="misses" role="img" aria-label={`Missed: ${missed.join(', ') || 'none'}`}>
          {placed(Array(MISSES_ALLOWED)).map(({ place }) => (
            <span key={place} className={classes('miss', missed[place] && 'spent')}>
              {upper(missed[place] ?? '')}
            </span>
          ))}
        </div>
        {!result && <p className="quiet">{count(view.missesLeft, 'miss', 'misses')} left</p>}
      </Table>
      {children}
      {play && <LetterKeys alphabet={view.alphabet} stateOf={stateOf} suggestion={suggestion} onLetter={play.move} />}
    </>
  );
}

export const wordguess: WebScreen<WordGuess> = {
  Board,
  Emblem: () => <Tiles pattern="_tt__" />,
  controls: 'Tap or type a letter.',
  Answer: ({ result: { answer, clue } }) =>
    clue && (
      <p>
        <b>{answer}</b>: {clue}
      </p>
    ),
};
