import { describe, expect, test } from 'vitest';
import { played } from '../../../../tests/support/games.ts';
import { plainText } from '../../../engine/entries.ts';
import { seededRandom } from '../../../engine/random.ts';
import { isSlip } from '../../../engine/review.ts';
import { newGame } from '../../open.ts';
import { solve } from '../../solve.ts';
import { encipher } from '../cipher.ts';
import { builtInQuotes } from '../puzzles.ts';
import { startersFor } from './fairness.ts';
import { loadSolver } from './solver/index.ts';

const key = 'hijklmnopqrstuvwxyzabcdefg';
const cipherOf = (plain) => encipher(plain.toLowerCase(), key);
const SENTENCE = "I don't think that the little boat will reach the other side of the river before a storm comes.";

async function follow(game) {
  const reasons = [];
  while (!game.result && reasons.length < 60) {
    const { move, reason } = await game.advice();
    expect(game.play(move).ok).toBe(true);
    reasons.push(reason);
  }
  return reasons;
}

describe('advice', () => {
  test('takes the same steps under any key, and explains each', async () => {
    const games = await Promise.all(['1', '2'].map((seed) => newGame('cryptoquote', { quote: SENTENCE, seed })));
    const reasons = await follow(games[0]);
    await follow(games[1]);
    const [one, other] = games.map((game) => game.moves.map((move) => move.at(-1)));
    expect(one).toEqual(other);
    expect(games[0].result).toMatchObject({ wrongGuesses: 0, rank: 'Cryptoquote Champion' });
    expect(reasons.join('\n')).toMatch(/Only one word fits/);
    for (const reason of reasons) expect(reason).toMatch(/[Ss]o [a-z] is [A-Z]\.$/);
  });

  test('first shows the word that a wrong letter makes impossible', async () => {
    const game = await played('cryptoquote', { quote: SENTENCE, key }, `${cipherOf('t')}=q`);
    const { move, reason } = await game.advice();
    expect(move).toBe(`${cipherOf('t')}=`);
    expect(reason).toContain(`"${cipherOf("don't")}" reads ---'Q, and no word fits`);
    await follow(game);
    expect(game.result.wrongGuesses).toBe(1);
  });
});

describe('the review', () => {
  const BATS = 'She said that the other children had left their bats in the garden.';
  const rightMoves = (letters) => [...letters].map((plain) => `${cipherOf(plain)}=${plain}`);
  const lastJudgement = async (quote, ...moves) =>
    (await (await played('cryptoquote', { quote, key }, ...moves)).review()).moves.at(-1);

  test.each([
    ['p=t', 'blunder', '"p" reads T, and a one-letter word is A or I'],
    ['z=z', 'mistake', 'no letter stands for itself'],
  ])('rules out %s', async (move, grade, why) => {
    expect(await lastJudgement(SENTENCE, move)).toMatchObject({ grade, reason: expect.stringContaining(why) });
  });

  test('a word with several blanks, even apart, is not nearly complete', async () => {
    expect(await lastJudgement('The river is wide and the water is deep.', 'p=i', 'l=e', 'c=q')).toMatchObject({
      grade: 'mistake',
      reason: expect.stringContaining('-IQE-'),
    });
  });

  test('a letter in doubt is neither a leap nor bad luck, and is worth a hint', async () => {
    const sure = rightMoves('sheaidtorclnfg');
    expect(await lastJudgement(BATS, ...sure, 'i=b')).toMatchObject({ grade: 'good', luck: 0 });
    expect(await lastJudgement(BATS, ...sure, 'hint')).toMatchObject({ grade: 'good' });
    const { move } = await (await played('cryptoquote', { quote: BATS, key }, ...sure)).advice();
    expect(await lastJudgement(BATS, ...sure.slice(0, -1), move)).toMatchObject({ grade: 'best', luck: 0 });
  });

  test('of a text that is not English blames no right letter, and the advice owns up to guessing', async () => {
    const quote = 'Der schnelle braune Fuchs springt uber den faulen Hund und lief weiter';
    const game = await played('cryptoquote', { quote, key });
    expect(await game.advice()).toMatchObject({ proven: false, reason: expect.stringContaining('only a guess') });
    for (const move of rightMoves(new Set(quote.toLowerCase().replaceAll(' ', '')))) game.play(move);
    expect(game.status).toBe('won');
    expect((await game.review()).moves.filter(({ grade }) => isSlip(grade))).toEqual([]);
  });
});

describe('fair puzzles', () => {
  test('the letter that tells two readings apart is given, unless the key is', async () => {
    const quote = 'She said that the other children had left their bats in the garden.';
    expect(Object.values((await newGame('cryptoquote', { quote })).view.given)).toEqual(['b']);
    expect((await newGame('cryptoquote', { quote, key })).view.given).toEqual({});
  });

  test('a text that the coach cannot read is not given away', async () => {
    const { view } = await newGame('cryptoquote', { quote: 'Kjhq wzxv bnmp qrtz yxcv gfds lkpo iuae.' });
    expect(view.given).toEqual({});
  });

  test('the committed ratings are those of the present solver (if not, run `npm run rate`)', async () => {
    const solver = await loadSolver();
    for (const { text, starters } of seededRandom('ratings')
      .shuffled(await builtInQuotes())
      .slice(0, 60)) {
      expect(startersFor(solver, text), text).toBe(starters);
    }
  });

  test('levels are not just lengths', async () => {
    const lengths = async (level) =>
      (await builtInQuotes()).filter((quote) => quote.level === level).map(({ text }) => text.length);
    for (const level of ['easy', 'medium', 'hard']) {
      expect(Math.min(...(await lengths(level)))).toBeLessThan(50);
      expect(Math.max(...(await lengths(level)))).toBeGreaterThan(130);
    }
  });
});

describe('solve', () => {
  const clue = `${cipherOf('t').toUpperCase()} equals T`;

  test.each([
    `\n\nToday's Cryptoquip Clue: ${clue}`,
    ` (Clue: ${clue}.)`,
    ' a=t',
    "\nToday's Cryptoquip\nClue: A equals\nT",
    ' Clue - A  equals  T',
    ' Clue: “A” represents “T”.',
  ])('keeps capitals and curly quotes, and finds the clue in %j', async (printed) => {
    const plain = `“${SENTENCE.toUpperCase().replace("'", '’').replace(' BOAT', '\nBOAT')}”`;
    const { solutions } = await solve('cryptoquote', { text: cipherOf(plain).toUpperCase() + printed });
    expect(solutions[0].text).toBe(plain);
  });

  test('obeys a clue, and ranks its readings', async () => {
    const { solutions } = await solve('cryptoquote', {
      text: cipherOf(SENTENCE),
      clues: { [cipherOf('b')]: 'g' },
      top: 4,
    });
    expect(solutions.map((solution) => solution.key[cipherOf('b')])).toEqual([...'gggg']);
    const behind = solutions.map(({ bitsBehind }) => bitsBehind);
    expect(behind).toEqual(behind.toSorted((one, other) => one - other));
  });

  test('blames a clue that spoils a readable text', async () => {
    const blame = /with the clue a=q, but one does without it/;
    expect((await solve('cryptoquote', { text: cipherOf(SENTENCE), clues: 'a=q' })).warning).toMatch(blame);
    await expect(newGame('cryptoquote', { cipher: cipherOf(SENTENCE), clue: 'a=q' })).rejects.toThrow(blame);
  });

  test('marks a letter in doubt', async () => {
    const { doubtful } = await solve('cryptoquote', {
      text: cipherOf('She said that the other children had left their bats in the garden.'),
    });
    expect(doubtful).toEqual([cipherOf('b')]);
  });

  test('points out a mistyped word, and reads the rest', async () => {
    const slipped = SENTENCE.replace('little', 'littke').toLowerCase();
    const { solutions, oddWords } = await solve('cryptoquote', { text: cipherOf(slipped) });
    expect(solutions[0].text).toBe(slipped);
    expect(oddWords).toEqual([{ cipher: cipherOf('littke'), plain: 'littke', meant: 'little' }]);
  });

  test('says so when the text is not English', async () => {
    const random = seededRandom('noise');
    const noise = SENTENCE.replace(/[a-z]/gi, () => random.pick([...key]));
    expect((await solve('cryptoquote', { text: noise })).warning).toMatch(/does not look like English/);
  });

  test.each([
    [{ text: 'abc def', clues: ['a=t', 'a=e'] }, /a=t and a=e cannot both/],
    [{ text: 'abc def. B equals T', clues: { a: 't' } }, /a=t and b=t cannot both/],
    [{ text: 'abc def', clues: 'a to t' }, /not a clue/],
    [{ text: 'abc def', clues: 'z=t' }, /not in the text/],
    [{ text: '12 + 3!' }, /no letters/],
    [{ text: 'ab '.repeat(4000) }, /limit is 10,000/],
    [{ text: cipherOf(SENTENCE).replace(/\W/g, '') }, /no word breaks/],
    [{ text: cipherOf(SENTENCE).replace(/\W/g, '').replace(/.{5}/g, '$& ') }, /five-letter blocks/],
  ])('refusal %#', (question, message) => expect(solve('cryptoquote', question)).rejects.toThrow(message));
});

test('a pasted cryptogram plays as a game with its clue, and has no rank', async () => {
  // Unenciphered, so that every letter stands for itself.
  const game = await newGame('cryptoquote', { cipher: SENTENCE, clue: 'T equals T' });
  expect(game.view).toMatchObject({ cipher: plainText(SENTENCE), given: { t: 't' }, pasted: true });
  await follow(game);
  expect(game.result).toEqual({ answer: SENTENCE, wrongGuesses: 0, pasted: true });
});
