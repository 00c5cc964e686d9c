import { plainText } from '../../../../engine/entries.ts';
import { refuse } from '../../../../engine/errors.ts';
import { decoded, letterCounts } from '../../../../games/cryptoquote/cipher.ts';
import {
  type Cryptoquote,
  type CryptoquoteView,
  lettersShown,
  refuseCipherLetter,
} from '../../../../games/cryptoquote/rules.ts';
import { PASTED_NOTE } from '../../../common/cryptogram-notes.ts';
import { wrap } from '../../../common/wrap.ts';
import type { Flags } from '../../flags.ts';
import { paint, screenWidth } from '../../output.ts';
import type { LineScreen } from '../screen.ts';

function board(view: CryptoquoteView, { dashes, frequencies }: Flags): string {
  const counts = letterCounts(view.cipher);
  // Counts of two digits or more need wider columns, and a gap so that neighbours do not run together.
  const digits = frequencies ? String(Math.max(...counts.values())).length : 1;
  const column = digits > 1 ? digits + 1 : 1;
  const row = (cells: string[]) =>
    cells
      .map((cell) => cell.padStart(column))
      .join('')
      .trimEnd();

  const blocks = wrap(view.cipher, Math.floor(screenWidth() / column)).map((line) => {
    const solution = row([...decoded(line, lettersShown(view), dashes ? '-' : undefined)]);
    const rows = [
      solution.replace(/[A-Z]+/g, (letters) => paint(['bold', 'green'], letters)),
      paint('cyan', row([...line])),
    ];
    if (frequencies) rows.push(paint('dim', row([...line].map((letter) => String(counts.get(letter) ?? ' ')))));
    return rows.join('\n');
  });
  return `\n${blocks.join('\n\n')}\n`;
}

export const cryptoquote: LineScreen<Cryptoquote> = {
  examples: [
    'cryptoquote --dashes --frequencies',
    'cryptoquote --quotes sayings.txt',
    'cryptoquote --cipher "R EIZX YIFOWUXB MYRXTYX!" --clue r=i',
  ],
  displayFlags: {
    dashes: { type: 'flag', about: 'in line mode, show letters not yet decoded as -' },
    frequencies: { type: 'flag', about: "in line mode, show each cipher letter's count under it" },
  },
  typing:
    'The solution is shown over the cipher, with decoded letters in UPPER CASE. Type a cipher letter, then its plain letter; or both at once, as x=e. x= clears x, and quit ends the game.',

  opening: ({ pasted }) => pasted && PASTED_NOTE,

  board,

  prompt: () => 'Cipher letter: ',

  async moveFrom(line, view, keyboard) {
    const letter = plainText(line);
    if (letter.length !== 1) return line;
    const refusal = refuseCipherLetter(view, letter);
    if (refusal) return refusal;
    const plain = (await keyboard.ask(`Plain letter for ${letter}: `))?.trim().toLowerCase();
    if (plain === undefined || plain === 'quit' || plain === 'hint' || plain.startsWith('/')) return plain;
    return plain
      ? `${letter}=${plain}`
      : refuse('not-a-letter', `No letter was given, so ${letter} is unchanged. Type ${letter}= to clear it.`);
  },

  ending({ view, status, result }, verdict, flags) {
    const quotation = wrap(result?.answer ?? '', process.stdout.isTTY ? screenWidth() : Infinity);
    const credit = result?.author ? [`  - ${result.author}`] : [];
    return [
      ...(status === 'won' ? [board(view, flags)] : []),
      paint('bold', verdict),
      '',
      ...quotation,
      ...credit,
    ].join('\n');
  },
};
