import type { Coach } from '../../../engine/coach.ts';
import type { Cryptoquote } from '../rules.ts';
import { advise } from './advise.ts';
import { judge } from './judge.ts';

export const coach: Coach<Cryptoquote> = { advise, judge };
