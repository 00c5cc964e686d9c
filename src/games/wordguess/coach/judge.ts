import type { Judgement } from '../../../engine/coach.ts';
import { clamp } from '../../../engine/numbers.ts';
import { CHANCE_LOST, gradeByLoss, percent } from '../../../engine/review.ts';
import { grouped } from '../../../engine/text.ts';
import { cellsOf } from '../letters.ts';
import type { WordGuessView } from '../rules.ts';
import { aLetter, tally } from './advise.ts';
import { builtInPosition, english, type Position } from './position.ts';
import { likelyLetters } from './spelling.ts';

/** The chance of winning; or, where no known word fits, the share of the word that shows. */
async function standingOf(view: WordGuessView): Promise<{ standing: number; isChance: boolean }> {
  if (!view.pattern.includes('_') || view.missesLeft === 0)
    return { standing: view.missesLeft ? 1 : 0, isChance: true };
  const position = await builtInPosition(view);
  if (position) return { standing: position.choose().chance, isChance: true };
  const cells = cellsOf(view.pattern);
  return { standing: cells.filter((cell) => cell !== '_').length / cells.length, isChance: false };
}

type Verdict = Pick<Judgement, 'best' | 'grade' | 'reason'> & { hitChance: number; winChance?: number };

function howMany(hits: number, total: number): string {
  if (hits === total) return ['It has', 'Both have'][total - 1] ?? 'All of them have';
  return `${grouped(hits)} of them ${hits > 1 ? 'have' : 'has'}`;
}

function byWords(position: Position, move: string): Verdict {
  const { option: best, chance: bestChance } = position.choose();
  const option = position.option(move);
  const winChance = position.chanceAfter(move);
  const total = position.words.length;
  const facts = { best: best.letter, hitChance: option.hits / total, winChance };
  const counted = `${tally(position, option)}.`;
  if (total === 1 && option.hits === 1) return { ...facts, grade: 'forced', reason: counted };
  if (move === best.letter) return { ...facts, grade: 'best', reason: counted };

  const grade = gradeByLoss(bestChance - winChance, CHANCE_LOST);
  const more = best.hits > option.hits ? ` ${howMany(best.hits, total)} ${aLetter(best.letter)}.` : '';
  const chances =
    percent(winChance) === percent(bestChance)
      ? ''
      : ` Your chance was ${percent(winChance)} with ${move}, and ${percent(bestChance)} with ${best.letter}.`;
  // A miss that could be foreseen is a slip even when the game can afford it.
  if (option.hits === 0)
    return { ...facts, grade: grade === 'blunder' ? grade : 'mistake', reason: counted + more + chances };
  const isLongShot = (best.hits - option.hits) / total > 0.4;
  if (grade === 'best' && option.hits >= best.hits)
    return { ...facts, grade, reason: `${counted} It is as good as ${best.letter}.` };
  if (grade === 'best' || grade === 'good')
    return { ...facts, grade: isLongShot ? 'inaccuracy' : 'good', reason: counted + more + chances };
  return { ...facts, grade, reason: counted + more + chances };
}

async function bySpelling(view: WordGuessView, move: string): Promise<Verdict> {
  const likely = likelyLetters(view, await english());
  const [{ letter: best, chance } = { letter: move, chance: 0 }] = likely;
  const hitChance = likely.find(({ letter }) => letter === move)?.chance ?? 0;
  const preface = 'No word I know fits. By English spelling,';
  if (move === best) return { best, hitChance, grade: 'best', reason: `${preface} ${move} was the likeliest letter.` };
  // The player may well know the word, so only a very unlikely letter counts against them.
  return {
    best,
    hitChance,
    grade: hitChance * 10 < chance ? 'inaccuracy' : 'good',
    reason: `${preface} ${best} was likelier than ${move}.`,
  };
}

/** What a hit or a miss is worth as luck, beside its effect on the chance of winning. */
const LUCK_OF_A_HIT = 0.15;

export async function judge(before: WordGuessView, move: string, after: WordGuessView): Promise<Judgement> {
  const position = await builtInPosition(before);
  const { hitChance, winChance, ...verdict } = position ? byWords(position, move) : await bySpelling(before, move);
  const { standing, isChance } = await standingOf(after);
  if (move === 'hint')
    return { best: verdict.best, grade: 'good', reason: 'You took the hint, which costs no miss.', luck: 0, standing };
  const hit = after.missesLeft === before.missesLeft ? 1 : 0;
  const swing = winChance !== undefined && isChance ? standing - winChance : 0;
  return { ...verdict, luck: clamp(swing + LUCK_OF_A_HIT * (hit - hitChance), -1, 1), standing };
}
