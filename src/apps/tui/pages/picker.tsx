import { clamp } from '../../../engine/numbers.ts';
import { stepDown, stepRight } from '../keys.ts';
import { type Lobby, type Place, useCursor } from '../lobby.ts';
import { Page, type Room } from '../page.tsx';
import { centred, centredBlock, moreMarks, paint, windowStart } from '../style.ts';
import { useKeys } from '../surroundings.ts';

export interface Choice {
  text: string;
  choose(): void;
}

export interface PickerRow {
  /** Rows of text above the choices. */
  above?: string[];
  label: string;
  choices: Choice[];
}

interface Props {
  lobby: Lobby;
  place: Place;
  title: string;
  heading?: string;
  total: number;
  /** Asked only for the rows on show: there may be years of them. */
  rowAt(index: number): PickerRow;
  empty?: string;
}

/** Rows of choices, with a cursor. */
export function Picker({ lobby, place, title, heading = '', total, rowAt, empty = '' }: Props) {
  const [cursor, setCursor] = useCursor(lobby, place);
  const row = clamp(cursor[0], 0, total - 1);
  const { choices = [], above = [] } = total > 0 ? rowAt(row) : {};
  const column = clamp(cursor[1], 0, choices.length - 1);

  useKeys((key) => {
    if (key.name === 'escape') lobby.go('home');
    else if (key.name === 'enter') choices[column]?.choose();
    else setCursor([clamp(row + stepDown(key), 0, total - 1), clamp(column + stepRight(key), 0, choices.length - 1)]);
  });

  function body({ width, height }: Room): string[] {
    if (total === 0) return [centred(empty, width)];
    const room = Math.min(total, Math.floor((height - 2) / (above.length + 1)));
    const first = windowStart(row, total, room);
    const rows = Array.from({ length: room }, (_, offset) => {
      const shown = rowAt(first + offset);
      const cells = shown.choices.map(({ text }, at) =>
        first + offset === row && at === column ? paint(`▸ ${text} `, 'inverse') : `  ${text} `,
      );
      return [...(shown.above ?? []), shown.label + cells.join('')];
    });
    return centredBlock([paint(heading, 'bold'), ...rows.flat(), paint(moreMarks(first, total, room), 'dim')], width);
  }

  return (
    <Page
      title={title}
      body={body}
      keys={[
        [
          ['←↑↓→', 'Choose'],
          ['Enter', 'Open'],
          ['Esc', 'Home'],
        ],
      ]}
    />
  );
}
