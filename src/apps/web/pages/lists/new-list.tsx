import { useEffect, useState } from 'react';
import { cleanLine, count } from '../../../../engine/text.ts';
import type { Reading } from '../../../../lists/reading.ts';
import { Field, Form, Reply, Switch } from '../../parts/form.tsx';
import { Icon } from '../../parts/icon.tsx';
import { placed } from '../../parts/markup.ts';
import { navigate } from '../../router.ts';
import { inWorker } from '../../services/coach.ts';
import { keepList } from '../../services/kept-lists.ts';
import { type List, LONGEST_NAME } from '../../services/list-link.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { Entries, GAME_OF, sizeInWords } from './entries.tsx';

const KINDS = { words: 'Words', quotes: 'Quotations' };
const EXAMPLES = {
  words: 'One a line, with a clue if you like:\nvolcano, a mountain that erupts\nglacier',
  quotes: 'One a line, with its author if you like:\n"Knowledge is power." — Francis Bacon',
};
const MOST_SKIPPED_SHOWN = 20;
const TYPING_PAUSE_MS = 250;

function readList(kind: List['kind'], source: File | string) {
  return inWorker((work) => work.readList(kind, source)).catch((error: Error) => {
    throw typeof source === 'string' ? new Error(error.message.replace(/^The file/, 'The text')) : error;
  });
}

export function NewList() {
  const [kind, setKind] = useState<List['kind']>('words');
  const [source, setSource] = useState<File | string>('');
  const [name, setName] = useState('');
  const [asked, ask] = useAnswer<Reading<List['entries'][number]>>();
  const reading = asked.answer;

  useEffect(() => {
    const timer = setTimeout(() => ask(source ? readList(kind, source) : undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [ask, kind, source]);

  function load(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    setSource(file);
    // So that the same file can be loaded again, once it has been mended.
    input.value = '';
  }

  /** The name of a list that is given none: its title, or its file's name. */
  function nameFrom(title = '') {
    const fileName = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '');
    return cleanLine((title || fileName).slice(0, LONGEST_NAME)) || `My ${KINDS[kind].toLowerCase()}`;
  }

  async function keep() {
    // The reading on show may be a keystroke behind.
    const latest = readList(kind, source);
    ask(latest);
    const read = await latest.catch(() => undefined);
    if (read)
      navigate(
        `#/lists/${await keepList({ name: cleanLine(name) || nameFrom(read.title), kind, entries: read.entries })}`,
      );
  }

  return (
    <div data-hue={GAME_OF[kind]}>
      <Form onSubmit={keep}>
        <h2>Add a list</h2>
        <Switch label="Kind of list" choices={KINDS} value={kind} onChange={setKind} />
        <Field
          label="Paste or type it"
          rows={5}
          placeholder={EXAMPLES[kind]}
          value={typeof source === 'string' ? source : ''}
          onChange={setSource}
        />
        <div className="row">
          <label className="button">
            <Icon name="share" /> Load a file
            <input type="file" className="unseen" onChange={({ target }) => load(target)} />
          </label>
          <small>{typeof source === 'string' ? 'Text, CSV or Excel' : source.name}</small>
        </div>
        <Reply to={asked} still={typeof source === 'string'}>
          {({ entries, notes, skipped }) => (
            <>
              <h3>
                Read {sizeInWords({ kind, entries })}
                {skipped.length > 0 && `, skipped ${count(skipped.length, 'line')}`}
              </h3>
              {notes.length + skipped.length > 0 && (
                <ul className="quiet">
                  {placed(notes).map(({ item, place }) => (
                    <li key={place}>{item}</li>
                  ))}
                  {placed(skipped.slice(0, MOST_SKIPPED_SHOWN)).map(({ item, place }) => (
                    <li key={place}>
                      <b>Line {item.line}:</b> {item.reason}.
                    </li>
                  ))}
                  {skipped.length > MOST_SKIPPED_SHOWN && (
                    <li>And {count(skipped.length - MOST_SKIPPED_SHOWN, 'more line')}.</li>
                  )}
                </ul>
              )}
            </>
          )}
        </Reply>
        {reading && <Entries entries={reading.entries} />}
        {source && !asked.error && (
          <>
            <Field
              label="Name"
              placeholder={nameFrom(reading?.title)}
              maxLength={LONGEST_NAME}
              value={name}
              onChange={setName}
            />
            <button type="submit" className="button primary">
              Keep this list
            </button>
          </>
        )}
      </Form>
    </div>
  );
}
