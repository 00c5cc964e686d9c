import type { Judgement } from '../../../engine/coach.ts';
import { CHANCE_LOST, gradeByLoss, isSlip, percent } from '../../../engine/review.ts';
import { count as counted, grouped } from '../../../engine/text.ts';
import { score } from '../codes.ts';
import { codeCount } from '../levels.ts';
import type { CodebreakerView } from '../rules.ts';
import { feedbackInWords } from '../wording.ts';
import { choose, proofEffort } from './choose.ts';
import { atMost, couldBeCode, groupsOf, splitBy } from './explain.ts';
import { ESTIMATE_UNIT, type Packed, type Plan, pack, unpack } from './kernel.ts';
import { type Position, positionOf } from './position.ts';

/** The extra guesses, on average, that make an inaccuracy, a mistake and a blunder. */
const GUESSES_LOST = [0.15, 0.4, 0.8] as const;

/** Names the first thing on the board that shows a guess cannot be the code. */
function contradiction({ history, revealed }: CodebreakerView, guess: string): string {
  const repeated = history.findIndex((row) => row.guess === guess);
  if (repeated >= 0) return `It repeats row ${repeated + 1}.`;
  for (const [index, row] of history.entries()) {
    const [exact, near] = score(guess, row.guess);
    if (exact === row.exact && near === row.near) continue;
    const timesIn = (code: string, symbol: string) => code.split(symbol).length - 1;
    const surplus = [...row.guess].some(
      (symbol) => timesIn(guess, symbol) > 0 && timesIn(row.guess, symbol) > timesIn(guess, symbol),
    );
    const would = `if it were the code, ${row.guess} would have got ${feedbackInWords({ exact, near })}, but it got ${feedbackInWords(row)}`;
    return `It contradicts row ${index + 1}: ${would}${surplus ? ' (a repeated symbol counts only as often as the code has it)' : ''}.`;
  }
  const hint = revealed.find(({ position, symbol }) => guess[position] !== symbol);
  return hint ? `It goes against the hint that position ${hint.position + 1} is ${hint.symbol}.` : '';
}

/** What a guess gives up against the coach's: exactly where that is proven, and otherwise by the coach's estimate. */
function lossOf(
  position: Position,
  guess: Packed,
  best: Packed,
  plan?: Plan,
): { guesses: number; chances?: [number, number] } {
  const { kernel, codes, count, board } = position;
  if (board.attemptsLeft === 1)
    return { guesses: 0, chances: [couldBeCode(board, unpack(guess, board.pegs)) ? 1 / count : 0, 1 / count] };
  const effort = plan && proofEffort(position);
  const own = effort && kernel.search(codes, effort, guess);
  if (own && plan)
    return {
      guesses: (own.guesses - plan.guesses) / count,
      chances: [1 - own.losses / count, 1 - plan.losses / count],
    };
  return {
    guesses: kernel.rating(codes, 'estimate', (rate) => rate(guess) - rate(best)) / ESTIMATE_UNIT / codes.length,
  };
}

function verdictOn(
  position: Position,
  view: CodebreakerView,
  move: string,
): Pick<Judgement, 'best' | 'grade' | 'reason'> {
  const { guess: coachs, plan } = choose(position);
  const best = unpack(coachs, view.pegs);
  if (move === 'hint')
    return { best, grade: 'good', reason: `You took a hint, with ${counted(position.count, 'code')} still fitting.` };
  if (position.count === 1) {
    if (move === best) return { best, grade: 'forced', reason: 'It was the only code that still fitted.' };
    return { best, grade: 'blunder', reason: `Only ${best} still fitted. ${contradiction(view, move)}` };
  }
  if (position.count === 2 && couldBeCode(view, move))
    return { best, grade: 'best', reason: 'Two codes still fitted, and it was one of them.' };
  const guess = pack(move);
  const { guesses, chances: [chance, bestChance] = [1, 1] } =
    move === best ? { guesses: 0 } : lossOf(position, guess, coachs, plan);
  const costsChance = chance < bestChance;
  const split = splitBy(position, guess);
  // A guess that can neither win nor tell anything throws an attempt away, however little chance there was to lose.
  const isWasted = chance === 0 || split.groups === 1;
  const byLoss = costsChance ? gradeByLoss(bestChance - chance, CHANCE_LOST) : gradeByLoss(guesses, GUESSES_LOST);
  const grade = isWasted ? 'blunder' : byLoss;

  const fitted = `${grouped(position.count)} codes`;
  const effect =
    view.attemptsLeft === 1
      ? `It was your last attempt, and ${fitted} fitted.`
      : split.groups === 1
        ? `Its answer could tell none of the ${fitted} apart.`
        : `It sorted ${fitted} into ${groupsOf(position, split)}, leaving ${atMost(position, split)}.`;
  const outsider = contradiction(view, move);
  const sentences = [effect, outsider];
  if (costsChance) {
    const [own, coached] = [percent(chance), percent(bestChance)];
    sentences.push(
      own === coached
        ? `Your chance was a little better with ${best}.`
        : `Your chance was ${own} with it, and ${coached} with ${best}.`,
    );
  } else if (!isSlip(grade)) {
    if (outsider) sentences.push('It was worth making all the same, for what it could tell.');
  } else {
    const bestSplit = splitBy(position, coachs);
    // Where the groups are alike, the chance of winning at once is the whole difference.
    const mayWin = outsider && couldBeCode(view, best) ? 'could be the code, ' : '';
    sentences.push(
      `${best} ${mayWin}makes ${groupsOf(position, bestSplit)}, leaves ${atMost(position, bestSplit)}, and saves about ${guesses.toFixed(1)} guesses on average.`,
    );
  }
  return { best, grade, reason: sentences.filter(Boolean).join(' ') };
}

/** Where the answer fell among those possible, from -1 (always worse) to 1 (always better). */
function fortuneOf({ kernel, codes }: Position, after: CodebreakerView, move: string): number {
  const row = after.history.at(-1);
  if (move === 'hint' || !row) return 0;
  const parts = kernel
    .partition(codes, pack(move))
    .map((part) => ({ ...part, left: part.exact === after.pegs ? 0 : part.codes.length }));
  const left = parts.find(({ exact, near }) => exact === row.exact && near === row.near)?.left ?? 0;
  return parts.reduce((sum, part) => sum + Math.sign(part.left - left) * part.codes.length, 0) / codes.length;
}

/** So that about three very lucky answers make a very lucky game. */
const LUCK_OF_AN_ANSWER = 0.35;

export async function judge(before: CodebreakerView, move: string, after: CodebreakerView): Promise<Judgement> {
  const position = await positionOf(before);
  const won = after.history.at(-1)?.exact === after.pegs;
  const { count } = position.kernel.fitting(after, 1);
  // Only drawn, never compared, so the logarithm may differ in its last digit between engines.
  const standing = won ? 1 : 1 - Math.log(2 * count) / Math.log(2 * codeCount(after));
  const weight = won && position.count > 30 ? 1 : LUCK_OF_AN_ANSWER;
  return {
    ...verdictOn(position, before, move),
    luck: weight * fortuneOf(position, after, move),
    standing: Math.round(standing * 1000) / 1000,
  };
}
