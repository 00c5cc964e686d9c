import { execFileSync } from 'node:child_process';
import { PROGRAM } from './processes.ts';
import { report, timed } from './report.ts';

const BEST_PUBLISHED = [
  { pegs: 6, symbols: 6, total: 242_481 },
  { pegs: 5, symbols: 8, total: 179_274 },
];

export async function run(): Promise<void> {
  for (const { pegs, symbols, total } of BEST_PUBLISHED) {
    const args = [PROGRAM, ...`strategy --pegs ${pegs} --symbols ${symbols} --method best --json`.split(' ')];
    const [output, time] = await timed(() => execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }));
    report(`${pegs} × ${symbols} best: total`, Number(JSON.parse(output).total), 'guesses', { atMost: total - 1 });
    report(`${pegs} × ${symbols} best: time`, time / 1000, 's', { atMost: 600 });
  }
}
