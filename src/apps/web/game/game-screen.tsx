import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { kindOf } from '../../../games/index.ts';
import type { Sitting } from '../../../records/records.ts';
import { adviceInWords } from '../../common/game-words.ts';
import { usePlay } from '../../common/use-play.ts';
import { screenFor } from '../boards/index.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { withPlainCapitals } from '../parts/moves.ts';
import { Page } from '../parts/page.tsx';
import { coach, useWarmWorker } from '../services/coach.ts';
import { Outcome } from './outcome.tsx';
import { ReviewScreen } from './review-screen.tsx';
import { Toolbar } from './toolbar.tsx';
import './game.css';

interface Props {
  sitting: Sitting;
  subtitle?: string;
  back?: string | (() => void);
  /** The button that leads on from a finished game. */
  next: ReactNode;
  /** For a projector. */
  large?: boolean;
  /** Called after each change, which may have given the sitting a new record. */
  onChange?(): void;
}

/** Any game, from its first move to its review. Give it a `key` that changes with the sitting. */
export function GameScreen({ sitting, subtitle, back, next, large, onChange }: Props) {
  const play = usePlay(sitting, coach);
  useWarmWorker();
  const [showing, show] = useState<'help' | 'review'>();
  const { game, review } = play;
  const { wording } = kindOf(game.name);
  const { Board, Emblem, controls } = screenFor(game.name);
  const { record } = sitting;
  useEffect(() => void (record && onChange?.()), [record, onChange]);

  if (showing === 'review' && review)
    return <ReviewScreen play={play} review={review} onClose={() => show(undefined)} />;

  const help = (
    <button type="button" className="round" aria-label="How to play" onClick={() => show('help')}>
      <Icon name="help" />
    </button>
  );
  return (
    <Page
      title={wording.title}
      subtitle={subtitle}
      back={back}
      action={help}
      hue={game.name}
      layout={large ? 'game large' : 'game'}
    >
      <Board view={game.view} result={game.result} play={game.result ? undefined : play} suggestion={play.advice?.move}>
        <p className="unseen" role="status">
          {withPlainCapitals(
            play.advice ? adviceInWords(play.advice) : `${play.message?.text ?? ''} ${play.verdict ?? ''}`,
          )}
        </p>
        {game.result ? (
          <Outcome play={play} next={next} nextFirst={large} onReview={() => startTransition(() => show('review'))} />
        ) : (
          <Toolbar play={play} />
        )}
      </Board>
      {showing === 'help' && (
        <Dialog title={`How to play ${wording.title}`} onClose={() => show(undefined)}>
          <div className="emblem">
            <Emblem />
          </div>
          {[...wording.howToPlay, controls].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <p className="quiet">
            Advice is the coach's move, worked out from only what you can see. Advice or Undo marks a game as assisted.
          </p>
        </Dialog>
      )}
    </Page>
  );
}
