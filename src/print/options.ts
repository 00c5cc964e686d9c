import { DIFFICULTIES, type OptionSpec, type OptionSpecs } from '../engine/options.ts';
import { type GameName, kindOf } from '../games/index.ts';

export const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };

export interface PrintOptions {
  count?: number;
  title?: string;
  paper?: keyof typeof PAPERS;
  seed?: string;
  versions?: number;
}

const COMMON: OptionSpecs<PrintOptions> = {
  count: { type: 'number', least: 1, most: 500, about: 'how many puzzles on each version' },
  title: { type: 'text', placeholder: 'text', about: "the heading, if not the game's name" },
  paper: { type: 'choice', choices: Object.keys(PAPERS), about: 'the paper size (a4 unless given)' },
  seed: { type: 'text', placeholder: 'text', about: 'the same seed gives the same sheets' },
  versions: { type: 'number', least: 1, most: 50, about: 'how many different sheets, so that neighbours cannot copy' },
};

/** The options of a game that mean something on paper too. */
const ON_PAPER = ['level', 'word', 'words', 'quote', 'quotes', 'pegs', 'symbols'];

export function printOptionsOf(name: GameName): Record<string, OptionSpec> {
  const own = Object.entries(kindOf(name).options).filter(([option]) => ON_PAPER.includes(option));
  return {
    level: { type: 'choice', choices: DIFFICULTIES, about: 'how many cards' },
    ...Object.fromEntries(own),
    ...COMMON,
  };
}
