import { count } from '../../../engine/text.ts';
import { DAILY_GAMES, kindOf } from '../../../games/index.ts';
import type { History } from '../../../records/load.ts';
import { dailyRecord, type Stats } from '../../../records/stats.ts';
import { STATUS_WORDS } from '../../common/game-words.ts';
import { screenFor } from '../boards/index.ts';
import { Icon } from './icon.tsx';

/** The puzzles of a day. */
export function DailyCards({ history, date, stats }: { history: History; date: string; stats?: Stats }) {
  return (
    <ul className="dailies">
      {DAILY_GAMES.map((name) => {
        const { title, tagline } = kindOf(name).wording;
        const { Emblem } = screenFor(name);
        const status = dailyRecord(history, name, date)?.status;
        const streak = stats?.games[name].streak ?? 0;
        return (
          <li key={name} data-hue={name}>
            <a className="daily" href={`#/daily/${name}/${date}`}>
              <div className="emblem" aria-hidden="true">
                <Emblem />
              </div>
              <h3>{title}</h3>
              <p className="quiet">{tagline}</p>
              <div className="daily-state">
                <span className={!status || status === 'playing' ? 'pill open' : 'pill'}>
                  {status === 'won' && <Icon name="check" />}
                  {status ? STATUS_WORDS[status] : 'Play'}
                </span>
                {streak > 0 && (
                  <span className="streak" role="img" aria-label={`Streak: ${count(streak, 'day')}`}>
                    <Icon name="streak" />
                    {streak}
                  </span>
                )}
              </div>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
