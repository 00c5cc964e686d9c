import { addDays } from '../../../engine/dates.ts';
import { FIRST_DAILY } from '../../../games/daily.ts';
import { DAILY_GAMES } from '../../../games/index.ts';
import { dailyRecord } from '../../../records/stats.ts';
import { DailyCards } from '../parts/daily-cards.tsx';
import { dateInWords } from '../parts/dates.ts';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { useHistory } from '../services/records.ts';
import { useKept } from '../services/use-kept.ts';
import './calendar.css';

const firstOf = (date: string) => `${date.slice(0, 8)}01`;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export default function Calendar() {
  const { history, today } = useHistory();
  const [chosen, choose] = useKept('day', today);
  const first = firstOf(chosen);
  const nextMonth = firstOf(addDays(first, 31));
  const days = Array.from({ length: 31 }, (_, offset) => addDays(first, offset)).filter((day) => day < nextMonth);

  return (
    <Page title="Past days">
      <section className="card">
        <div className="heading">
          <h2 aria-live="polite">{dateInWords(first, { month: 'long', year: 'numeric' })}</h2>
          <button
            type="button"
            className="round"
            aria-label="Previous month"
            disabled={first <= FIRST_DAILY}
            onClick={() => choose(firstOf(addDays(first, -1)))}
          >
            <Icon name="back" />
          </button>
          <button
            type="button"
            className="round"
            aria-label="Next month"
            disabled={nextMonth > today}
            onClick={() => choose(nextMonth)}
          >
            <Icon name="next" />
          </button>
        </div>
        <div className="month">
          {WEEKDAYS.map((weekday) => (
            <span key={weekday} className="quiet" aria-hidden="true">
              {weekday}
            </span>
          ))}
          {days.map((day) => {
            const won = DAILY_GAMES.filter((name) => dailyRecord(history, name, day)?.status === 'won');
            const column = day === first ? { gridColumn: new Date(day).getUTCDay() || 7 } : undefined;
            return (
              <button
                type="button"
                key={day}
                style={column}
                disabled={day > today}
                aria-pressed={day === chosen}
                aria-label={`${dateInWords(day)}, ${won.length} won`}
                onClick={() => choose(day)}
              >
                {Number(day.slice(8))}
                <span className="dots">
                  {won.map((name) => (
                    <i key={name} data-hue={name} />
                  ))}
                </span>
              </button>
            );
          })}
        </div>
      </section>
      <section className="stack">
        <h2>{dateInWords(chosen)}</h2>
        <DailyCards history={history} date={chosen} />
        <p className="quiet">A past day counts in your statistics, but does not mend a streak.</p>
      </section>
    </Page>
  );
}
