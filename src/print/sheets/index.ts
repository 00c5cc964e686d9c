import type { GameName } from '../../games/index.ts';
import type { SheetKind } from '../sheet.ts';

const sheets = {
  wordguess: () => import('./wordguess.ts'),
  cryptoquote: () => import('./cryptoquote.ts'),
  uno: () => import('./uno.ts'),
  codebreaker: () => import('./codebreaker.ts'),
} satisfies Record<GameName, unknown>;

export async function sheetFor(name: GameName): Promise<SheetKind> {
  return (await sheets[name]()).sheet as SheetKind;
}
