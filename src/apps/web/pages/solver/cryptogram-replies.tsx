import { plainText } from '../../../../engine/entries.ts';
import { count, listed } from '../../../../engine/text.ts';
import type { Letters } from '../../../../games/cryptoquote/cipher.ts';
import type { Check } from '../../../../games/cryptoquote/coach/attempt.ts';
import type { CryptoquoteAnswer } from '../../../../games/cryptoquote/coach/solve.ts';
import { oddWordNote } from '../../../common/cryptogram-notes.ts';
import { placed } from '../../parts/markup.ts';

const capitals = (letters: string[]) => listed(letters.map((letter) => letter.toUpperCase()));

export function WholeAnswer({ answer }: { answer: CryptoquoteAnswer }) {
  const { solutions, doubtful, oddWords, warning } = answer;
  const [best, ...others] = solutions;
  if (warning || !best) return <p className="error">{warning}</p>;
  const inDoubt = doubtful.map((letter) => best.key[letter] ?? '');
  const letters = (word: string) =>
    placed(word).map(({ item, place }) =>
      inDoubt.includes(item.toLowerCase()) ? <mark key={place}>{item}</mark> : item,
    );
  const isOdd = (word: string) => oddWords.some(({ plain }) => plain === plainText(word));

  return (
    <>
      <blockquote className="reading">
        {placed(best.text.split(/(\p{L}+(?:['’]\p{L}+)*)/u)).map(({ item, place }) =>
          isOdd(item) ? <u key={place}>{letters(item)}</u> : <span key={place}>{letters(item)}</span>,
        )}
      </blockquote>
      {inDoubt.length > 0 && <p className="quiet">The boxed letters are in doubt: {capitals(inDoubt)}.</p>}
      {[
        ...new Set(
          oddWords.map((word) =>
            oddWordNote({ ...word, plain: word.plain.toUpperCase(), meant: word.meant?.toUpperCase() }),
          ),
        ),
      ].map((note) => (
        <p className="quiet" key={note}>
          {note}
        </p>
      ))}
      {inDoubt.length > 0 && others.length > 0 && (
        <details>
          <summary>Other readings</summary>
          <ol className="stack">
            {others.map(({ text }) => (
              <li key={text}>{text.toUpperCase()}</li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}

export const SOLVED = 'You have solved it: your letters are my best reading too.';

/** Names the wrong letters, and keeps the right answers to itself. */
export function checkInWords({ right, wrong, unsure, solved }: Check, guesses: Letters): string {
  const asGuessed = (letters: string[]) =>
    listed(letters.map((letter) => `${letter} as ${guesses[letter]?.toUpperCase()}`));
  if (solved) return SOLVED;
  if (right.length + wrong.length + unsure.length === 0) return 'Tap a cell and fill in your own letters first.';
  const sentences = [
    right.length > 0 && `${count(right.length, 'letter is', 'letters are')} right.`,
    wrong.length > 0 ? `Look again at ${asGuessed(wrong)}, struck through in the grid.` : 'I see no mistake so far.',
    unsure.length > 0 && `I cannot be sure about ${asGuessed(unsure)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
