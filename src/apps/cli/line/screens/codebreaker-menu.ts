import { HunchboxError } from '../../../../engine/errors.ts';
import { givenOptions } from '../../../../engine/options.ts';
import { count } from '../../../../engine/text.ts';
import { parseCode } from '../../../../games/codebreaker/codes.ts';
import { LEVEL_NAMES, LEVEL_OPTIONS, LEVELS, type Size } from '../../../../games/codebreaker/levels.ts';
import type { Sitting } from '../../../../records/records.ts';
import { type Flags, toChoice } from '../../flags.ts';
import { paint, print } from '../../output.ts';
import type { Keyboard } from '../keyboard.ts';
import type { Table } from '../screen.ts';

const WELCOME = 'Welcome to Codebreaker! Find the secret code; its symbols may repeat.';

function listLevels(): void {
  for (const [index, name] of LEVEL_NAMES.entries()) {
    const { symbols, pegs, attempts, hints } = LEVELS[name];
    const size = `${String(symbols).padStart(2)} symbols, length ${pegs}`;
    print(`  ${index + 1}. ${name.padEnd(10)} ${size}, ${count(attempts, 'attempt')}, ${count(hints, 'hint')}`);
  }
}

function ownLevel(options: Flags): boolean {
  return givenOptions(options, ['pegs', 'symbols', 'attempts', 'hints']).length > 0;
}

/** Asks until the answer gives a game. Enter keeps the level in `options`; undefined means that the player left. */
async function chooseLevel(
  options: Flags,
  keyboard: Keyboard,
  table: Table,
): Promise<{ sitting: Sitting; options: Flags } | undefined> {
  listLevels();
  const current = ownLevel(options) ? 'your own' : (options.level ?? 'medium');
  for (;;) {
    const typed = (await keyboard.ask(`Level (Enter for ${current}): `))?.trim();
    if (typed === undefined || /^\/?quit$/i.test(typed)) return undefined;
    const level = LEVEL_NAMES[Number(typed) - 1] ?? toChoice(typed);
    const chosen = level ? { seed: options.seed, secret: options.secret, level } : options;
    try {
      return { sitting: await table.deal(chosen), options: chosen };
    } catch (error) {
      if (!(error instanceof HunchboxError)) throw error;
      print(paint('red', error.message));
    }
  }
}

/** The welcome, the choice of level, and the offer of another game. */
export async function hostCodebreaker(options: Flags, keyboard: Keyboard, table: Table): Promise<void> {
  const settled = givenOptions(options, Object.keys(LEVEL_OPTIONS)).length > 0;
  let round = settled ? { sitting: await table.deal(options), options } : undefined;
  if (!settled) await checkSecret(options, table);
  print(paint('bold', WELCOME));
  round ??= await chooseLevel(options, keyboard, table);

  while (round) {
    const again = await table.play(round.sitting, 'Play again?');
    if (again === undefined) return;
    if (!again) return print('Goodbye!');
    const { seed } = round.options;
    print();
    round = await chooseLevel({ ...round.options, secret: undefined, seed: seed && `${seed}+` }, keyboard, table);
  }
}

/** A secret that no listed level can hold would make the menu refuse every answer. */
async function checkSecret(options: Flags, table: Table): Promise<void> {
  const fits = (level: Size) => typeof options.secret !== 'string' || parseCode(options.secret, level).ok;
  if (!Object.values(LEVELS).some(fits)) await table.deal(options);
}
