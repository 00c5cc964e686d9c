import { useCallback, useEffect, useState } from 'react';
import { badOption } from '../../../engine/errors.ts';
import { dailyDate } from '../../../games/daily.ts';
import { kindOf } from '../../../games/index.ts';
import { openPuzzle } from '../../../games/open.ts';
import type { GameRecord } from '../../../records/record.ts';
import type { Sitting } from '../../../records/records.ts';
import { beginDaily, beginNew } from '../../common/begin.ts';
import { levelInWords } from '../../common/game-words.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { dateInWords } from '../parts/dates.ts';
import { Page, Trouble } from '../parts/page.tsx';
import { navigate } from '../router.ts';
import { coach } from '../services/coach.ts';
import { records } from '../services/records.ts';
import { keepWithVisit } from '../services/use-kept.ts';

/** Throws for a name in a link that is no game's. */
const gameNamed = (name: string) => kindOf(name).name;

export async function openNew(name: string, level?: string): Promise<Sitting> {
  return beginNew(records, coach, gameNamed(name), { level });
}

export async function openDaily(name: string, date?: string): Promise<Sitting> {
  return beginDaily(records, gameNamed(name), dailyDate(date ?? true));
}

export async function openShared(link: string): Promise<Sitting> {
  const game = await openPuzzle(link);
  const record = (await records.loadOrEmpty()).unfinished.findLast(({ puzzle }) => puzzle === game.id);
  return record ? records.reopen(record) : records.begin(game, 'shared');
}

async function recordWith(key: string): Promise<GameRecord | undefined> {
  const { finished, unfinished } = await records.loadOrEmpty();
  return [...finished, ...unfinished].find((record) => record.key === key);
}

export async function openRecord(key: string): Promise<Sitting> {
  const record = await recordWith(key);
  if (!record) throw badOption('That game is not on this device.');
  return records.reopen(record);
}

/** The browser's history holds the game too, so a reload finds it even before its first move or with storage blocked. */
async function reopenAfterReload(remembered: GameRecord): Promise<Sitting> {
  const stored = await recordWith(remembered.key);
  return records.reopen(
    stored && (stored.updated >= remembered.updated || stored.status !== 'playing') ? stored : remembered,
  );
}

export function PlayPage({ open }: { open(): Promise<Sitting> }) {
  const [opened, setOpened] = useState<Sitting | Error>();
  const [opening] = useState(() =>
    (history.state?.record ? reopenAfterReload(history.state.record) : open()).catch((error: Error) => error),
  );
  useEffect(() => void opening.then(setOpened), [opening]);
  const remember = useCallback(() => {
    if (opened && 'record' in opened) keepWithVisit('record', opened.record);
  }, [opened]);

  if (opened instanceof Error) return <Trouble title="This puzzle cannot be opened" message={opened.message} />;
  if (!opened) {
    return (
      <Page title="Dealing…">
        <p className="unseen">One moment.</p>
      </Page>
    );
  }

  const { name, daily } = opened.game;
  const [, route, , level] = location.hash.split('/');
  const next = daily ? (
    <a className="button" href="#/">
      Home
    </a>
  ) : (
    <button
      type="button"
      className="button"
      onClick={() => navigate(route === 'new' ? location.hash : `#/new/${name}`)}
    >
      New game
    </button>
  );
  const subtitle = daily ? dateInWords(daily) : route === 'new' && level ? levelInWords(level) : undefined;
  return <GameScreen sitting={opened} subtitle={subtitle} next={next} onChange={remember} />;
}
