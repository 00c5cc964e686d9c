import type { Advice } from '../../../engine/coach.ts';
import { commonestFirst, letterCounts } from '../cipher.ts';
import { type CryptoquoteView, lettersShown } from '../rules.ts';
import { type Analysis, analyse } from './analysis.ts';
import { findDeadEnd } from './mistakes.ts';
import type { Solver } from './solver/contract.ts';
import { loadSolver } from './solver/index.ts';
import { stepsFrom } from './steps.ts';

let latest: { key: string; analysis: Analysis } | undefined;

/** The analysis stays the same from move to move, until a hint changes the given letters. */
export async function analysisOf({ cipher, given }: CryptoquoteView): Promise<Analysis> {
  const solver = await loadSolver();
  const key = JSON.stringify([cipher, given]);
  if (latest?.key !== key) latest = { key, analysis: analyse(solver, cipher, given) };
  return latest.analysis;
}

function takeBack(letter: string, reason: string, proven: boolean): Advice {
  return { move: `${letter}=`, reason, proven, alternatives: [] };
}

/** Every letter is as the coach reads it, but the game goes on: so the coach has misread. */
function secondThoughts({ cipher, guesses, given }: CryptoquoteView, { answer }: Analysis, solver: Solver): Advice {
  const rival = solver.read(cipher, given, 2)[1]?.letters ?? {};
  const letter = Object.keys(guesses).find((each) => rival[each] !== answer[each]) ?? Object.keys(guesses)[0] ?? '';
  const reason = `That was my best reading, and it is not the answer. My next best has ${letter} as ${rival[letter]?.toUpperCase()}; a hint would help more.`;
  return { move: `${letter}=${rival[letter] ?? ''}`, reason, proven: false, alternatives: [] };
}

/** The words of a text that is not English prove nothing, so none of the player's letters is called wrong. */
function shotInTheDark({ cipher, answer }: Analysis, view: CryptoquoteView): Advice {
  const shown = lettersShown(view);
  const open = commonestFirst(cipher).filter((each) => !view.given[each]);
  const letter =
    open.find((each) => !shown[each]) ?? open.find((each) => shown[each] !== answer[each]) ?? open[0] ?? '';
  const reason = `I cannot read this text as English, so ${letter} as ${answer[letter]?.toUpperCase()} is only a guess. A hint would help more.`;
  return { move: `${letter}=${answer[letter]}`, reason, proven: false, alternatives: [] };
}

export async function advise(view: CryptoquoteView): Promise<Advice> {
  const analysis = await analysisOf(view);
  if (!analysis.isEnglish) return shotInTheDark(analysis, view);
  const shown = lettersShown(view);
  const suspects = [...letterCounts(view.cipher).keys()].filter(
    (letter) => shown[letter] && shown[letter] !== analysis.answer[letter],
  );
  const asGuessed = (letter: string) => `${letter} as ${shown[letter]?.toUpperCase()}`;

  const deadEnd = findDeadEnd(analysis, shown, suspects);
  if (deadEnd)
    return takeBack(
      deadEnd.letter,
      `With ${asGuessed(deadEnd.letter)}, ${deadEnd.evidence}. Clear ${deadEnd.letter}.`,
      true,
    );
  // A letter that the readings dispute is the player's to choose.
  const stray = suspects.find((letter) => !analysis.doubtful.includes(letter));
  if (stray)
    return takeBack(stray, `No good reading of the whole text has ${asGuessed(stray)}. Clear ${stray}.`, false);

  const known = Object.fromEntries(Object.entries(shown).filter(([letter]) => !suspects.includes(letter)));
  const [step, ...others] = stepsFrom(analysis, known);
  if (!step) return secondThoughts(view, analysis, await loadSolver());
  const alternatives = others.slice(0, 3).map(({ letter, plain }) => ({ move: `${letter}=${plain}` }));
  return { move: `${step.letter}=${step.plain}`, reason: step.reason, proven: step.proven, alternatives };
}
