import { useEffect, useState } from 'react';
import type { Advice } from '../../../engine/coach.ts';
import { percent } from '../../../engine/review.ts';
import { kindOf } from '../../../games/index.ts';
import type { Sitting } from '../../../records/records.ts';
import type { CoachService } from '../../common/coach-service.ts';
import { adviceInWords } from '../../common/game-words.ts';
import { usePlay } from '../../common/use-play.ts';
import { dayInWords } from '../days.ts';
import type { Key, KeyLabel } from '../keys.ts';
import { type Note, Page, type Room } from '../page.tsx';
import { screenFor } from '../screens/index.ts';
import { useKeys } from '../surroundings.ts';
import { copy } from '../terminal.ts';
import { useScroll } from '../use-scroll.ts';
import { useSpinner } from '../use-spinner.ts';
import { Help } from './how-to-play.tsx';
import { resultRows, shareWithId } from './result.ts';
import { ReviewPage } from './review.tsx';

interface Props {
  sitting: Sitting;
  coach: CoachService;
  onShare(text: string): void;
  onNew(): void;
  onBack(): void;
}

const chanceOf = ({ winChance }: Advice) => (winChance === undefined ? undefined : `${percent(winChance)} to win`);

/** A component of its own, so that it holds the keyboard only while it is on show. */
function Keys({ onKey }: { onKey(key: Key): void }) {
  useKeys(onKey);
  return null;
}

/** Any game: its own screen draws the board and takes the letters and digits, and the rest is here. */
export function GamePage({ sitting, coach, onShare, onNew, onBack }: Props) {
  const play = usePlay(sitting, coach);
  const { game, advice, message, review, thinking } = play;
  const screen = screenFor(game.name);
  const { wording, hasHint } = kindOf(game.name);
  const { title } = wording;
  const [cursor, setCursor] = useState(() => screen.start(game.view));
  const [mode, setMode] = useState<'help' | 'review' | 'give-up' | 'board'>();
  const scroll = useScroll();
  const spinner = useSpinner(thinking);
  const over = game.status !== 'playing';
  const shared = over ? shareWithId(game) : undefined;
  useEffect(() => {
    if (shared) onShare(shared);
  }, [shared, onShare]);

  const close = () => setMode(undefined);
  if (mode === 'help') return <Help name={game.name} onBack={close} />;
  if (mode === 'review' && review) {
    const onRetry = (index: number) => play.retryFrom(index) && close();
    return <ReviewPage title={title} ink={screen.ink} review={review} onRetry={onRetry} onBack={close} />;
  }

  const always = { '?': () => setMode('help'), '<': () => play.undo() && close(), escape: onBack };
  const commands: Record<string, () => unknown> = over
    ? {
        ...always,
        '*': () => setMode('review'),
        tab: () => setMode(mode === 'board' ? undefined : 'board'),
        '+': onNew,
        '=': () => {
          copy(shareWithId(game));
          play.tell('Copied, if your terminal allows it.');
        },
      }
    : {
        ...always,
        '>': play.redo,
        '!': () => (hasHint ? play.move('hint') : play.tell(`${title} has no hint. Tab asks for advice.`, true)),
        tab: () => (advice ? play.move(advice.move) : play.askAdvice()),
        '*': () => play.tell('The review opens when the game is over.', true),
        '#': () => setMode('give-up'),
      };

  function onKey(key: Key): void {
    const command = key.pasted ? undefined : commands[key.name];
    if (mode === 'give-up') {
      if (key.name === 'y' && !key.pasted) play.move('quit');
      close();
    } else if (command) command();
    else if (over && mode !== 'board') scroll.press(key);
    else if (!over || ['up', 'down'].includes(key.name)) setCursor(screen.press(key, cursor, game.view, play));
  }

  function notes(): Note[] {
    if (mode === 'give-up') return [['Give up this game and see the answer?', 'orange', 'bold']];
    if (mode === 'review' && thinking) return [[`${spinner} The review opens as soon as it is ready.`]];
    const said: Note[] = message?.text ? [message.refused ? [`✗ ${message.text}`, 'red'] : [message.text]] : [];
    if (over) return said;
    if (thinking) return [[`${spinner} The coach is thinking…`, screen.ink]];
    if (advice) return [...said, [adviceInWords(advice, chanceOf(advice)), screen.ink]];
    return said.length > 0 ? said : [[screen.typing, 'dim']];
  }

  function keys(): KeyLabel[][] {
    if (mode === 'give-up')
      return [
        [
          ['y', 'Give up'],
          ['Any other key', 'Play on'],
        ],
        [['Ctrl+C', 'Quit, and resume later']],
      ];
    const leave: KeyLabel[] = [
      ['?', 'Help'],
      ['Esc', 'Back'],
    ];
    if (over)
      return [
        [
          ['*', 'Review'],
          ['=', 'Copy'],
          ['Tab', mode === 'board' ? 'Result' : 'Board'],
          ['<', 'Undo'],
          ['+', 'New game'],
          ...leave,
        ],
      ];
    const hint: KeyLabel[] = hasHint ? [['!', 'Hint']] : [];
    return [
      [...screen.keys, ...leave],
      [
        ...hint,
        ['Tab', advice ? `Play ${advice.move}` : 'Advice'],
        ['<', 'Undo'],
        ['>', 'Redo'],
        ['*', 'Review'],
        ['#', 'Give up'],
      ],
    ];
  }

  const body = (room: Room) =>
    over && mode !== 'board'
      ? scroll.show(resultRows(play, spinner, room), room)
      : screen.draw(game.view, cursor, room, over);
  const detail = [game.daily && `Daily, ${dayInWords(game.daily)}`, game.assisted && 'assisted'].filter(Boolean);
  return (
    <>
      <Keys onKey={onKey} />
      <Page
        title={title}
        detail={detail.join(' · ')}
        ink={screen.ink}
        notes={notes()}
        noteRows={over ? 1 : 3}
        keys={keys()}
        body={body}
      />
    </>
  );
}
