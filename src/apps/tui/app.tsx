import { useRef, useState } from 'react';
import type { History } from '../../records/load.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Records, Sitting } from '../../records/records.ts';
import { beginDaily, beginNew } from '../common/begin.ts';
import type { CoachService } from '../common/coach-service.ts';
import { useToday } from './days.ts';
import type { Lobby, Place } from './lobby.ts';
import { NewGame, PastDays, Resume } from './pages/choices.tsx';
import { GamePage } from './pages/game.tsx';
import { Home } from './pages/home.tsx';
import { HowToPlay } from './pages/how-to-play.tsx';
import { Statistics } from './pages/statistics.tsx';
import { Waiting } from './pages/waiting.tsx';

const PLACES = { home: Home, resume: Resume, new: NewGame, past: PastDays, stats: Statistics, help: HowToPlay };

interface Props {
  records: Records;
  coach: CoachService;
  history: History;
  sitting?: Sitting;
  onShare(text: string): void;
  onQuit(): void;
}

/** Decides which page is on show, and opens games. */
export function App({ records, coach, onShare, onQuit, ...first }: Props) {
  const [history, setHistory] = useState(first.history);
  const [sitting, setSitting] = useState(first.sitting);
  const [place, setPlace] = useState<Place>('home');
  const [wait, setWait] = useState<{ doing: string; failure?: string }>();
  const cursors = useRef<Lobby['cursors']>({});
  // Counts waits, so that one that was cancelled is dropped when it ends.
  const errand = useRef(0);
  const today = useToday();

  function open(doing: string, work: () => Promise<Sitting>): void {
    const mine = ++errand.current;
    setWait({ doing });
    work().then(
      (opened) => {
        if (mine !== errand.current) return;
        setSitting(opened);
        setWait(undefined);
      },
      (error: Error) => mine === errand.current && setWait({ doing, failure: error.message }),
    );
  }

  function cancel(): void {
    errand.current++;
    setWait(undefined);
  }

  const reopen = (record: GameRecord) => open('Opening', async () => records.reopen(record));

  function leave(to: Place): void {
    setPlace(to);
    setSitting(undefined);
    void records.loadOrEmpty().then(setHistory);
  }

  if (wait) return <Waiting {...wait} onBack={cancel} />;
  if (sitting) {
    const onNew = () => leave('new');
    return <GamePage {...{ sitting, coach, onShare, onNew }} onBack={() => leave(place === 'past' ? place : 'home')} />;
  }

  const lobby: Lobby = {
    history,
    today,
    cursors: cursors.current,
    go: setPlace,
    quit: onQuit,
    reopen,
    deal: (name, options) => open('Dealing', () => beginNew(records, coach, name, options)),
    openDaily: (name, date) => open('Opening', () => beginDaily(records, name, date)),
  };
  const Shown = PLACES[place];
  return <Shown lobby={lobby} />;
}
