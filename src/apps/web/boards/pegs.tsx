import type { Row } from '../../../games/codebreaker/rules.ts';
import { feedbackInWords } from '../../../games/codebreaker/wording.ts';
import { classes, placed } from '../parts/markup.ts';
import './codebreaker.css';

/** A peg has both a colour and its symbol. With no symbol, it is a hole. */
export function Peg({ symbol, ghost }: { symbol?: string; ghost?: boolean }) {
  return (
    <span className={classes('peg', ghost && 'ghost')} data-symbol={symbol || undefined}>
      {symbol?.toUpperCase()}
    </span>
  );
}

/** Solid pins are exact, and rings near. */
export function Pins({ exact, near, pegs }: { exact: number; near: number; pegs: number }) {
  return (
    <span className="pins" data-across={Math.ceil(pegs / 2)}>
      {placed(Array(pegs)).map(({ place }) => (
        <span key={place} className={classes('pin', place < exact ? 'exact' : place < exact + near && 'near')} />
      ))}
    </span>
  );
}

export function GuessRow({ row, number }: { row: Row; number?: number }) {
  return (
    <div
      className="guess"
      role="img"
      aria-label={`${number ? `Row ${number}: ` : ''}${[...row.guess].join(' ')}, ${feedbackInWords(row)}`}
    >
      {number && <span className="row-number">{number}</span>}
      {placed(row.guess).map(({ item, place }) => (
        <Peg key={place} symbol={item} />
      ))}
      <Pins exact={row.exact} near={row.near} pegs={row.guess.length} />
    </div>
  );
}
