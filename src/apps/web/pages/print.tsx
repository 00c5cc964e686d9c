import { proxy } from 'comlink';
import { useState } from 'react';
import { count } from '../../../engine/text.ts';
import { type GameName, kindOf } from '../../../games/index.ts';
import { printOptionsOf } from '../../../print/options.ts';
import { PRINTABLE_GAMES } from '../../../print/sheets/index.ts';
import { levelInWords } from '../../common/game-words.ts';
import { Field, Form, NumberField, Reply, Select, Switch } from '../parts/form.tsx';
import { Icon } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';
import { inWorker } from '../services/coach.ts';
import { download } from '../services/links.ts';
import type { Printed } from '../services/print-work.ts';
import { useAnswer } from '../services/use-answer.ts';
import { entriesOf, ListChoice, type Source } from './print/list-choice.tsx';
import { Preview } from './print/preview.tsx';
import './print/print.css';

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

function Downloads({ printed, note }: { printed: Printed; note?: string }) {
  const { title, puzzles, pages, warning, whole, sheets, key } = printed;
  const save = (pdf: Uint8Array<ArrayBuffer>, suffix: string) => () =>
    download(`${title}${suffix}.pdf`, new Blob([pdf], { type: 'application/pdf' }));
  return (
    <>
      <p>
        {count(puzzles, 'puzzle')} on {count(pages, 'page')}, each with one answer. {note} {warning}
      </p>
      <div className="row">
        <button type="button" className="button primary" onClick={save(whole, '')}>
          <Icon name="download" /> PDF with answer key
        </button>
        <button type="button" className="button" onClick={save(sheets, ' puzzles')}>
          Puzzles only
        </button>
        <button type="button" className="button" onClick={save(key, ' answer key')}>
          Answer key only
        </button>
      </div>
    </>
  );
}

export default function Worksheets() {
  const [form, setForm] = useState({
    game: PRINTABLE_GAMES[0] as GameName,
    level: 'medium',
    count: '',
    versions: 1,
    title: '',
    paper: LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4',
  });
  const [source, setSource] = useState<Source>();
  const [progress, setProgress] = useState(0);
  const [asked, ask] = useAnswer<{ printed: Printed; note?: string }>();
  const change = (fields: Partial<typeof form>) => setForm({ ...form, ...fields });
  const { level, words, quotes } = printOptionsOf(form.game);
  const listKind = (words && 'words') || (quotes && 'quotes');
  // A level picks among the built-in words, and so means nothing for a list.
  const levels = level?.type === 'choice' && !(words && source !== undefined) ? level.choices : [];

  async function make() {
    const { game, count: typed, level: chosen, ...rest } = form;
    const list = listKind && source !== undefined ? await entriesOf(listKind, source) : undefined;
    const howMany = /^\s*\d+\s*$/.test(typed) ? Number(typed) : typed.trim() || undefined;
    const options = {
      ...rest,
      count: howMany,
      level: levels.length > 0 ? chosen : undefined,
      ...(list && listKind && { [listKind]: list.entries }),
    };
    setProgress(0);
    return {
      printed: await inWorker((work) => work.makeWorksheet(game, options, proxy(setProgress))),
      note: list?.note,
    };
  }

  function chooseGame(game: GameName) {
    change({ game, level: 'medium' });
    setSource(undefined);
  }

  return (
    <Page title="Worksheets" hue={form.game} layout="column worksheets">
      <Form onSubmit={() => ask(make())}>
        <Select
          label="Game"
          choices={PRINTABLE_GAMES.map((name) => [name, kindOf(name).wording.title])}
          value={form.game}
          onChange={chooseGame}
        />
        {listKind && <ListChoice key={listKind} kind={listKind} source={source} onChange={setSource} />}
        <div className="fields">
          {levels.length > 0 && (
            <Select
              label="Level"
              choices={levels.map((choice) => [choice, levelInWords(choice)])}
              value={form.level}
              onChange={(chosen) => change({ level: chosen })}
            />
          )}
          <Field label="Puzzles" placeholder="Auto" value={form.count} onChange={(typed) => change({ count: typed })} />
          <NumberField
            label="Versions"
            least={1}
            most={50}
            value={form.versions}
            onChange={(versions) => change({ versions })}
          />
        </div>
        <Field
          label="Title"
          placeholder={kindOf(form.game).wording.title}
          value={form.title}
          onChange={(title) => change({ title })}
        />
        <Switch<string>
          label="Paper"
          choices={{ a4: 'A4', letter: 'Letter' }}
          value={form.paper}
          onChange={(paper) => change({ paper })}
        />
        <button type="submit" className="button primary">
          <Icon name="print" /> Make the worksheet
        </button>
        {asked.busy && <progress aria-label="Puzzles made" value={progress} />}
        <Reply to={asked}>{(answer) => <Downloads {...answer} />}</Reply>
      </Form>
      <div className="stack">
        {asked.answer ? (
          <Preview drawing={asked.answer.printed.preview} />
        ) : (
          <p className="quiet blank-sheet">The preview will be here.</p>
        )}
      </div>
    </Page>
  );
}
