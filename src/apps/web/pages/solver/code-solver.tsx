import { useEffect, useState } from 'react';
import type { NextMove } from '../../../../engine/coach.ts';
import { parseCode, symbolRange } from '../../../../games/codebreaker/codes.ts';
import type { Row } from '../../../../games/codebreaker/rules.ts';
import { GuessRow, Peg } from '../../boards/pegs.tsx';
import { Field, Form, NumberField, Reply } from '../../parts/form.tsx';
import { Icon } from '../../parts/icon.tsx';
import { placed } from '../../parts/markup.ts';
import { SizeFields, sizeOf } from '../../parts/size-fields.tsx';
import { inWorker } from '../../services/coach.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { useKept } from '../../services/use-kept.ts';

const BLANK = { guess: '', exact: 0, near: 0 };

export function CodeSolver() {
  const [size, setSize] = useKept('size', sizeOf('medium'));
  const [rows, setRows] = useKept<Row[]>('rows', []);
  const [draft, setDraft] = useState(BLANK);
  const [refusal, setRefusal] = useState<string>();
  const [asked, ask] = useAnswer<NextMove>();
  useEffect(() => ask(inWorker((work) => work.solveCode({ ...size, history: rows }))), [ask, size, rows]);

  function addRow() {
    // Most players make the guess that was suggested, so they need not type it.
    const parsed = parseCode(draft.guess || (asked.answer?.move ?? ''), size);
    setRefusal(parsed.ok ? undefined : parsed.reason);
    if (!parsed.ok) return;
    setRows([...rows, { ...draft, guess: parsed.code }]);
    setDraft(BLANK);
  }

  return (
    <Form onSubmit={addRow}>
      <SizeFields size={size} onChange={setSize} />
      {rows.length > 0 && (
        <ol className="solver-rows" data-wide={size.pegs > 5 || undefined}>
          {placed(rows).map(({ item, place }) => (
            <li key={place}>
              <GuessRow row={item} number={place + 1} />
              <button
                type="button"
                className="round"
                aria-label={`Remove row ${place + 1}`}
                onClick={() => setRows(rows.toSpliced(place, 1))}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ol>
      )}
      <Reply to={asked} still>
        {({ move, reason, remaining }) => (
          <>
            <h2 className="best-move">
              {remaining === 1 ? 'The code is' : 'Try'}{' '}
              <span className="guess" role="img" aria-label={[...move].join(' ')}>
                {placed(move).map(({ item, place }) => (
                  <Peg key={place} symbol={item} />
                ))}
              </span>
            </h2>
            <p>{reason}</p>
          </>
        )}
      </Reply>
      <div className="fields">
        <Field
          label="Your guess"
          exact
          placeholder={asked.answer?.move}
          value={draft.guess}
          onChange={(guess) => setDraft({ ...draft, guess })}
        />
        <NumberField
          label="Exact"
          most={size.pegs}
          value={draft.exact}
          onChange={(exact) => setDraft({ ...draft, exact })}
        />
        <NumberField
          label="Near"
          most={size.pegs}
          value={draft.near}
          onChange={(near) => setDraft({ ...draft, near })}
        />
      </div>
      {refusal && (
        <p className="error" role="alert">
          {refusal}
        </p>
      )}
      <div className="actions">
        <button type="submit" className="button primary">
          Add this row
        </button>
        {rows.length > 0 && (
          <button type="button" className="button" onClick={() => setRows([])}>
            Start again
          </button>
        )}
      </div>
      <p className="quiet">
        Number your game's colours {symbolRange(size.symbols)}. Exact pegs are right and in place; near ones are in the
        code, but elsewhere. Leave the guess empty if you played the one suggested.
      </p>
    </Form>
  );
}
