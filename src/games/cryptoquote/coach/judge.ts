import type { Advice, Judgement } from '../../../engine/coach.ts';
import { holderOf, type Letters, letterCounts } from '../cipher.ts';
import { type CryptoquoteView, lettersShown } from '../rules.ts';
import { advise, analysisOf } from './advise.ts';
import type { Analysis } from './analysis.ts';
import { findDeadEnd } from './mistakes.ts';
import { stepsFrom } from './steps.ts';

type Verdict = Pick<Judgement, 'grade' | 'reason' | 'luck'>;

/** A step of this much effort is a leap, which not even the words around it make likely. */
const LEAP = 9;
/** The luck of a leap that lands, and of a wrong letter that no word ruled out. */
const LUCK_OF_A_GUESS = 0.1;

/** Those of the letters on the board that the best reading shares. */
function soundLetters({ answer }: Analysis, shown: Letters): Letters {
  return Object.fromEntries(Object.entries(shown).filter(([from, to]) => answer[from] === to));
}

/** Whether the letter's words lack no other letter, so that waiting would bring no more to go on. */
function isLastBlank({ words }: Analysis, letter: string, known: Letters): boolean {
  return words
    .filter(({ cipher }) => cipher.includes(letter))
    .every(({ cipher }) => [...cipher].every((each) => each === letter || each === "'" || known[each]));
}

function judgeHint(analysis: Analysis, view: CryptoquoteView, advice: Advice): Verdict {
  const steps = analysis.isEnglish ? stepsFrom(analysis, soundLetters(analysis, lettersShown(view))) : [];
  if (steps.every(({ inDoubt }) => inDoubt))
    return { grade: 'good', reason: 'You took a hint, with no sure step left that I could find.', luck: 0 };
  const reason = `A hint counts as a wrong guess, and there was a step to find. ${advice.reason}`;
  return { grade: 'inaccuracy', reason, luck: 0 };
}

function judgeClearing({ answer }: Analysis, letter: string, shown: Letters): Verdict {
  const held = shown[letter]?.toUpperCase();
  if (!held) return { grade: 'forced', reason: `${letter} was already clear, so nothing changed.`, luck: 0 };
  if (shown[letter] !== answer[letter])
    return { grade: 'best', reason: `You were right to drop ${letter} as ${held}.`, luck: 0 };
  return { grade: 'inaccuracy', reason: `${letter} as ${held} suited every word, and could have stayed.`, luck: 0 };
}

function judgeWrongLetter(analysis: Analysis, letter: string, plain: string, sound: Letters, shown: Letters): Verdict {
  const guess = `${letter} as ${plain.toUpperCase()}`;
  const others = Object.fromEntries(Object.entries(sound).filter(([from, to]) => from !== letter && to !== plain));
  const deadEnd = findDeadEnd(analysis, { ...others, [letter]: plain }, [letter]);
  if (deadEnd) {
    return {
      grade: deadEnd.blanks <= 1 ? 'blunder' : 'mistake',
      reason: `${guess} could have been ruled out: ${deadEnd.evidence}.`,
      luck: 0,
    };
  }
  const holder = holderOf(plain, sound);
  if (holder)
    return {
      grade: 'mistake',
      reason: `${plain.toUpperCase()} already made good words as ${holder}, and this took it away.`,
      luck: 0,
    };
  // The try may well have been right, so it is no bad luck.
  if (analysis.doubtful.includes(letter))
    return { grade: 'good', reason: `${guess} was a fair try: the readings differ on ${letter}.`, luck: 0 };
  const right = analysis.answer[letter]?.toUpperCase();
  const again = shown[letter] === analysis.answer[letter] ? ', as you had it' : '';
  return {
    grade: 'inaccuracy',
    reason: `No single word ruled out ${guess}, but the text as a whole reads better with ${right}${again}.`,
    luck: -LUCK_OF_A_GUESS,
  };
}

function judgeGuess(analysis: Analysis, view: CryptoquoteView, move: string): Verdict {
  const [letter = '', plain = ''] = move.split('=');
  const shown = lettersShown(view);
  if (letter === plain && !view.pasted) {
    const reason = `${letter} as ${plain.toUpperCase()} could have been ruled out: no letter stands for itself.`;
    return { grade: 'mistake', reason, luck: 0 };
  }
  if (!analysis.isEnglish)
    return { grade: 'good', reason: 'I cannot read this text as English, so I cannot judge that.', luck: 0 };
  if (!plain) return judgeClearing(analysis, letter, shown);
  const sound = soundLetters(analysis, shown);
  if (plain !== analysis.answer[letter]) return judgeWrongLetter(analysis, letter, plain, sound, shown);
  const step = stepsFrom(analysis, sound).find((each) => each.letter === letter);
  if (!step)
    return { grade: 'forced', reason: `${letter} was already ${plain.toUpperCase()}, so nothing changed.`, luck: 0 };
  if (step.effort < LEAP || isLastBlank(analysis, letter, sound))
    return { grade: 'best', reason: step.reason, luck: 0 };
  return { grade: 'good', reason: `A leap, with little yet to go on. ${step.reason}`, luck: LUCK_OF_A_GUESS };
}

export async function judge(before: CryptoquoteView, move: string, after: CryptoquoteView): Promise<Judgement> {
  const analysis = await analysisOf(before);
  const advice = await advise(before);
  const shown = lettersShown(after);
  const counts = [...letterCounts(after.cipher)];
  const sum = (letters: typeof counts) => letters.reduce((total, [, times]) => total + times, 0);
  const standing =
    sum(counts.filter(([letter]) => after.given[letter] || shown[letter] === analysis.answer[letter])) / sum(counts);
  const facts = { best: advice.move, standing };
  if (move === advice.move) return { ...facts, grade: 'best', reason: advice.reason, luck: 0 };
  if (move === 'hint') return { ...facts, ...judgeHint(analysis, before, advice) };
  return { ...facts, ...judgeGuess(analysis, before, move) };
}
