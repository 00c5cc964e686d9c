import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';

export interface Key {
  /** A character in lower case, or a name: `enter`, `escape`, `tab`, `up`, `backspace`, `ctrl+c`. */
  name: string;
  /** Pasted text is for the board, never a command: a quotation may well have a `?` or a `!`. */
  pasted: boolean;
}

/** A key and what it does, for the foot of the screen. */
export type KeyLabel = readonly [key: string, does: string];

/** How long a lone Escape waits to see whether it begins an arrow key. Node's own half second feels stuck. */
const ESCAPE_MS = 40;
const PASTE_MARKS: Record<string, boolean> = { '\x1b[200~': true, '\x1b[201~': false };

export const isCharacter = ({ name }: Key) => [...name].length === 1;

function namesOf({ name = '', sequence = '', ctrl, meta }: Keypress): string[] {
  if (ctrl) return [`ctrl+${name}`];
  if (name === 'return') return ['enter'];
  if (name === 'escape') return [...sequence].map(() => 'escape');
  if (meta || sequence === ' ') return sequence === ' ' ? ['space'] : [];
  return /^\P{C}$/u.test(sequence) ? [sequence.toLowerCase()] : [name];
}

/** Reports keys one by one, however many arrive together. Ink's `useInput` would give them as one string. */
export function readKeys(onKey: (key: Key) => void): void {
  let pasted = false;
  emitKeypressEvents(process.stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  process.stdin.on('keypress', (_text: unknown, keypress: Keypress) => {
    const mark = PASTE_MARKS[keypress.sequence ?? ''];
    if (mark !== undefined) pasted = mark;
    else for (const name of namesOf(keypress)) onKey({ name, pasted });
  });
}

const STEPS: Record<string, number> = { up: -1, down: 1, pageup: -10, pagedown: 10, home: -1e6, end: 1e6 };

/** How far a key moves down a list. */
export const stepDown = ({ name }: Key) => STEPS[name] ?? 0;

export const stepRight = ({ name }: Key) => Number(name === 'right') - Number(name === 'left');
