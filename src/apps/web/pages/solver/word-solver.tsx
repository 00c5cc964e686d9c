import { grouped } from '../../../../engine/text.ts';
import type { WordGuessAnswer } from '../../../../games/wordguess/coach/solve.ts';
import { Field, Form, Reply } from '../../parts/form.tsx';
import { inWorker } from '../../services/coach.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { useKept } from '../../services/use-kept.ts';

export function WordSolver() {
  const [question, setQuestion] = useKept('word', { pattern: '', missed: '' });
  const [asked, ask] = useAnswer<WordGuessAnswer>();
  function change(part: Partial<typeof question>) {
    setQuestion({ ...question, ...part });
    ask();
  }

  return (
    <Form onSubmit={() => ask(inWorker((work) => work.solveWord(question)))}>
      <p className="quiet">Stuck at hangman? Write the word so far, with _ or ? for each hidden letter.</p>
      <Field
        label="Pattern"
        placeholder="_a__er"
        exact
        required
        value={question.pattern}
        onChange={(pattern) => change({ pattern })}
      />
      <Field label="Letters that missed" exact value={question.missed} onChange={(missed) => change({ missed })} />
      <button type="submit" className="button primary">
        Find the best letter
      </button>
      <Reply to={asked}>
        {({ move, reason, words, remaining }) => (
          <>
            <h2 className="best-move">
              Try <span className="best-letter">{move.toUpperCase()}</span>
            </h2>
            <p>{reason}</p>
            {words.length > 0 && (
              <ul className="tags" aria-label="Words that fit">
                {words.map((word) => (
                  <li key={word}>{word}</li>
                ))}
              </ul>
            )}
            {remaining > words.length && <p className="quiet">And {grouped(remaining - words.length)} more.</p>}
          </>
        )}
      </Reply>
    </Form>
  );
}
