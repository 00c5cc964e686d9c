import type { GameName, TypesOf } from '../../../../games/index.ts';
import type { LineScreen } from '../screen.ts';
import { codebreaker } from './codebreaker.ts';
import { cryptoquote } from './cryptoquote.ts';
import { uno } from './uno.ts';
import { wordguess } from './wordguess.ts';

const screens: { [Name in GameName]: LineScreen<TypesOf<Name>> } = { wordguess, cryptoquote, uno, codebreaker };

export function screenFor(name: string): LineScreen {
  return screens[name as GameName];
}
