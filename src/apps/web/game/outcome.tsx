import { type ReactNode, useEffect, useRef } from 'react';
import { shareText } from '../../common/share.ts';
import type { Play } from '../../common/use-play.ts';
import { screenFor } from '../boards/index.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { classes } from '../parts/markup.ts';
import { invitationTo } from '../services/links.ts';

interface Props {
  play: Play;
  next: ReactNode;
  /** A class goes on to the next word far more often than it reviews one. */
  nextFirst?: boolean;
  onReview(): void;
}

export function Outcome({ play, next, nextFirst, onReview }: Props) {
  const { game, verdict, review, thinking, message } = play;
  const { Answer } = screenFor(game.name);
  const heading = useRef<HTMLHeadingElement>(null);
  // The key that had the focus has just gone.
  useEffect(() => heading.current?.focus(), []);

  return (
    <section className={classes('outcome card', game.status === 'won' && 'won')} aria-label="Result">
      <h2 ref={heading} tabIndex={-1}>
        {verdict}
      </h2>
      {Answer && game.result && <Answer result={game.result} />}
      {message?.refused && <p className="error">{message.text}</p>}
      <div className="row">
        {nextFirst && next}
        <button
          type="button"
          className={classes('button', !nextFirst && 'primary')}
          disabled={!review?.moves.length}
          aria-busy={thinking}
          onClick={onReview}
        >
          <Icon name="chart" /> Review
        </button>
        <CopyButton label="Share" text={shareText(game, game.daily ? undefined : invitationTo(game.id))} />
        {!nextFirst && next}
      </div>
    </section>
  );
}
