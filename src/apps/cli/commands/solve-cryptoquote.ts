import { plainText } from '../../../engine/entries.ts';
import { badOption, HunchboxError } from '../../../engine/errors.ts';
import { listed } from '../../../engine/text.ts';
import type { CryptoquoteAnswer } from '../../../games/cryptoquote/coach/solve.ts';
import { solve } from '../../../games/solve.ts';
import { decodeText } from '../../../lists/decode.ts';
import { oddWordNote } from '../../common/cryptogram-notes.ts';
import { wrap } from '../../common/wrap.ts';
import { readUserFile } from '../files.ts';
import { paint, print, printJson, say, screenWidth, warn } from '../output.ts';

export interface SolveFlags {
  file?: string;
  clue?: string[];
  top?: number;
  lines?: boolean;
  json?: boolean;
}

function textFrom(words: string[], file?: string): string {
  if (words.length > 0 && file) throw badOption('Give the text or --file, not both.');
  if (words.length > 0) return words.join(' ');
  if (!file && process.stdin.isTTY) warn('Paste the cryptogram, then press Enter and Ctrl+D.');
  return decodeText(readUserFile(file ?? '-', 20));
}

/** The best reading, with a ^ under each letter that is in doubt. */
function marked({ solutions: [best], doubtful }: CryptoquoteAnswer): string {
  const unsure = doubtful.map((letter) => best?.key[letter]);
  const rows = wrap(best?.text ?? '', process.stdout.isTTY ? screenWidth() : Infinity).flatMap((line) => {
    const marks = [...line]
      .map((character) => (unsure.includes(plainText(character)) ? '^' : ' '))
      .join('')
      .trimEnd();
    return marks ? [paint('bold', line), marks] : [paint('bold', line)];
  });
  return rows.join('\n');
}

function show(answer: CryptoquoteAnswer, { top }: SolveFlags): void {
  const { solutions, doubtful, oddWords, warning } = answer;
  if (warning) say(`${warning}${top ? '' : ' Add --top 1 to see the least bad one.'}`);
  if (warning && !top) return;
  print(marked(answer));
  if (doubtful.length > 0 && !warning)
    say(`In doubt (^): ${listed(doubtful.map((letter) => `${letter}=${solutions[0]?.key[letter]}`))}.`);
  for (const word of oddWords) say(oddWordNote(word));
  const others = solutions.slice(1);
  if (others.length > 0 && (top || doubtful.length > 0))
    say(`\nLess likely:\n${others.map(({ text }, rank) => `${rank + 2}. ${text}`).join('\n')}`);
}

/** Every line gets a line back, even one that is refused, so that they stay in step. */
async function solveLines(text: string, flags: SolveFlags): Promise<void> {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (lines.length === 0) throw badOption('There is no cryptogram to solve: the input is empty.');
  for (const [index, line] of lines.entries()) {
    try {
      const answer = await solve('cryptoquote', { text: line, clues: flags.clue, top: flags.top });
      print(flags.json ? JSON.stringify(answer) : (answer.warning ?? answer.solutions[0]?.text));
    } catch (error) {
      if (!(error instanceof HunchboxError)) throw error;
      warn(`Puzzle ${index + 1}: ${error.message}`);
      print(flags.json ? JSON.stringify({ solutions: [], code: error.code, warning: error.message }) : '');
      process.exitCode = 2;
    }
  }
}

export async function solveCryptoquote(words: string[], flags: SolveFlags): Promise<void> {
  const text = textFrom(words, flags.file);
  if (flags.lines) return solveLines(text, flags);
  const answer = await solve('cryptoquote', { text, clues: flags.clue, top: flags.top });
  if (flags.json) printJson(answer);
  else show(answer, flags);
}
