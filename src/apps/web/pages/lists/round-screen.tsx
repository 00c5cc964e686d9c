import { useCallback, useEffect, useMemo, useState } from 'react';
import { seededRandom } from '../../../../engine/random.ts';
import { restore } from '../../../../games/open.ts';
import type { GameRecord } from '../../../../records/record.ts';
import { Records, type Sitting } from '../../../../records/records.ts';
import { memoryStorage } from '../../../../records/storage.ts';
import { GameScreen } from '../../game/game-screen.tsx';
import { Page, Trouble } from '../../parts/page.tsx';
import { coach } from '../../services/coach.ts';
import type { List } from '../../services/list-link.ts';
import { notify } from '../../services/notices.ts';
import { records } from '../../services/records.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { useKept } from '../../services/use-kept.ts';
import { type Bookmark, setBookmark } from './bookmark.ts';
import { GAME_OF, sizeInWords } from './entries.tsx';

/** One pass through a list. */
export interface Round extends Bookmark {
  inClass: boolean;
  /** The game at hand. */
  record?: GameRecord;
}

const offTheRecord = new Records(memoryStorage(), notify);
const leave = () => history.back();

async function sitDown(entry: List['entries'][number], { inClass, record }: Round): Promise<Sitting> {
  const keeper = inClass ? offTheRecord : records;
  if (record) return keeper.reopen(record);
  const dealing =
    'word' in entry ? coach.deal('wordguess', { word: entry }) : coach.deal('cryptoquote', { quote: entry });
  return keeper.begin(await restore(await dealing), 'chosen');
}

interface TurnProps {
  entry: List['entries'][number];
  size: number;
  round: Round;
  onChange(round: Round): void;
}

function Turn({ entry, size, round, onChange }: TurnProps) {
  const [begun] = useState(round);
  const [{ answer: sitting, error }, ask] = useAnswer<Sitting>();
  useEffect(() => ask(sitDown(entry, begun)), [ask, entry, begun]);
  const remember = useCallback(() => onChange({ ...begun, record: sitting?.record }), [onChange, begun, sitting]);
  if (error) return <Trouble title="This puzzle cannot be opened" message={error} />;
  if (!sitting) return null;

  const next = (
    <button
      type="button"
      className={begun.inClass ? 'button primary' : 'button'}
      onClick={() => onChange({ ...begun, at: begun.at + 1, record: undefined })}
    >
      {begun.at + 1 < size ? 'Next' : 'Finish'}
    </button>
  );
  return (
    <GameScreen
      sitting={sitting}
      subtitle={`${begun.at + 1} of ${size}`}
      back={leave}
      next={next}
      large={begun.inClass}
      onChange={remember}
    />
  );
}

export function RoundScreen({ list, listKey, first }: { list: List; listKey: string; first: Round }) {
  const [round, setRound] = useKept('round', first);
  const { seed, at, inClass, record } = round;
  const order = useMemo(() => seededRandom(seed).shuffled(list.entries), [seed, list]);
  const done = record && record.status !== 'playing' ? at + 1 : at;
  useEffect(() => {
    if (inClass) setBookmark(listKey, { seed, at: done });
  }, [inClass, listKey, seed, done]);

  const entry = order[at];
  if (entry) return <Turn key={at} entry={entry} size={order.length} round={round} onChange={setRound} />;
  return (
    <Page title="That was the last one" back={leave} hue={GAME_OF[list.kind]}>
      <section className="card">
        <p>
          You have played the {sizeInWords(list)} of <b>{list.name}</b>.
        </p>
        <button type="button" className="button primary" onClick={leave}>
          Back to the list
        </button>
      </section>
    </Page>
  );
}
