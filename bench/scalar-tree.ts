// The baseline when there is no peer: `scalar-tree.ts PEGS SYMBOLS OPENING` builds the most-parts tree by scoring one
// pair of codes at a time, with no symmetry. It shares nothing with the coach, so it also checks the coach's total.
const [pegsText, symbolsText, opening = ''] = process.argv.slice(2);
const PEGS = Number(pegsText);
const SYMBOLS = Number(symbolsText);
const CODES = SYMBOLS ** PEGS;
const SOLVED = PEGS * (PEGS + 1) + PEGS;

const symbolsOf = Array.from({ length: CODES }, (_, code) =>
  Array.from({ length: PEGS }, (_, peg) => Math.floor(code / SYMBOLS ** peg) % SYMBOLS),
);
/** Each code with four bits to a peg. */
const packed = Int32Array.from(symbolsOf, (symbols) => symbols.reduce((bits, symbol) => (bits << 4) | symbol, 0));

// How many symbols two codes share depends only on how many each has of every symbol: on their tallies.
const tallyOf = symbolsOf.map((symbols) =>
  Array.from({ length: SYMBOLS }, (_, wanted) => symbols.filter((symbol) => symbol === wanted).length).join(''),
);
const tallies = [...new Set(tallyOf)];
const TALLIES = tallies.length;
const tallyIndex = Uint16Array.from(tallyOf, (tally) => tallies.indexOf(tally));
const shared = Uint8Array.from(
  tallies.flatMap((one) =>
    tallies.map((other) => [...one].reduce((sum, count, at) => sum + Math.min(Number(count), Number(other[at])), 0)),
  ),
);

function score(guess: number, code: number): number {
  let differing = (packed[guess] ?? 0) ^ (packed[code] ?? 0);
  differing |= differing >>> 2;
  differing |= differing >>> 1;
  const placed = PEGS - (Math.imul(differing & 0x11111111, 0x11111111) >>> 28);
  return placed * (PEGS + 1) + (shared[(tallyIndex[guess] ?? 0) * TALLIES + (tallyIndex[code] ?? 0)] ?? 0);
}

const seen = new Uint8Array(SOLVED + 1);

/** The guess that splits `codes` into the most parts; on a tie, one that could be the code, then the lowest. */
function choose(codes: number[]): number {
  const rank = (guess: number) => {
    seen.fill(0);
    let parts = 0;
    for (const code of codes) {
      const feedback = score(guess, code);
      parts += 1 - (seen[feedback] ?? 0);
      seen[feedback] = 1;
    }
    return 2 * parts + (seen[SOLVED] ?? 0);
  };
  // Nothing beats a possible code that tells all the others apart.
  const perfect = codes.find((guess) => rank(guess) > 2 * codes.length);
  if (perfect !== undefined) return perfect;
  let best = 0;
  let bestRank = 0;
  for (let guess = 0; guess < CODES; guess++) {
    const guessRank = rank(guess);
    if (guessRank <= bestRank) continue;
    best = guess;
    bestRank = guessRank;
  }
  return best;
}

function build(codes: number[], guess: number): { total: number; worst: number } {
  let total = codes.length;
  let worst = 1;
  // A part for each feedback but the winning one, which is the highest.
  const parts = Array.from({ length: SOLVED }, (): number[] => []);
  for (const code of codes) parts[score(guess, code)]?.push(code);
  for (const part of parts) {
    if (part.length === 0) continue;
    const below = build(part, choose(part));
    total += below.total;
    worst = Math.max(worst, 1 + below.worst);
  }
  return { total, worst };
}

const everyCode = Array.from({ length: CODES }, (_, code) => code);
const first = [...opening].reduce((code, digit) => code * SYMBOLS + Number(digit) - 1, 0);
console.log(JSON.stringify(build(everyCode, first)));
