import { useDeferredValue, useMemo } from 'react';
import type { Advice } from '../../../../engine/coach.ts';
import type { Letters } from '../../../../games/cryptoquote/cipher.ts';
import type { Attempt, Check } from '../../../../games/cryptoquote/coach/attempt.ts';
import { type Pasted, parsePasted } from '../../../../games/cryptoquote/coach/pasted.ts';
import type { CryptoquoteAnswer } from '../../../../games/cryptoquote/coach/solve.ts';
import { restore } from '../../../../games/open.ts';
import { Field, Reply } from '../../parts/form.tsx';
import { withPlainCapitals } from '../../parts/moves.ts';
import { navigate } from '../../router.ts';
import { coach, inWorker } from '../../services/coach.ts';
import { records } from '../../services/records.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { checkInWords, SOLVED, WholeAnswer } from './cryptogram-replies.tsx';
import { BLANK, useKeptAttempt } from './kept-attempt.ts';
import { OwnLetters } from './own-letters.tsx';

const EXAMPLE = {
  text: 'Q PGXKFTN GY Q ZIGXLQFR DOSTL WTUOFL VOZI Q LOFUST LZTH.',
  clue: 'z equals T',
  guesses: {},
};

type Help = { whole?: CryptoquoteAnswer; check?: Check; step?: Advice; solved?: boolean };

function tryParsing(text: string, clue: string): Pasted | undefined {
  try {
    return parsePasted(text, clue);
  } catch {
    // Half-typed text is no mistake yet. The solver gives the reason when it is asked.
    return undefined;
  }
}

/** The letters that apply to the text as it stands. The others are kept, so that mending a typo loses none. */
function lettersIn(pasted: Pasted | undefined, guesses: Letters): Letters {
  const applies = ([letter, plain]: [string, string]) =>
    plain && pasted?.cipher.includes(letter) && !pasted.clues[letter];
  return Object.fromEntries(Object.entries(guesses).filter(applies));
}

const inPlay = ({ text, clue, guesses }: Attempt): Attempt => ({
  text,
  clue,
  guesses: lettersIn(tryParsing(text, clue), guesses),
});

async function playAsGame({ text, clue, guesses }: Attempt): Promise<Help> {
  const game = await restore(await coach.deal('cryptoquote', { cipher: text, clue }));
  const sitting = records.begin(game, 'chosen');
  for (const [letter, plain] of Object.entries(guesses)) game.play(`${letter}=${plain}`);
  await sitting.save();
  navigate(`#p=${game.id}`, { record: sitting.record });
  return {};
}

export function CryptogramSolver() {
  const [attempt, setAttempt, onDevice] = useKeptAttempt();
  const [asked, ask] = useAnswer<Help>();
  const [text, clue] = [useDeferredValue(attempt.text), useDeferredValue(attempt.clue)];
  const pasted = useMemo(() => tryParsing(text, clue), [text, clue]);
  const guesses = useMemo(() => lettersIn(pasted, attempt.guesses), [pasted, attempt.guesses]);

  function change(part: Partial<Attempt>) {
    setAttempt({ ...attempt, ...part });
    ask();
  }
  const enter = (letter = '', plain = '') => change({ guesses: { ...attempt.guesses, [letter]: plain } });
  const askWhole = () => ask(inWorker((work) => work.solveCryptogram(attempt)).then((whole) => ({ whole })));
  const askCheck = () => ask(inWorker((work) => work.checkLetters(inPlay(attempt))).then((check) => ({ check })));
  const askStep = () =>
    ask(inWorker((work) => work.nextStep(inPlay(attempt))).then((step) => ({ step, solved: !step })));

  const help = (
    <>
      <section className="help-reply" aria-label="Help" tabIndex={asked.answer ? 0 : undefined}>
        <Reply to={asked} still>
          {({ whole, check, step, solved }) => (
            <>
              {whole && <WholeAnswer answer={whole} />}
              {check && <p>{checkInWords(check, guesses)}</p>}
              {solved && <p>{SOLVED}</p>}
              {step && (
                <>
                  <p>{step.reason}</p>
                  <button type="button" className="button primary" onClick={() => enter(...step.move.split('='))}>
                    {step.move.endsWith('=')
                      ? 'Clear it'
                      : `Fill in ${withPlainCapitals(step.move).replace('=', ' = ')}`}
                  </button>
                </>
              )}
            </>
          )}
        </Reply>
      </section>
      <div className="helps">
        <button type="button" className="button" onClick={askCheck}>
          Check mine
        </button>
        <button type="button" className="button" onClick={askStep}>
          Next step
        </button>
        <button type="button" className="button" onClick={() => ask(playAsGame(inPlay(attempt)))}>
          Play as a game
        </button>
        <button type="button" className="button primary" onClick={askWhole}>
          Whole answer
        </button>
      </div>
    </>
  );

  return (
    <>
      <div className="card">
        <Field
          label="Cryptogram"
          placeholder="Paste or type it, with the spaces between its words"
          rows={4}
          exact
          value={attempt.text}
          onChange={(text) => change({ text })}
        />
        <div className="fields">
          <Field
            label="Clue, if it has one"
            placeholder="x equals T"
            exact
            value={attempt.clue}
            onChange={(clue) => change({ clue })}
          />
          <button type="button" className="button fitted" onClick={() => change(attempt.text ? BLANK : EXAMPLE)}>
            {attempt.text ? 'Start again' : 'Example'}
          </button>
        </div>
        {attempt.text && (
          <small>
            {onDevice
              ? 'Kept on this device until you start again.'
              : 'Storage is blocked or full: closing this tab loses it.'}
          </small>
        )}
      </div>
      {attempt.text.trim() ? (
        <div className="card">
          {pasted ? (
            <OwnLetters
              cipher={pasted.cipher}
              given={pasted.clues}
              guesses={guesses}
              wrong={asked.answer?.check?.wrong}
              step={asked.answer?.step}
              onEnter={enter}
            >
              {help}
            </OwnLetters>
          ) : (
            help
          )}
        </div>
      ) : (
        <p className="quiet aside">
          Take only as much help as you want: a check of your own letters, the next step, or the whole answer.
        </p>
      )}
    </>
  );
}
