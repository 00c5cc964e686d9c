import type { GameName, TypesOf } from '../../../games/index.ts';
import { codebreaker } from './codebreaker.ts';
import { cryptoquote } from './cryptoquote.ts';
import type { GameScreen } from './screen.ts';
import { uno } from './uno.ts';
import { wordguess } from './wordguess.ts';

const screens: { [Name in GameName]: GameScreen<TypesOf<Name>> } = { wordguess, cryptoquote, uno, codebreaker };

export const screenFor = (name: GameName): GameScreen => screens[name];
