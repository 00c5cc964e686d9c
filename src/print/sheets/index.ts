import { badOption } from '../../engine/errors.ts';
import { GAME_NAMES, type GameName } from '../../games/index.ts';
import type { SheetKind } from '../sheet.ts';

const sheets: { [Name in GameName]?: () => Promise<{ sheet: unknown }> } = {
  wordguess: () => import('./wordguess.ts'),
  cryptoquote: () => import('./cryptoquote.ts'),
  uno: () => import('./uno.ts'),
  codebreaker: () => import('./codebreaker.ts'),
};

export const PRINTABLE_GAMES = GAME_NAMES.filter((name) => name in sheets);

export async function sheetFor(name: GameName): Promise<SheetKind> {
  const load = sheets[name];
  if (!load) throw badOption(`There is no worksheet of ${name}.`);
  return (await load()).sheet as SheetKind;
}
