import { addDays } from '../../../engine/dates.ts';
import { count } from '../../../engine/text.ts';
import { FIRST_DAILY } from '../../../games/daily.ts';
import { DAILY_GAMES, GAME_NAMES, kindOf } from '../../../games/index.ts';
import { dailyRecord } from '../../../records/stats.ts';
import { newGameChoices } from '../../common/game-words.ts';
import { dailyState, dayInWords } from '../days.ts';
import type { Lobby } from '../lobby.ts';
import { screenFor } from '../screens/index.ts';
import { padded, paint } from '../style.ts';
import { SMALLEST } from '../terminal.ts';
import { Picker, type PickerRow } from './picker.tsx';

const DAY_MS = 86_400_000;
const DATE_WIDTH = 17;
/** The columns of past days share what the smallest window leaves beside the date. */
const COLUMN_WIDTH = Math.min(14, Math.floor((SMALLEST.columns - 2 - DATE_WIDTH) / DAILY_GAMES.length));
const NOTHING: PickerRow = { label: '', choices: [] };

export function NewGame({ lobby }: { lobby: Lobby }) {
  const rows = GAME_NAMES.map((name): PickerRow => {
    const { wording } = kindOf(name);
    return {
      above: ['', `${paint(wording.title.padEnd(13), screenFor(name).ink, 'bold')}${paint(wording.tagline, 'dim')}`],
      label: '',
      choices: newGameChoices(name).map(({ level, label }) => ({
        text: label,
        choose: () => lobby.deal(name, { level }),
      })),
    };
  });
  return <Picker lobby={lobby} place="new" title="New game" total={rows.length} rowAt={(at) => rows[at] ?? NOTHING} />;
}

export function PastDays({ lobby }: { lobby: Lobby }) {
  function rowAt(index: number): PickerRow {
    const date = addDays(lobby.today, -1 - index);
    return {
      label: dayInWords(date).padEnd(DATE_WIDTH),
      choices: DAILY_GAMES.map((name) => ({
        text: padded(dailyState(dailyRecord(lobby.history, name, date)), COLUMN_WIDTH - 3),
        choose: () => lobby.openDaily(name, date),
      })),
    };
  }
  return (
    <Picker
      lobby={lobby}
      place="past"
      title="Past days"
      heading={
        ' '.repeat(DATE_WIDTH + 2) +
        DAILY_GAMES.map((name) => kindOf(name).wording.title.padEnd(COLUMN_WIDTH))
          .join('')
          .trimEnd()
      }
      total={Math.max(0, (Date.parse(lobby.today) - Date.parse(FIRST_DAILY)) / DAY_MS)}
      rowAt={rowAt}
      empty={`The first daily puzzles are those of ${dayInWords(FIRST_DAILY)}.`}
    />
  );
}

export function Resume({ lobby }: { lobby: Lobby }) {
  const records = lobby.history.unfinished.toSorted((one, other) => other.updated - one.updated);
  function rowAt(index: number): PickerRow {
    const record = records[index];
    if (!record) return NOTHING;
    const { game, daily, moves, lastDay } = record;
    const when = daily ? `daily of ${dayInWords(daily)}` : `played ${dayInWords(lastDay)}`;
    const text = `${kindOf(game).wording.title.padEnd(14)}${count(moves.length, 'move').padEnd(12)}${when.padEnd(24)}`;
    return { label: '', choices: [{ text, choose: () => lobby.reopen(record) }] };
  }
  const empty = 'Nothing is unfinished. A game that you leave will wait for you here.';
  return <Picker lobby={lobby} place="resume" title="Resume" total={records.length} rowAt={rowAt} empty={empty} />;
}
