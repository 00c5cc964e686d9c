import { join } from 'node:path';
import { PROGRAM, peakMemory, scratch } from './processes.ts';
import { report, timed } from './report.ts';

const ORDERS = ['wordguess', 'cryptoquote', 'uno --level hard', 'codebreaker', 'codebreaker --level gosu'];

export async function run(): Promise<void> {
  for (const order of ORDERS) {
    const args = [
      PROGRAM,
      'print',
      ...order.split(' '),
      '--count',
      '100',
      '--force',
      '--out',
      join(scratch, 'sheet.pdf'),
    ];
    const [memory, time] = await timed(() => peakMemory(args));
    report(`100 puzzles, ${order}`, time / 1000, 's', { atMost: 15 });
    report(`100 puzzles, ${order}: memory`, memory, 'MB', { atMost: 400 });
  }
}
