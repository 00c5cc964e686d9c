import { useState } from 'react';
import { kindOf } from '../../../games/index.ts';
import type { Play } from '../../common/use-play.ts';
import { Key } from '../boards/keys.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon, type IconName } from '../parts/icon.tsx';
import { classes } from '../parts/markup.ts';
import { withPlainCapitals } from '../parts/moves.ts';

function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <Key className="tool" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </Key>
  );
}

/** What the last move did, or the coach's advice; and the tools that every game has. */
export function Toolbar({ play }: { play: Play }) {
  const { game, advice, message, thinking } = play;
  const { wording, hasHint } = kindOf(game.name);
  const [confirming, setConfirming] = useState(false);
  const opening = game.moves.length === 0 ? `${wording.tagline}.` : 'Your move.';

  return (
    <>
      {advice ? (
        <div className="advice">
          <p>{advice.reason}</p>
          <Key className="button primary" onClick={() => play.move(advice.move)}>
            Play it
          </Key>
        </div>
      ) : (
        <p className={classes('message', message?.refused && !thinking && 'refused')}>
          {thinking ? 'The coach is thinking…' : withPlainCapitals(message?.text || opening)}
        </p>
      )}
      <div className="tools">
        {hasHint && <Tool icon="hint" label="Hint" onClick={() => play.move('hint')} />}
        <Tool icon="advice" label="Advice" onClick={play.askAdvice} />
        <Tool icon="undo" label="Undo" onClick={play.undo} />
        <Tool icon="redo" label="Redo" onClick={play.redo} />
        <Tool icon="flag" label="Give up" onClick={() => setConfirming(true)} />
      </div>
      {confirming && (
        <Dialog title="Give up?" onClose={() => setConfirming(false)}>
          <p>This ends the game. To come back to it later, just leave: every move is saved.</p>
          <form method="dialog" className="row">
            <button type="submit" className="button primary">
              Play on
            </button>
            <button type="button" className="button" onClick={() => play.move('quit')}>
              Yes, give up
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
