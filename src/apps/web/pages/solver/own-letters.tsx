import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Advice } from '../../../../engine/coach.ts';
import { isLetter, type Letters } from '../../../../games/cryptoquote/cipher.ts';
import { CipherKeys } from '../../boards/cipher-keys.tsx';
import { CryptogramGrid } from '../../boards/cryptogram-grid.tsx';
import { useKeys } from '../../boards/keys.tsx';

/** A long text has thousands of cells, which typing in the box above must not redraw. */
const Grid = memo(CryptogramGrid);

interface Props {
  cipher: string;
  given: Letters;
  guesses: Letters;
  wrong?: string[];
  step?: Advice;
  /** The help buttons and their reply, which stay in view with the keys. */
  children: ReactNode;
  /** An empty `plain` clears the letter. */
  onEnter(letter: string, plain: string): void;
}

/** Which copy of its letter a step is about: the one in the word that it quotes, or else the first. */
function copyDiscussed(cipher: string, { move, reason }: Advice): number {
  const quoted = /"([a-z'-]+)"/.exec(reason)?.[1];
  const word = [...cipher.matchAll(/[a-z]+(?:'[a-z]+)*/g)].find(([text]) => text === quoted);
  return word?.[0].includes(move.charAt(0)) ? cipher.slice(0, word.index).split(move.charAt(0)).length - 1 : 0;
}

/** The pasted text as cells, where the player copies in what they have on paper. The keys appear once one is chosen. */
export function OwnLetters({ cipher, given, guesses, wrong, step, onEnter, children }: Props) {
  const [picked, pick] = useState<number>();
  const section = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const [said, say] = useState('');
  const places = cipher.split('').flatMap((letter, place) => (isLetter(letter) && !given[letter] ? [place] : []));
  const cursor = picked !== undefined && isLetter(cipher.charAt(picked)) ? picked : undefined;
  const chosen = cipher.charAt(cursor ?? -1);
  const shown = { ...guesses, ...given };
  const after = (wanted: (letter: string) => boolean) =>
    places.find((place) => place > (cursor ?? -1) && wanted(cipher.charAt(place))) ?? cursor;

  // The dock's height changes with its reply, and no cell may be scrolled to a place behind it.
  useEffect(() => {
    const clearDock = () => section.current?.style.setProperty('--dock', `${dock.current?.offsetHeight}px`);
    clearDock();
    const observer = new ResizeObserver(clearDock);
    if (dock.current) observer.observe(dock.current);
    const discussed = step
      ? section.current?.querySelectorAll('.cell.suggested')[copyDiscussed(cipher, step)]
      : wrong && section.current?.querySelector('.cell.clash');
    discussed?.scrollIntoView({ block: 'center' });
    return () => observer.disconnect();
  }, [cipher, step, wrong]);

  // The keys may have just opened over the chosen cell.
  useEffect(() => {
    if (cursor === undefined) return;
    section.current?.style.setProperty('--dock', `${dock.current?.offsetHeight}px`);
    section.current?.querySelector('.cursor')?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);

  function enter(plain: string) {
    if (given[chosen]) return say(`${chosen} is given by the clue.`);
    onEnter(chosen, plain);
    say(plain ? `${chosen} is now ${plain.toUpperCase()}.` : `Cleared ${chosen}.`);
    if (plain) pick(after((letter) => letter !== chosen && !shown[letter]));
  }

  function begin() {
    pick(after((letter) => !shown[letter]) ?? places[0]);
    section.current?.scrollIntoView();
  }

  useKeys((key) => {
    if (cursor === undefined) return false;
    if (isLetter(key)) enter(key);
    else if (key === 'Backspace' || key === 'Delete') enter('');
    else if (key === 'ArrowRight') pick(after(() => true));
    else if (key === 'ArrowLeft') pick(places.findLast((place) => place < cursor) ?? cursor);
    else if (key === 'Escape') pick(undefined);
    else return false;
    return true;
  });

  return (
    <div className="own-letters stack" ref={section}>
      <div className="heading">
        <h2>Your letters</h2>
        <button type="button" className="chip" onClick={cursor === undefined ? begin : () => pick(undefined)}>
          {cursor === undefined ? 'Fill in' : 'Done'}
        </button>
      </div>
      <Grid {...{ cipher, given, guesses, cursor }} suggestion={step?.move} clashes={wrong} onPick={pick} />
      <p className="unseen" aria-live="polite">
        {said}
      </p>
      <div className="dock" ref={dock}>
        {children}
        {cursor !== undefined && <CipherKeys shown={shown} onLetter={enter} onClear={() => enter('')} />}
      </div>
    </div>
  );
}
