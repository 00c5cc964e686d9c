import { againstBareNode, PROGRAM, peakMemory, timeNode } from './processes.ts';
import { report } from './report.ts';

const FIRST_PROMPTS = {
  wordguess: 'Guess a letter: ',
  cryptoquote: 'Cipher letter: ',
  'uno --any-deal --seed 1': 'Your card: ',
  'codebreaker --level medium': 'Your guess: ',
};

export async function run(): Promise<void> {
  for (const [command, prompt] of Object.entries(FIRST_PROMPTS)) {
    const args = [PROGRAM, ...command.split(' ')];
    report(`${command}: first prompt`, await againstBareNode(() => timeNode(args, prompt)), '× node -e 0', {
      atMost: 2.5,
    });
    report(`${command}: memory`, await peakMemory(args, prompt), 'MB', { atMost: 100 });
  }
}
