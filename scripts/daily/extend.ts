// `npm run schedule [-- GAME...]`: adds days to the schedules, up to LAST_DAILY. It never changes a day that is there.
import { appendFileSync } from 'node:fs';
import { addDays } from '../../src/engine/dates.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { FIRST_DAILY, LAST_DAILY } from '../../src/games/daily.ts';
import { DAILY_GAMES } from '../../src/games/index.ts';
import { entriesOf, readSchedule, scheduleFile } from './entries.ts';

const named = process.argv.slice(2);
for (const name of DAILY_GAMES.filter((each) => named.length === 0 || named.includes(each))) {
  const entries = await entriesOf(name);
  const earlier = readSchedule(name).map(({ entry }) => entry);
  for (let date = addDays(FIRST_DAILY, earlier.length); date <= LAST_DAILY; date = addDays(date, 1)) {
    const entry = await entries.draw(seededRandom(`daily ${name} ${date}`), earlier);
    earlier.push(entry);
    appendFileSync(scheduleFile(name), `${date} ${entry}\n`);
  }
  console.log(`${name}: ${earlier.length} days`);
}
