import { plainText } from '../src/engine/entries.ts';
import { Game } from '../src/engine/game.ts';
import { DIFFICULTIES } from '../src/engine/options.ts';
import { seededRandom } from '../src/engine/random.ts';
import { randomKey } from '../src/games/cryptoquote/cipher.ts';
import { cryptoquote } from '../src/games/cryptoquote/index.ts';
import { builtInQuotes } from '../src/games/cryptoquote/puzzles.ts';
import { wordguess } from '../src/games/wordguess/index.ts';
import { wordsOfLevel } from '../src/games/wordguess/words.ts';
import { type GameName, newGame } from '../src/index.ts';
import { peakMemory } from './processes.ts';
import { largest, median, report, timed } from './report.ts';

/** Follows the advice in every game, through the same calls as a player. Equal views are asked about once. */
async function follow(label: string, games: Iterable<Game>): Promise<void> {
  const advised = new Map<string, string>();
  const times: number[] = [];
  let played = 0;
  let failed = 0;
  for (const game of games) {
    while (!game.result && game.moves.length < 60) {
      const view = JSON.stringify(game.view);
      if (!advised.has(view)) {
        const [{ move }, time] = await timed(() => game.advice());
        advised.set(view, move);
        times.push(time);
      }
      game.play(advised.get(view) ?? '');
    }
    played++;
    const { wrongGuesses } = { wrongGuesses: 0, ...game.result };
    if (game.status !== 'won' || wrongGuesses > 0) failed++;
  }
  report(`${label}: of ${played}, not won by the advice`, failed, '', { atMost: 0 });
  report(`${label}: median advice`, median(times), 'ms', { atMost: 100 });
  report(`${label}: slowest advice`, largest(times), 'ms', { atMost: 1000 });
}

/** Times the review of games in which every other move is the coach's second choice. */
async function reviews(name: GameName, options: object, seconds: number): Promise<void> {
  let slowest = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = await newGame(name, { ...options, seed: `${seed}` });
    while (!game.result) {
      const { move, alternatives } = await game.advice();
      game.play((game.moves.length % 2 === 0 && alternatives.at(-1)?.move) || move);
    }
    // Another game in between, so that the coach has forgotten this one.
    await (await newGame(name, { ...options, seed: 'other' })).advice();
    slowest = Math.max(slowest, (await timed(() => game.review()))[1]);
  }
  report(`${name} ${Object.values(options).join()}: slowest of 20 reviews`, slowest / 1000, 's', { atMost: seconds });
}

/** In a process of its own, since this one holds every puzzle and every view. */
function playerMemory(name: GameName): Promise<number> {
  const player = `
    import { newGame } from 'hunchbox';
    for (let seed = 0; seed < 20; seed++) {
      const game = await newGame('${name}', { level: 'hard', seed: String(seed) });
      while (!game.result) game.play((await game.advice()).move);
      await game.review();
    }`;
  return peakMemory(['--input-type=module', '-e', player]);
}

export async function run(): Promise<void> {
  const words = (await Promise.all(DIFFICULTIES.map((level) => wordsOfLevel(level, 'fair')))).flat();
  await follow(
    'fair words',
    words.map((word) => new Game(wordguess, { word })),
  );
  const quotes = await builtInQuotes();
  await follow(
    'quotations',
    quotes.map((quote) => new Game(cryptoquote, { ...quote, key: randomKey(seededRandom(plainText(quote.text))) })),
  );
  await reviews('wordguess', { level: 'easy' }, 2);
  await reviews('cryptoquote', { level: 'hard' }, 2);
  for (const level of ['medium', 'hard', 'very_hard', 'gosu'])
    await reviews('codebreaker', { level }, level === 'gosu' ? 5 : 2);
  for (const name of ['wordguess', 'cryptoquote', 'codebreaker'] as const) {
    report(`${name}: memory over 20 games and their reviews`, await playerMemory(name), 'MB', { atMost: 300 });
  }
}
