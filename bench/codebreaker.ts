import { LEVEL_NAMES } from '../src/games/codebreaker/levels.ts';
import { newGame } from '../src/index.ts';
import { report, reportMemory, timed } from './report.ts';

const GAMES = 200;

export async function run(): Promise<void> {
  for (const level of LEVEL_NAMES) {
    let slowest = 0;
    let guesses = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const game = await newGame('codebreaker', { level, seed: `${seed}` });
      for (; !game.result; guesses++) {
        const [{ move }, time] = await timed(() => game.advice());
        slowest = Math.max(slowest, time);
        game.play(move);
      }
    }
    report(`${level}: slowest advice of ${GAMES} games`, slowest, 'ms', { atMost: 1000 });
    report(`${level}: guesses a game`, guesses / GAMES, '');
  }
  reportMemory(300);
}
