import { type ReactNode, useEffect, useRef } from 'react';
import { isLetter, type Letters, letterCounts } from '../../../games/cryptoquote/cipher.ts';
import { classes } from '../parts/markup.ts';
import { Key } from './keys.tsx';
import './cryptoquote.css';

interface Props {
  cipher: string;
  guesses: Letters;
  given?: Letters;
  /** Notes, shown where there is no guess. */
  pencilled?: Letters;
  /** Cipher letters whose entry cannot stand. */
  clashes?: string[];
  /** A move to point out: `x=e`, or `x=`. */
  suggestion?: string;
  /** The place in `cipher` of the chosen cell. */
  cursor?: number;
  /** Without it, the cells are only to be looked at. */
  onPick?(place: number): void;
}

/** A cryptogram as cells: the plain letter, the cipher letter under it, and its count. Words never break. */
export function CryptogramGrid({
  cipher,
  guesses,
  given = {},
  pencilled = {},
  clashes = [],
  suggestion = '',
  cursor = -1,
  onPick,
}: Props) {
  const grid = useRef<HTMLDivElement>(null);
  const counts = letterCounts(cipher);
  const [suggested, proposal] = suggestion.split('=');

  useEffect(() => {
    const cell = cursor >= 0 ? grid.current?.querySelector<HTMLElement>('.cursor') : undefined;
    cell?.scrollIntoView({ block: 'nearest' });
    if (grid.current?.contains(document.activeElement)) cell?.focus();
  }, [cursor]);

  function cellAt(letter: string, place: number): ReactNode {
    if (!isLetter(letter))
      return (
        <span className="mark" key={place}>
          {letter}
        </span>
      );
    const plain = given[letter] ?? guesses[letter];
    const note = (letter === suggested && proposal) || pencilled[letter];
    const clashing = clashes.includes(letter);
    const look = classes(
      'cell',
      given[letter] && 'given',
      !plain && note && 'pencilled',
      clashing && 'clash',
      letter === cipher[cursor] && 'twin',
      place === cursor && 'cursor',
      letter === suggested && 'suggested',
    );
    const face = (
      <>
        <span className="plain">{plain ?? note}</span>
        <span className="code" data-count={counts.get(letter)}>
          {letter}
        </span>
      </>
    );
    if (!onPick)
      return (
        <span className={look} key={place}>
          {face}
        </span>
      );
    const entry = plain
      ? `${given[letter] ? 'given' : 'guessed'} as ${plain}`
      : pencilled[letter]
        ? `pencilled as ${pencilled[letter]}`
        : 'blank';
    const label = `${letter}, ${entry}${clashing ? ', which clashes' : ''}, ${counts.get(letter)} in all`;
    return (
      <Key
        key={place}
        className={look}
        tabIndex={place === cursor ? 0 : -1}
        aria-label={label}
        onClick={() => onPick(place)}
      >
        {face}
      </Key>
    );
  }

  return (
    <div className="cryptogram" ref={grid}>
      {[...cipher.matchAll(/\n|[^\s-]+-*|-+/g)].map(({ 0: word, index }) => (
        <span key={index} className={word === '\n' ? 'line-break' : 'cipher-word'}>
          {[...word.matchAll(/[a-z]|[^a-z\n]+/g)].map((part) => cellAt(part[0], index + part.index))}
        </span>
      ))}
    </div>
  );
}
