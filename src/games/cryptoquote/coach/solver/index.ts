import { lazily, readDataFile } from '../../../../engine/data-files.ts';
import type { Solver } from './contract.ts';
import { codesOf, type Model, parseModel, textOf } from './format.ts';
import { Lexicon } from './lexicon.ts';
import { findReadings } from './readings.ts';
import { isEnglish, oddWords } from './verdicts.ts';

function solverOf(model: Model): Solver {
  const lexicon = new Lexicon(model);
  return {
    read: (cipher, known, top) => findReadings(model, lexicon, cipher, known, top),
    isEnglish: (cipher, reading) => isEnglish(model, lexicon, cipher, reading),
    oddWords: (cipher, reading) => oddWords(model, lexicon, cipher, reading),
    wordsLike(cipherWord) {
      if (!/^[a-z']+$/.test(cipherWord)) return [];
      const { ids, offsets } = lexicon.familyOf(codesOf(cipherWord));
      const words: { word: string; cost: number }[] = [];
      ids.forEach((id, place) => {
        if (model.unfit[id]) return;
        const offset = offsets[place] ?? 0;
        const word = textOf(model.spellings.subarray(offset, offset + cipherWord.length));
        words.push({ word, cost: model.wordCosts[id] ?? 0 });
      });
      return words;
    },
  };
}

export const loadSolver: () => Promise<Solver> = lazily(async () =>
  solverOf(parseModel(await readDataFile('english.bin'))),
);
