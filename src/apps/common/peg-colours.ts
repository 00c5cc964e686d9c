import { SYMBOLS } from '../../games/codebreaker/codes.ts';

// Both follow the order of the web app's pegs, so that a symbol looks alike everywhere.
const NAMED = ['red', 'blueBright', 'yellow', 'green', 'magenta', 'cyan'] as const;
const NUMBERED = [160, 26, 220, 77, 91, 208, 44, 218, 94, 250, 22, 153, 162, 192, 240];

const DARK = [160, 26, 91, 94, 22, 162, 240];
const [BLACK, WHITE] = [16, 231];

/** For a terminal of 16 colours, which has no orange and must use each colour again after six. */
export const namedColourOf = (symbol: string) => NAMED[SYMBOLS.indexOf(symbol) % NAMED.length] ?? 'red';

/** In the 256-colour palette: the peg, and a symbol that can be read on it. */
export function pegColoursOf(symbol: string): { ink: number; paper: number } {
  const paper = NUMBERED[SYMBOLS.indexOf(symbol)] ?? WHITE;
  return { ink: DARK.includes(paper) ? WHITE : BLACK, paper };
}
