import type { GameName, TypesOf } from '../../../games/index.ts';
import type { WebScreen } from './board.ts';
import { codebreaker } from './codebreaker.tsx';
import { cryptoquote } from './cryptoquote.tsx';
import { uno } from './uno.tsx';
import { wordguess } from './wordguess.tsx';

const screens: { [Name in GameName]: WebScreen<TypesOf<Name>> } = { wordguess, cryptoquote, uno, codebreaker };

export const screenFor = (name: GameName) => screens[name] as unknown as WebScreen;
