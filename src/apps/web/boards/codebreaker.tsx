import { useEffect, useRef, useState } from 'react';
import { clamp } from '../../../engine/numbers.ts';
import { count } from '../../../engine/text.ts';
import { SYMBOLS } from '../../../games/codebreaker/codes.ts';
import { type Codebreaker, symbolsShown } from '../../../games/codebreaker/rules.ts';
import { Icon } from '../parts/icon.tsx';
import { classes, placed } from '../parts/markup.ts';
import type { BoardProps, WebScreen } from './board.ts';
import { Key, Table, useKeys } from './keys.tsx';
import { GuessRow, Peg, Pins } from './pegs.tsx';

/** The guess being put together. `slot` is where the next symbol goes, or past the end when it is full. */
function useDraft(pegs: number) {
  const blank = { symbols: Array<string>(pegs).fill(''), slot: 0 };
  const [draft, setDraft] = useState(blank);
  return {
    ...draft,
    choose: (slot: number) => setDraft({ ...draft, slot: clamp(slot, 0, pegs - 1) }),
    reset: (code?: string) => setDraft(code ? { symbols: [...code], slot: 0 } : blank),
    put: (symbol: string) =>
      setDraft(({ symbols, slot }) =>
        slot < pegs ? { symbols: symbols.with(slot, symbol), slot: slot + 1 } : { symbols, slot },
      ),
    erase: () =>
      setDraft(({ symbols, slot }) => {
        const target = symbols[slot] ? slot : Math.max(0, slot - 1);
        return { symbols: symbols.with(target, ''), slot: target };
      }),
  };
}

function Board({ view, play, suggestion, result, children }: BoardProps<Codebreaker>) {
  const { pegs, history, attemptsLeft } = view;
  const draft = useDraft(pegs);
  const bottom = useRef<HTMLDivElement>(null);
  const palette = [...SYMBOLS.slice(0, view.symbols)];
  const known = result ? [...result.answer] : symbolsShown(view);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new row or new advice is what calls for it
  useEffect(() => {
    draft.reset();
    bottom.current?.scrollIntoView({ block: 'nearest' });
  }, [history.length, suggestion]);

  const submit = () => play?.move(draft.symbols.join(''));
  const repeat = () =>
    history.length > 0 ? draft.reset(history.at(-1)?.guess) : play?.tell('There is no guess yet to start from.', true);

  useKeys(
    play &&
      ((key) => {
        if (palette.includes(key)) draft.put(key);
        else if (key === 'Enter') submit();
        else if (key === 'Backspace') draft.erase();
        else if (key === 'ArrowUp') repeat();
        else if (key === 'ArrowLeft' || key === 'ArrowRight') draft.choose(draft.slot + (key === 'ArrowLeft' ? -1 : 1));
        else return false;
        return true;
      }),
  );

  return (
    <>
      <Table label="Board">
        <div className="pegboard" data-pegs={pegs}>
          <div
            className="guess secret"
            role="img"
            aria-label={`The code: ${known.map((symbol) => symbol ?? 'unknown').join(', ')}`}
          >
            <span className="row-number" />
            {placed(known).map(({ item, place }) => (
              <Peg key={place} symbol={item ?? '?'} />
            ))}
            <Pins exact={0} near={0} pegs={pegs} />
          </div>
          {placed(history).map(({ item, place }) => (
            <GuessRow key={place} row={item} number={place + 1} />
          ))}
          {(play || suggestion) && (
            <div className="guess draft">
              <span className="row-number">{history.length + 1}</span>
              {placed(draft.symbols).map(({ item, place }) => {
                const peg = <Peg symbol={item || suggestion?.[place]} ghost={!item && Boolean(suggestion)} />;
                if (!play) return <span key={place}>{peg}</span>;
                return (
                  <Key
                    key={place}
                    className={classes('slot', place === draft.slot && 'chosen')}
                    aria-label={`Position ${place + 1}: ${item || 'empty'}`}
                    onClick={() => draft.choose(place)}
                  >
                    {peg}
                  </Key>
                );
              })}
              <Pins exact={0} near={0} pegs={pegs} />
            </div>
          )}
        </div>
        <div className="quiet" ref={bottom}>
          {!result && `${count(attemptsLeft, 'attempt')} left`}
        </div>
      </Table>
      {children}
      {play && (
        <section className="keys" aria-label="Keyboard">
          <div className="palette">
            {palette.map((symbol) => (
              <Key key={symbol} className="slot" onClick={() => draft.put(symbol)}>
                <Peg symbol={symbol} />
              </Key>
            ))}
          </div>
          <div className="key-row">
            <Key className="key worded" onClick={repeat}>
              <Icon name="repeat" /> Last guess
            </Key>
            <Key className="key wide" aria-label="Erase" onClick={draft.erase}>
              <Icon name="erase" />
            </Key>
            <Key className="key worded right" onClick={submit}>
              Guess
            </Key>
          </div>
        </section>
      )}
    </>
  );
}

export const codebreaker: WebScreen<Codebreaker> = {
  Board,
  Emblem: () => <GuessRow row={{ guess: '1324', exact: 2, near: 1 }} />,
  controls:
    'Tap or type the symbols, then Guess or Enter. A solid pin is an exact mark, and a ring a near one. Last guess (or the up arrow) starts from the row before.',
};
