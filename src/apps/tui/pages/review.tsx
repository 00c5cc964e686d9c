import { useState } from 'react';
import type { Grade } from '../../../engine/coach.ts';
import { clamp } from '../../../engine/numbers.ts';
import { coachDiffers, type Review, slipsIn } from '../../../engine/review.ts';
import { GRADE_SIGNS, luckInWords } from '../../common/review-words.ts';
import { AXIS_WIDTH, columnChart } from '../chart.ts';
import { stepDown, stepRight } from '../keys.ts';
import { Page, type Room } from '../page.tsx';
import { type Ink, paint, rule, type Style, windowStart } from '../style.ts';
import { useKeys } from '../surroundings.ts';

const GRADE_STYLES: Record<Grade, Style> = {
  forced: 'dim',
  best: 'green',
  good: 'green',
  inaccuracy: 'orange',
  mistake: 'red',
  blunder: 'red',
};

interface Props {
  title: string;
  ink: Ink;
  review: Review;
  onRetry(index: number): void;
  onBack(): void;
}

function gauge(label: string, score: number, ink: Ink): string {
  const full = Math.round(score / 10);
  return `${label} ${paint('■'.repeat(full), ink)}${paint('·'.repeat(10 - full), 'dim')} ${paint(`${score}`, 'bold')}`;
}

function chart({ moves }: Review, at: number, width: number, height: number): string[] {
  const step = clamp(Math.floor((width - AXIS_WIDTH) / moves.length), 2, 5);
  const room = Math.floor((width - AXIS_WIDTH) / step);
  const first = windowStart(at, moves.length, room);
  const columns = moves
    .slice(first, first + room)
    .map(({ standing, grade }) => ({ value: standing, style: GRADE_STYLES[grade] }));
  return [...columnChart(columns, height, step), ' '.repeat(AXIS_WIDTH + (at - first) * step) + '▲'.repeat(step - 1)];
}

function list({ moves }: Review, at: number, room: number): string[] {
  const first = windowStart(at, moves.length, room);
  return moves.slice(first, first + room).map((reviewed, offset) => {
    const { move, best, grade } = reviewed;
    const chosen = first + offset === at;
    const played = paint(
      `${chosen ? '▸' : ' '}${`${first + offset + 1}`.padStart(3)}. ${move.padEnd(9)}`,
      chosen && 'inverse',
    );
    const instead = coachDiffers(reviewed) ? `coach: ${best}` : '';
    return `${played} ${paint(`${GRADE_SIGNS[grade].padEnd(3)}${grade.padEnd(12)}`, GRADE_STYLES[grade])}${instead}`;
  });
}

export function ReviewPage({ title, ink, review, onRetry, onBack }: Props) {
  const { moves, skill, luck } = review;
  const [at, setAt] = useState(0);
  const slips = slipsIn(review);

  useKeys((key) => {
    if (key.name === 'escape' || key.name === '*') onBack();
    else if (key.name === 'enter') onRetry(at);
    else if (key.name === 'tab') setAt(slips.find((index) => index > at) ?? slips[0] ?? at);
    else setAt(clamp(at + stepDown(key) + stepRight(key), 0, moves.length - 1));
  });

  function body({ width, height }: Room): string[] {
    const chartHeight = clamp((height - 5) >> 1, 3, 10);
    return [
      `${gauge('Skill', skill, ink)}     ${gauge('Luck', luck, ink)}, ${luckInWords(luck)}`,
      '',
      rule('How the game stood after each move', width),
      ...chart(review, at, width, chartHeight),
      rule(`Move ${at + 1} of ${moves.length}`, width),
      ...list(review, at, height - 5 - chartHeight),
    ];
  }

  return (
    <Page
      title={`Review of ${title}`}
      ink={ink}
      fromTop
      body={body}
      notes={[[moves[at]?.reason ?? '']]}
      noteRows={4}
      keys={[
        [
          ['←→', 'Step'],
          ...(slips.length > 0 ? [['Tab', 'Next slip'] as const] : []),
          ['Enter', 'Try again from here'],
          ['Esc', 'Back'],
        ],
      ]}
    />
  );
}
