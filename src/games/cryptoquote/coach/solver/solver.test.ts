import { describe, expect, test } from 'vitest';
import { decoded, encipher, type Letters } from '../../cipher.ts';
import type { Reading } from './contract.ts';
import { loadSolver } from './index.ts';
import { authorStart } from './tokens.ts';

const solver = await loadSolver();
const KEY = 'qwertyuiopasdfghjklzxcvbnm';
const SENTENCE = 'the children walked home through the village before their mother had finished making supper.';

function solve(plain: string, known: Letters = {}) {
  const cipher = encipher(plain, KEY);
  const best: Reading = solver.read(cipher, known, 1)[0] ?? { letters: {}, cost: 0 };
  return { cipher, best, text: decoded(cipher, best.letters).toLowerCase() };
}

describe('read', () => {
  test.each([
    ['a plain sentence', SENTENCE],
    ['contractions', "i don't think they've seen my brother's new bicycle, but they'll hear about it."],
    ['quotation marks', "she said 'nothing is wrong' and went\nback to her well-thumbed book of stories."],
    ['an author', 'nobody remembers the weather when the company was good enough. -- h. g. wells'],
    ['a name', 'our neighbor hollingberry always brings something green to the summer party.'],
    ['a long text', `${SENTENCE} `.repeat(100)],
  ])('solves %s', (_, plain) => expect(solve(plain).text).toBe(plain));

  test('gives the same readings and costs under any key, even none', () => {
    const under = (key: string) => {
      const cipher = encipher('a cat may nap.', key);
      return solver.read(cipher, {}, 20).map(({ letters, cost }) => [decoded(cipher, letters), cost]);
    };
    expect(under(KEY)).toEqual(under('abcdefghijklmnopqrstuvwxyz'));
  });

  test('ranks different readings, and `top` does not change the best', () => {
    const { cipher, best } = solve(SENTENCE);
    const readings = solver.read(cipher, {}, 10);
    const costs = readings.map(({ cost }) => cost);
    expect(readings[0]).toEqual(best);
    expect(costs).toEqual(costs.toSorted((one, other) => one - other));
    expect(costs.every(Number.isInteger)).toBe(true);
    expect(new Set(readings.map(({ letters }) => decoded(cipher, letters))).size).toBe(10);
  });

  test('keeps to the clues, even wrong ones and those about absent letters', () => {
    for (const { letters } of solver.read(encipher(SENTENCE, KEY), { z: 'q', m: 'e' }, 5)) {
      expect(letters.z).toBe('q');
      expect(Object.values(letters)).not.toContain('e');
      expect(new Set(Object.values(letters)).size).toBe(Object.keys(letters).length);
    }
  });

  test.each(['', '?!', 'x', "x'", 'abcdefghijklmnopqrstuvwxyz'.repeat(5)])('always reads %j somehow', (cipher) => {
    const [best] = solver.read(cipher, {}, 1);
    expect(decoded(cipher, best?.letters ?? {})).toMatch(/^[A-Z'?!]*$/);
    expect(best).toBeDefined();
  });
});

test.each(['chilbren', 'chidlren', 'childen', 'childrren'])(
  'the slip %s is pointed out, and spoils nothing',
  (slip) => {
    const plain = SENTENCE.replace('children', slip);
    const { cipher, best, text } = solve(plain);
    expect(text).toBe(plain);
    expect(solver.oddWords(cipher, best)).toEqual([{ start: 4, plain: slip, meant: 'children' }]);
  },
);

test.each([
  [true, SENTENCE],
  [true, SENTENCE.replace('village', 'vilxage')],
  [false, 'xkq vmwzp ajdhe rtu bnsoc lfyig qpe wmzkad hv tjurn'],
  [false, 'les enfants sont rentres a la maison avant que leur mere ait fini de preparer le souper.'],
  [false, 'die kinder gingen durch das dorf nach hause, bevor ihre mutter das abendessen gekocht hatte.'],
  [false, 'pueri per vicum domum ambulaverunt antequam mater eorum cenam paravisset.'],
])('isEnglish is %s of %s', (verdict, plain) => {
  const { cipher, best } = solve(plain);
  expect(solver.isEnglish(cipher, best)).toBe(verdict);
});

test('wordsLike lists the commonest first, and nothing offensive', () => {
  expect(solver.wordsLike('xyzx')[0]?.word).toBe('that');
  expect(solver.wordsLike("abc'd").map(({ word }) => word)).toContain("don't");
  expect(solver.wordsLike('abcd').map(({ word }) => word)).not.toContain('shit');
});

test.each([
  ['it is so. - ann lee', 'ann lee'],
  ['it is so\n—a. b. lee', 'a. b. lee'],
  ['it is so -- ann lee', 'ann lee'],
  ['it is so -- or nearly.', ''],
  ['it is well-known', ''],
])('the author of %j is %j', (text, author) => expect(text.slice(authorStart(text))).toBe(author));
