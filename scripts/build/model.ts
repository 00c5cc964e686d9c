import { writeData } from './data.ts';
import { type BuildStep, filesIn } from './steps.ts';

const SOLVER = 'src/games/cryptoquote/coach/solver';

export const model: BuildStep = {
  name: 'model',
  inputs: [
    ...filesIn('scripts/data', /^(model|informal|names|offensive|wordnet|word-forms)/),
    ...filesIn(SOLVER, /^(contract|format|tokens)\.ts$/),
  ],
  outputs: ['data/english.bin'],
  async run() {
    const { buildModel } = await import('../data/model.ts');
    const { makeModel } = await import('../../src/games/cryptoquote/coach/solver/format.ts');
    writeData('english.bin', makeModel(buildModel()));
  },
};
