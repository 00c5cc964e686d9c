import { Box, Text } from 'ink';
import { useContext } from 'react';
import { wrap } from '../common/wrap.ts';
import type { KeyLabel } from './keys.ts';
import { type Ink, paint, type Style } from './style.ts';
import { SurroundingsContext } from './surroundings.ts';
import { fits, SMALLEST } from './terminal.ts';

const WIDEST = 104;
const TALLEST = 48;
const MOST_NOTE_ROWS = 7;

export interface Room {
  width: number;
  height: number;
}

export type Note = readonly [text: string, ...styles: Style[]];

interface Props {
  title: string;
  detail?: string;
  ink?: Ink;
  /** Sentences under the body. */
  notes?: Note[];
  /** Rows kept for notes even when there are none, so that the body does not jump. */
  noteRows?: number;
  keys: KeyLabel[][];
  body(room: Room): string[];
  /** Whether a short body starts at the top, rather than in the middle. */
  fromTop?: boolean;
}

export const paragraph = ([text, ...styles]: Note, width: number) =>
  wrap(text, width).map((line) => paint(line, ...styles));

const Rows = ({ rows }: { rows: string[] }) => <Text>{rows.join('\n')}</Text>;

/** The frame of every screen: a title, a body that gets the room left over, notes and the keys. */
export function Page({ title, detail = '', ink = 'purple', notes = [], noteRows = 0, keys, body, fromTop }: Props) {
  const { size, notices } = useContext(SurroundingsContext);
  if (!fits(size)) {
    const plea = `Too small.\nIt needs ${SMALLEST.columns} × ${SMALLEST.rows}.\nThis is ${size.columns} × ${size.rows}.\nEnlarge the window.`;
    return <Rows rows={wrap(plea, Math.max(1, size.columns - 1))} />;
  }
  const width = Math.min(size.columns - 2, WIDEST);
  const rows = Math.min(size.rows, TALLEST);
  const said = [...notices.map((notice): Note => [`! ${notice}`, 'orange', 'bold']), ...notes]
    .flatMap((note) => paragraph(note, width))
    .slice(0, MOST_NOTE_ROWS);
  const saidRows = Math.max(noteRows, said.length);
  const height = rows - 3 - saidRows - keys.length;
  const labels = keys.map((row) => row.map(([key, does]) => `${paint(key, ink, 'bold')} ${does}`).join('  '));
  const line = paint('─'.repeat(width), 'dim');

  return (
    <Box
      flexDirection="column"
      width={width}
      marginLeft={(size.columns - width) >> 1}
      marginTop={(size.rows - rows) >> 1}
    >
      <Box justifyContent="space-between" height={1}>
        <Text>{`${paint(' Hunchbox ', ink, 'inverse', 'bold')} ${paint(title, 'bold')}`}</Text>
        <Text wrap="truncate">{detail}</Text>
      </Box>
      <Text>{line}</Text>
      <Box flexDirection="column" height={height} justifyContent={fromTop ? 'flex-start' : 'center'} overflowY="hidden">
        <Rows rows={body({ width, height }).slice(0, height)} />
      </Box>
      <Box flexDirection="column" height={saidRows} justifyContent="flex-end">
        <Rows rows={said} />
      </Box>
      <Rows rows={[line, ...labels]} />
    </Box>
  );
}
