import { useState } from 'react';
import { GAME_NAMES, type GameName, kindOf } from '../../../games/index.ts';
import { stepRight } from '../keys.ts';
import { Page, type Room } from '../page.tsx';
import { screenFor } from '../screens/index.ts';
import { paint } from '../style.ts';
import { useKeys } from '../surroundings.ts';
import { useScroll } from '../use-scroll.ts';

interface Props {
  title: string;
  rowsFor(name: GameName, width: number): string[];
  onBack(): void;
}

/** A page of reading for each game. */
export function GameTabs({ title, rowsFor, onBack }: Props) {
  const [name, setName] = useState(GAME_NAMES[0] as GameName);
  const scroll = useScroll();

  useKeys((key) => {
    const step = key.name === 'tab' ? 1 : stepRight(key);
    if (key.name === 'escape') onBack();
    else if (step === 0) scroll.press(key);
    else {
      setName(GAME_NAMES.at((GAME_NAMES.indexOf(name) + step) % GAME_NAMES.length) ?? name);
      scroll.reset();
    }
  });

  const tabs = GAME_NAMES.map((each) => {
    const { title: label } = kindOf(each).wording;
    return each === name ? paint(`▸ ${label} `, screenFor(each).ink, 'inverse', 'bold') : `  ${label} `;
  });
  const body = ({ width, height }: Room) => [
    tabs.join(' '),
    '',
    ...scroll.show(rowsFor(name, width), { width, height: height - 2 }),
  ];
  return (
    <Page
      title={title}
      fromTop
      body={body}
      keys={[
        [
          ['←→', 'Game'],
          ['↑↓', 'Scroll'],
          ['Esc', 'Home'],
        ],
      ]}
    />
  );
}
