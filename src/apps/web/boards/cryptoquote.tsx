import { useEffect, useState } from 'react';
import { decoded, isLetter, type Letters } from '../../../games/cryptoquote/cipher.ts';
import { type Cryptoquote, clashesIn, lettersShown } from '../../../games/cryptoquote/rules.ts';
import { nextPlace } from '../../common/cryptogram-cursor.ts';
import { PASTED_NOTE } from '../../common/cryptogram-notes.ts';
import { Icon } from '../parts/icon.tsx';
import { useKept } from '../services/use-kept.ts';
import type { BoardProps, WebScreen } from './board.ts';
import { CipherKeys } from './cipher-keys.tsx';
import { CryptogramGrid } from './cryptogram-grid.tsx';
import { Key, Table, useKeys } from './keys.tsx';

/** Pencilled letters are no moves, so they are kept with this visit and not with the game. */
function usePencilled(cipher: string) {
  const [kept, keep] = useKept<{ cipher: string; pencilled: Letters }>('pencil', { cipher, pencilled: {} });
  const pencilled = kept.cipher === cipher ? kept.pencilled : {};
  const pencil = (letter: string, plain: string) => keep({ cipher, pencilled: { ...pencilled, [letter]: plain } });
  return [pencilled, pencil] as const;
}

function Board({ view, play, suggestion, children }: BoardProps<Cryptoquote>) {
  const { cipher } = view;
  const shown = lettersShown(view);
  const [cursor, setCursor] = useState(() => nextPlace(cipher, -1, 1, (letter) => !shown[letter]));
  const [pencilling, setPencilling] = useState(false);
  const [pencilled, pencil] = usePencilled(cipher);
  const chosen = cipher.charAt(cursor);

  useEffect(() => {
    if (suggestion) setCursor(cipher.indexOf(suggestion.charAt(0)));
  }, [suggestion, cipher]);

  function enter(plain: string) {
    if (pencilling && !shown[chosen]) {
      pencil(chosen, plain);
      play?.tell(`Pencilled ${chosen} as ${plain.toUpperCase()}. Pencil does not count as a guess.`);
    } else if (pencilling) play?.tell(`${chosen} has a letter already. Clear it to pencil in another.`, true);
    else if (shown[chosen] === plain || play?.move(`${chosen}=${plain}`)) {
      setCursor(
        nextPlace(cipher, cursor, 1, (letter) => letter !== chosen && (!shown[letter] || shown[letter] === plain)),
      );
    }
  }

  function erase() {
    if (shown[chosen]) play?.move(`${chosen}=`);
    else if (pencilled[chosen]) pencil(chosen, '');
    else setCursor(nextPlace(cipher, cursor, -1));
  }

  useKeys(
    play &&
      ((key) => {
        if (isLetter(key)) enter(key);
        else if (key === 'Backspace' || key === 'Delete') erase();
        else if (key === 'ArrowLeft' || key === 'ArrowRight')
          setCursor(nextPlace(cipher, cursor, key === 'ArrowLeft' ? -1 : 1));
        else if (key === '.') setPencilling(!pencilling);
        else return false;
        return true;
      }),
  );

  const notes = play ? pencilled : {};

  return (
    <>
      <Table label="Board">
        {view.pasted && <p className="quiet">{PASTED_NOTE}</p>}
        <p className="unseen">So far: {decoded(cipher, shown, '_')}</p>
        <CryptogramGrid
          {...view}
          pencilled={notes}
          clashes={clashesIn(view, notes)}
          suggestion={suggestion}
          {...(play && { cursor, onPick: setCursor })}
        />
      </Table>
      {children}
      {play && (
        <CipherKeys shown={shown} suggestion={suggestion?.split('=')[1]} onLetter={enter} onClear={erase}>
          <Key
            className="key wide"
            aria-label="Pencil"
            aria-pressed={pencilling}
            onClick={() => setPencilling(!pencilling)}
          >
            <Icon name="pencil" />
          </Key>
        </CipherKeys>
      )}
    </>
  );
}

export const cryptoquote: WebScreen<Cryptoquote> = {
  Board,
  Emblem: () => <CryptogramGrid cipher="qzxq" guesses={{ q: 't', z: 'h' }} />,
  controls:
    'Tap a cell or use the arrow keys, then type: every copy fills in. Cipher letters are in lower case, and yours in capitals. The small number is how often a letter occurs. The pencil (or the . key) writes notes, which do not count. Letters that clash are struck through.',
  Answer: ({ result: { answer, author } }) => (
    <blockquote>
      <p>{answer}</p>
      {author && <cite>{author}</cite>}
    </blockquote>
  ),
};
