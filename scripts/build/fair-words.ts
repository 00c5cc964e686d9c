import { readFileSync } from 'node:fs';
import { wordsWon } from '../../src/games/wordguess/coach/fair.ts';
import type { WordsFile } from '../../src/games/wordguess/words.ts';
import { writeData } from './data.ts';
import type { BuildStep } from './steps.ts';

export const fairWords: BuildStep = {
  name: 'fair-words',
  inputs: ['data/words.json', 'src/games/wordguess/coach/search.ts', 'src/games/wordguess/coach/fair.ts'],
  outputs: ['data/fair-words.json'],
  run() {
    const levels: WordsFile = JSON.parse(readFileSync('data/words.json', 'utf8'));
    const won = new Set(wordsWon(Object.values(levels).flat().sort()));
    const fair = Object.entries(levels).map(([level, words]) => [level, words.filter((word) => won.has(word))]);
    writeData('fair-words.json', JSON.stringify(Object.fromEntries(fair)));
  },
};
