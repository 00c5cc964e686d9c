import { count, grouped } from '../../../../engine/text.ts';
import { placed } from '../../parts/markup.ts';
import type { List } from '../../services/list-link.ts';

export const GAME_OF = { words: 'wordguess', quotes: 'cryptoquote' } as const;
export const NOUNS = { words: 'word', quotes: 'quotation' };

export const sizeInWords = ({ kind, entries }: Omit<List, 'name'>) => count(entries.length, NOUNS[kind]);

const MOST_SHOWN = 200;

export function Entries({ entries }: Pick<List, 'entries'>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol className="entries" aria-label="Entries" tabIndex={0}>
      {placed(entries.slice(0, MOST_SHOWN)).map(({ item, place }) => (
        <li key={place}>
          <b>{'word' in item ? item.word : item.text}</b> <small>{'word' in item ? item.clue : item.author}</small>
        </li>
      ))}
      {entries.length > MOST_SHOWN && <li className="quiet">And {grouped(entries.length - MOST_SHOWN)} more.</li>}
    </ol>
  );
}
