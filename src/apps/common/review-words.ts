import type { Grade } from '../../engine/coach.ts';
import type { Review } from '../../engine/review.ts';

/** The signs of chess notation, so that a grade never rests on colour. */
export const GRADE_SIGNS: Record<Grade, string> = {
  forced: '·',
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export const GRADE_COLOURS = {
  forced: 'gray',
  best: 'green',
  good: 'green',
  inaccuracy: 'magenta',
  mistake: 'red',
  blunder: 'red',
} as const;

export function luckInWords(luck: number): string {
  if (luck >= 60) return luck >= 80 ? 'very lucky' : 'lucky';
  if (luck <= 40) return luck <= 20 ? 'very unlucky' : 'unlucky';
  return 'about average';
}

export function scoresInWords({ skill, luck }: Review): string {
  return `Skill ${skill} of 100. Luck ${luck} of 100: ${luckInWords(luck)}.`;
}
