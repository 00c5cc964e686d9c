import { grouped, listed, upper } from '../../../engine/text.ts';
import { commonestFirst, decoded, type Letters, letterCounts } from '../cipher.ts';
import { type Analysis, type CipherWord, fitting } from './analysis.ts';
import { COST_PER_BIT } from './solver/contract.ts';

/** One deduction, as a person would make it. */
export interface Step {
  letter: string;
  plain: string;
  reason: string;
  /** About 0 for the last letter of an obvious word, and 10 or more for a shot that only the whole text bears out. */
  effort: number;
  /** Whether another reading, nearly as likely, disagrees. */
  inDoubt: boolean;
  /** Whether every dictionary word that fits agrees. */
  proven: boolean;
}

/** What one word says about one of its letters. */
interface Evidence {
  word: CipherWord;
  letter: string;
  /** The word as the best reading has it. */
  reads: string;
  /** The word as the player sees it: `TH-T`. */
  shown: string;
  fits: string[];
  /** How much of the fitting words' use has the letter as the best reading does, from 0 to 1. */
  share: number;
  unanimous: boolean;
  unknown: number;
}

/** 2 to the power of minus each eighth, in 256ths. A table, because `Math.pow` differs between engines. */
const EIGHTHS = [256, 235, 215, 197, 181, 166, 152, 140];
const weightOf = (cost: number) =>
  (EIGHTHS[cost % COST_PER_BIT] ?? 0) / (1 << Math.min(30, Math.floor(cost / COST_PER_BIT)));

function evidenceFrom(word: CipherWord, known: Letters, answer: Letters): Evidence[] {
  const open = [...letterCounts(word.cipher).keys()].filter((letter) => !known[letter]);
  if (open.length === 0) return [];
  const fits = fitting(word, known, Object.values(known).join(''));
  const weigh = (words: typeof fits) => words.reduce((sum, { cost }) => sum + weightOf(cost), 0);
  const total = weigh(fits) || 1;
  const common = {
    word,
    reads: decoded(word.cipher, answer).toLowerCase(),
    shown: decoded(word.cipher, known, '-'),
    fits: fits.map((fit) => fit.word),
    unknown: open.length,
  };
  return open.map((letter) => {
    const place = word.cipher.indexOf(letter);
    const agreeing = fits.filter((fit) => fit.word[place] === answer[letter]);
    return {
      ...common,
      letter,
      share: weigh(agreeing) / total,
      unanimous: fits.length > 0 && agreeing.length === fits.length,
    };
  });
}

/** The reason, up to its conclusion, and how hard that kind of clue is to spot. */
function argue(evidence: Evidence, plain: string): [premise: string, effort: number] {
  const { word, letter, reads, shown, fits, share, unanimous, unknown } = evidence;
  const it = /[A-Z]/.test(shown) ? `"${word.cipher}" (${shown})` : `"${word.cipher}"`;
  const [commonest = ''] = fits;
  const ending = /'([a-z]+)$/.exec(word.cipher)?.[1];
  const byContext = 'the rest of the text works out best with';

  if (!fits.includes(reads))
    return [`No word I know suits ${it}. It may be a name or a pun, and it reads best as ${upper(reads)}`, 4 + unknown];
  if (word.cipher.length === 1 && 'ai'.includes(plain)) {
    const other = plain === 'a' ? 'i' : 'a';
    return fits.includes(other)
      ? [`A one-letter word is A or I, and ${byContext} ${upper(plain)}`, 0]
      : [`A one-letter word is A or I, and ${upper(other)} is taken`, 0];
  }
  if (fits.length === 1) return [`Only one word fits ${it}: ${upper(reads)}`, unknown - 1];
  if (ending?.includes(letter) && /'(s|t|d|m|ll|re|ve)$/.test(reads)) {
    const usual = ending.length === 1 ? 'one letter is S, T, D or M' : 'two letters are LL, RE or VE';
    return [`After an apostrophe, ${usual}, and ${it} reads best as ${upper(reads)}`, 0.5];
  }
  if (fits.length <= 4) {
    const choice = unanimous
      ? `${fits.length === 2 ? 'both' : 'all'} agree on that letter`
      : commonest === reads && share > 0.7
        ? `${upper(reads)} is much the ${fits.length === 2 ? 'commoner' : 'commonest'}`
        : `${byContext} ${upper(reads)}`;
    return [`Only ${listed(fits.map(upper))} fit ${it}, and ${choice}`, unknown * 0.8];
  }
  const many = `${grouped(fits.length)} words fit ${it}`;
  const spotting = 1 + unknown * 0.6;
  if (unanimous) return [`${many}, such as ${upper(commonest)}, and all agree on that letter`, spotting];
  if (word.cipher.includes(letter + letter) && 'lseot'.includes(plain)) {
    return [
      `${it} has a doubled letter, which is most often LL, SS, EE, OO or TT; here it reads best as ${upper(reads)}`,
      spotting - 1,
    ];
  }
  return commonest === reads
    ? [`${many}, and ${upper(reads)} is the commonest`, spotting]
    : [`${many}, and ${byContext} ${upper(reads)}`, spotting + 2];
}

function frequencyStep({ cipher, answer }: Analysis, known: Letters): Step[] {
  const [letter = ''] = commonestFirst(cipher);
  const times = letterCounts(cipher).get(letter) ?? 0;
  const plain = answer[letter];
  if (known[letter] || times < 4 || (plain !== 'e' && plain !== 't')) return [];
  const rank = plain === 'e' ? 'the commonest' : 'the second commonest';
  const reason = `No cipher letter is commoner than ${letter}, which occurs ${times} times, and ${upper(plain)} is ${rank} letter in English. The words bear that out, so ${letter} is ${upper(plain)}.`;
  return [{ letter, plain, reason, effort: plain === 'e' ? 4 : 6, inDoubt: false, proven: false }];
}

const GUESSWORK = 7;

/** A step for each unknown letter: the sure ones first, then the easiest, then the first in the text. */
export function stepsFrom(analysis: Analysis, known: Letters): Step[] {
  const { answer, doubtful, words } = analysis;
  const fromWords = words
    .flatMap((word) => evidenceFrom(word, known, answer))
    .map((evidence): Step => {
      const { letter, share, unanimous } = evidence;
      const plain = answer[letter] ?? '';
      const [premise, spotting] = argue(evidence, plain);
      const inDoubt = doubtful.includes(letter);
      const conclusion = inDoubt
        ? `So ${letter} is probably ${upper(plain)}, though another reading is close.`
        : `So ${letter} is ${upper(plain)}.`;
      const effort = spotting + GUESSWORK * (1 - share);
      return { letter, plain, reason: `${premise}. ${conclusion}`, effort, inDoubt, proven: unanimous && !inDoubt };
    });
  const steps = [...fromWords, ...frequencyStep(analysis, known).filter(({ letter }) => !doubtful.includes(letter))];
  steps.sort((one, other) => Number(one.inDoubt) - Number(other.inDoubt) || one.effort - other.effort);
  return steps.filter((step, index) => steps.findIndex(({ letter }) => letter === step.letter) === index);
}

/** How hard the deductions are: the effort of the easiest step at each turn, beyond what comes without thought. */
export function hardness(analysis: Analysis, given: Letters): number {
  const known = { ...given };
  let total = 0;
  for (let [step] = stepsFrom(analysis, known); step; [step] = stepsFrom(analysis, known)) {
    total += Math.max(0, step.effort - 1);
    known[step.letter] = step.plain;
  }
  return total;
}
