import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../src/engine/random.ts';
import { ALPHABET } from '../src/engine/text.ts';
import { readWords } from '../src/lists/read.ts';
import { againstBareNode, PROGRAM, peakMemory, scratch, timeNode } from './processes.ts';
import { median, report, timed } from './report.ts';

async function readingTime(lines: string[]): Promise<number> {
  const bytes = Buffer.from(lines.join('\n'));
  const times: number[] = [];
  for (let run = 0; run < 7; run++) times.push((await timed(() => readWords(bytes)))[1]);
  return median(times);
}

export async function run(): Promise<void> {
  const random = seededRandom('lists');
  const words = Array.from({ length: 250_000 }, () =>
    random
      .shuffled(ALPHABET)
      .slice(0, 5 + random.below(6))
      .join(''),
  );
  const lists = {
    plain: words,
    'CSV with clues': ['word,clue', ...words.map((word) => `${word},"A clue, for ${word}"`)],
  };
  for (const [kind, lines] of Object.entries(lists)) {
    const file = join(scratch, 'words.txt');
    writeFileSync(file, lines.join('\n'));
    const args = [PROGRAM, 'check', 'words', file, '--json'];
    report(`250,000 words, ${kind}: check`, await againstBareNode(() => timeNode(args), 7), '× node -e 0', {
      atMost: 15,
    });
    report(`250,000 words, ${kind}: memory`, await peakMemory(args), 'MB', { atMost: 300 });
    report(
      `250,000 against 25,000 words, ${kind}`,
      (await readingTime(lines)) / (await readingTime(lines.slice(0, 25_000))),
      '×',
    );
  }
}
