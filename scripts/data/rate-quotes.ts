// `npm run rate`: rewrites quote-ratings.json. Run it after any change to the quotations, the model or the solver.
// It takes minutes, which is why its result is committed.
import { writeFileSync } from 'node:fs';
import { plainText } from '../../src/engine/entries.ts';
import { DIFFICULTIES } from '../../src/engine/options.ts';
import { analyse } from '../../src/games/cryptoquote/coach/analysis.ts';
import { asGiven, startersFor } from '../../src/games/cryptoquote/coach/fairness.ts';
import { loadSolver } from '../../src/games/cryptoquote/coach/solver/index.ts';
import { hardness } from '../../src/games/cryptoquote/coach/steps.ts';
import { buildQuotes } from './quotes.ts';

const solver = await loadSolver();
const rated = buildQuotes().map(({ hash, text }) => {
  const starters = startersFor(solver, text);
  const given = asGiven(starters);
  return { hash, starters, hardness: hardness(analyse(solver, plainText(text), given), given) };
});

// The levels are thirds.
const ranked = rated.toSorted((one, other) => one.hardness - other.hardness);
const ratings = rated.map((quote) => {
  const level = DIFFICULTIES[Math.floor((ranked.indexOf(quote) * DIFFICULTIES.length) / rated.length)];
  return [quote.hash, `${level} ${quote.starters}`.trim()];
});
writeFileSync('scripts/data/quote-ratings.json', `${JSON.stringify(Object.fromEntries(ratings), null, 2)}\n`);
console.log(
  `${rated.filter(({ starters }) => starters).length} of ${rated.length} quotations need letters at the start.`,
);
