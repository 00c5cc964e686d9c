import { useEffect } from 'react';
import { count } from '../../../engine/text.ts';
import { GAME_NAMES, type GameName, kindOf } from '../../../games/index.ts';
import { statsOf } from '../../../records/stats.ts';
import { newGameChoices } from '../../common/game-words.ts';
import { DailyCards } from '../parts/daily-cards.tsx';
import { dateInWords } from '../parts/dates.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { useHistory } from '../services/records.ts';
import './home.css';

const PLACES: [path: string, icon: IconName, title: string, about: string][] = [
  ['calendar', 'calendar', 'Past days', 'Play a daily puzzle that you missed'],
  ['stats', 'chart', 'Statistics', 'Streaks, charts, export and import'],
  ['solve', 'search', 'Solver', 'Stuck on a puzzle from elsewhere?'],
  ['make', 'gift', 'Make a puzzle', 'Send one to a friend, or open theirs'],
  ['lists', 'list', 'Your lists', 'Your own words, for you or a class'],
  ['print', 'print', 'Worksheets', 'Pencil puzzles to print, with a key'],
];

const MOST_IN_PROGRESS = 6;

function NewGames({ name }: { name: GameName }) {
  const { wording } = kindOf(name);
  return (
    <li data-hue={name}>
      <h3>{wording.title}</h3>
      <div className="chips">
        {newGameChoices(name).map(({ level, label }) => (
          <a
            key={label}
            className="chip"
            href={`#/new/${name}${level ? `/${level}` : ''}`}
            aria-label={`${wording.title}: ${label}`}
          >
            {label}
          </a>
        ))}
      </div>
    </li>
  );
}

export function Home({ install }: { install?: () => void }) {
  const { history, today } = useHistory();
  const inProgress = history.unfinished
    .filter(({ daily, origin }) => daily !== today || origin !== 'daily')
    .slice(-MOST_IN_PROGRESS)
    .reverse();
  useEffect(() => {
    document.title = 'Hunchbox';
  }, []);

  return (
    <div className="page">
      <main className="column home">
        <header className="masthead">
          <h1>
            <span className="logo" aria-hidden="true">
              {GAME_NAMES.slice(0, 4).map((name) => (
                <i key={name} data-hue={name} />
              ))}
            </span>
            Hunchbox
          </h1>
          <p className="quiet">Fair puzzles, and a coach that never peeks.</p>
        </header>

        <section className="stack">
          <h2>
            Today <small>{dateInWords(today, { weekday: 'long', day: 'numeric', month: 'long' })}</small>
          </h2>
          <DailyCards history={history} date={today} stats={statsOf(history, today)} />
        </section>

        {inProgress.length > 0 && (
          <section className="stack">
            <h2>Resume</h2>
            <ul className="places">
              {inProgress.map(({ key, game, moves, daily, lastDay }) => (
                <li key={key} data-hue={game}>
                  <a href={`#/game/${key}`}>
                    <Icon name="next" />
                    <b>{kindOf(game).wording.title}</b>
                    <span className="quiet">
                      {daily
                        ? `Daily of ${dateInWords(daily)}`
                        : `${count(moves.length, 'move')}, ${dateInWords(lastDay)}`}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        )}

        <section className="stack">
          <h2>New game</h2>
          <ul className="new-games card">
            {GAME_NAMES.map((name) => (
              <NewGames key={name} name={name} />
            ))}
          </ul>
        </section>

        <nav className="stack" aria-label="More">
          <h2>More</h2>
          <ul className="places">
            {PLACES.map(([path, icon, title, about]) => (
              <li key={path}>
                <a href={`#/${path}`}>
                  <Icon name={icon} />
                  <b>{title}</b>
                  <span className="quiet">{about}</span>
                </a>
              </li>
            ))}
          </ul>
        </nav>

        <footer className="stack quiet">
          {install && (
            <button type="button" className="button" onClick={install}>
              <Icon name="download" /> Install Hunchbox
            </button>
          )}
          <p>
            No account and no tracking: your games stay on this device. <a href="NOTICE.md">Credits</a>
          </p>
        </footer>
      </main>
    </div>
  );
}
