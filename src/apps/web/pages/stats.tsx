import { useState } from 'react';
import { GAME_NAMES, type GameName, kindOf } from '../../../games/index.ts';
import { type GameStats, statsOf } from '../../../records/stats.ts';
import { exportGames, LARGEST_IMPORT_MB } from '../../../records/transfer.ts';
import { importFile } from '../../common/import-file.ts';
import { importInWords } from '../../common/stats-text.ts';
import { Icon } from '../parts/icon.tsx';
import { LineChart } from '../parts/line-chart.tsx';
import { Page } from '../parts/page.tsx';
import { download } from '../services/links.ts';
import { records, useHistory } from '../services/records.ts';
import './stats.css';

function GameCard({ name, stats }: { name: GameName; stats: GameStats }) {
  const { title, tally } = kindOf(name).wording;
  const { played, won, streak, bestStreak, assisted, spread, skill } = stats;
  const most = Math.max(...spread.map(({ games }) => games));
  return (
    <section className="card" data-hue={name}>
      <h2>{title}</h2>
      <dl className="figures">
        {Object.entries({ Played: played, Won: won, Streak: streak, Best: bestStreak }).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {assisted.played > 0 && (
        <p className="quiet">
          Of those, assisted: {assisted.played} played, {assisted.won} won.
        </p>
      )}
      {most > 0 && (
        <table className="spread">
          <caption>{tally.label}</caption>
          <tbody>
            {spread.map(({ label, games }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>
                  <i style={{ width: `${(85 * games) / most}%` }} /> {games}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {skill.length > 0 && (
        <LineChart label="Skill in your latest games" values={skill.map((game) => game.skill / 100)} />
      )}
    </section>
  );
}

export default function Statistics() {
  const { history, today, refresh } = useHistory();
  const [report, setReport] = useState({ text: '', failed: false });
  const attempt = (work: () => Promise<string>) =>
    work().then(
      (text) => setReport({ text, failed: false }),
      (error: Error) => setReport({ text: error.message, failed: true }),
    );

  async function exportAll() {
    download(`hunchbox-${today}.json`, new Blob([(await exportGames(records)).text], { type: 'application/json' }));
    return 'Your games are in your downloads.';
  }

  async function importFrom(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // So that choosing the same file again is a change too.
    input.value = '';
    if (!file) return '';
    // One byte over is enough for the import to refuse it.
    const enough = file.slice(0, LARGEST_IMPORT_MB * 1024 * 1024 + 1);
    const outcome = await importFile(records, new Uint8Array(await enough.arrayBuffer()));
    refresh();
    return importInWords(outcome);
  }

  const { games } = statsOf(history, today);
  return (
    <Page title="Statistics" layout="column stats">
      {GAME_NAMES.map((name) => (
        <GameCard key={name} name={name} stats={games[name]} />
      ))}
      <section className="card transfer">
        <h2>Move your games</h2>
        <p className="quiet">
          An export opens in any other browser, and in the terminal. Importing adds to what is here, and counts nothing
          twice.
        </p>
        <div className="row">
          <button type="button" className="button" onClick={() => attempt(exportAll)}>
            <Icon name="download" /> Export
          </button>
          <label className="button">
            <Icon name="share" /> Import
            <input
              className="unseen"
              type="file"
              accept=".json,application/json"
              onChange={({ target }) => attempt(() => importFrom(target))}
            />
          </label>
        </div>
        <p role="status" className={report.failed ? 'error' : undefined}>
          {report.text}
        </p>
      </section>
    </Page>
  );
}
