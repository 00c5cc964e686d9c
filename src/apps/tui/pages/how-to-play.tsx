import { type GameName, kindOf } from '../../../games/index.ts';
import { wrap } from '../../common/wrap.ts';
import type { KeyLabel } from '../keys.ts';
import type { Lobby } from '../lobby.ts';
import { Page } from '../page.tsx';
import { screenFor } from '../screens/index.ts';
import { paint, rule } from '../style.ts';
import { useKeys } from '../surroundings.ts';
import { useScroll } from '../use-scroll.ts';
import { GameTabs } from './game-tabs.tsx';

const COMMON_KEYS: KeyLabel[] = [
  ['Tab', "Advice: the coach's move, from only what you see. Tab again plays it."],
  ['< >', 'Undo and Redo. Advice or Undo marks the game as assisted.'],
  ['*', 'Review, once the game is over: what was skill and what was luck.'],
  ['#', 'Give up, and see the answer.'],
  ['Esc', 'Leave the game, to resume it later. Ctrl+C quits Hunchbox.'],
];

function helpRows(name: GameName, width: number): string[] {
  const { ink, typing } = screenFor(name);
  const { wording, hasHint } = kindOf(name);
  const keys: KeyLabel[] = hasHint ? [['!', 'Hint: gives away part of the secret.'], ...COMMON_KEYS] : COMMON_KEYS;
  return [
    ...wording.howToPlay.flatMap((text) => [...wrap(text, width), '']),
    rule('Keys', width),
    ...wrap(typing, width),
    ...keys.map(([key, does]) => `${paint(key.padEnd(5), ink, 'bold')}${does}`),
  ];
}

export function HowToPlay({ lobby }: { lobby: Lobby }) {
  return <GameTabs title="How to play" rowsFor={helpRows} onBack={() => lobby.go('home')} />;
}

/** The same, for the game in hand. */
export function Help({ name, onBack }: { name: GameName; onBack(): void }) {
  const scroll = useScroll();
  useKeys((key) => (['escape', 'enter', '?'].includes(key.name) ? onBack() : scroll.press(key)));
  return (
    <Page
      title={`How to play ${kindOf(name).wording.title}`}
      ink={screenFor(name).ink}
      fromTop
      body={(room) => scroll.show(helpRows(name, room.width), room)}
      keys={[
        [
          ['↑↓', 'Scroll'],
          ['Esc', 'Back'],
        ],
      ]}
    />
  );
}
