import { useState } from 'react';
import { clamp } from '../../../engine/numbers.ts';
import { coachDiffers, isSlip, type Review, slipsIn } from '../../../engine/review.ts';
import { capitalised } from '../../../engine/text.ts';
import { kindOf } from '../../../games/index.ts';
import { replay } from '../../../games/open.ts';
import { GRADE_SIGNS, luckInWords } from '../../common/review-words.ts';
import type { Play } from '../../common/use-play.ts';
import { screenFor } from '../boards/index.ts';
import { useKeys } from '../boards/keys.tsx';
import { Icon } from '../parts/icon.tsx';
import { LineChart } from '../parts/line-chart.tsx';
import { placed } from '../parts/markup.ts';
import { withPlainCapitals } from '../parts/moves.ts';
import { Page } from '../parts/page.tsx';
import './review.css';

/** Steps through a finished game, starting at its first slip. The board is as it was before the move. */
export function ReviewScreen({ play, review, onClose }: { play: Play; review: Review; onClose(): void }) {
  const { game } = play;
  const { moves, skill, luck } = review;
  const [index, setIndex] = useState(slipsIn(review)[0] ?? 0);
  const step = (by: number) => setIndex(clamp(index + by, 0, moves.length - 1));
  useKeys((key) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) step(by);
    return Boolean(by);
  });
  const current = moves[index];
  if (!current) return null;
  const { Board } = screenFor(game.name);
  const before = replay(game.id, { moves: game.moves.slice(0, index), assisted: false });

  return (
    <Page
      title="Review"
      subtitle={kindOf(game.name).wording.title}
      back={onClose}
      hue={game.name}
      layout="column review"
    >
      <section className="card summary" aria-label="Scores">
        <dl className="figures">
          <div>
            <dt>Skill</dt>
            <dd>{skill}</dd>
          </div>
          <div>
            <dt>Luck: {luckInWords(luck)}</dt>
            <dd>{luck}</dd>
          </div>
        </dl>
        <LineChart
          label="How the game stood after each move"
          values={moves.map(({ standing }) => standing)}
          marked={index}
          flagged={moves.map(({ grade }) => isSlip(grade))}
        />
        <ol className="moves" aria-label="Moves">
          {placed(moves).map(({ item: { move, grade }, place }) => (
            <li key={place}>
              <button
                type="button"
                className={`chip grade-${grade}`}
                aria-current={place === index}
                aria-label={`Move ${place + 1}: ${withPlainCapitals(move)}, ${grade}`}
                onClick={() => setIndex(place)}
              >
                {withPlainCapitals(move)} <b>{GRADE_SIGNS[grade]}</b>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section className="card" aria-label="Move">
        <div className="heading">
          <h2>
            Move {index + 1} of {moves.length}
          </h2>
          <button type="button" className="round" aria-label="Previous move" onClick={() => step(-1)}>
            <Icon name="back" />
          </button>
          <button type="button" className="round" aria-label="Next move" onClick={() => step(1)}>
            <Icon name="next" />
          </button>
        </div>
        <div className="stack" aria-live="polite">
          <p className={`grade-${current.grade}`}>
            You played {withPlainCapitals(current.move)}:{' '}
            <b>
              {capitalised(current.grade)} {GRADE_SIGNS[current.grade]}
            </b>
            {coachDiffers(current) && ` The coach's move was ${withPlainCapitals(current.best)}.`}
          </p>
          <p>{current.reason}</p>
        </div>
        <Board key={index} view={before.view} suggestion={current.best} />
        <button type="button" className="button primary" onClick={() => play.retryFrom(index) && onClose()}>
          <Icon name="undo" /> Try again from here
        </button>
      </section>
    </Page>
  );
}
