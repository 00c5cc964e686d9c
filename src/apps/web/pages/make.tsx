import { useState } from 'react';
import { symbolRange } from '../../../games/codebreaker/codes.ts';
import { openPuzzle } from '../../../games/open.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { Field, Form, Reply, Switch } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { SizeFields, sizeOf } from '../parts/size-fields.tsx';
import { navigate } from '../router.ts';
import { coach, inWorker } from '../services/coach.ts';
import { invitationTo, isLoopback } from '../services/links.ts';
import { useAnswer } from '../services/use-answer.ts';

const KINDS = { wordguess: 'Word', cryptoquote: 'Quotation', codebreaker: 'Code' };
const BLANK = { word: '', clue: '', text: '', author: '', secret: '', size: sizeOf('medium') };

function Invitation({ id }: { id: string }) {
  const noun = isLoopback ? 'ID' : 'link';
  return (
    <>
      <h2>Ready to send</h2>
      <input
        readOnly
        aria-label={`The puzzle's ${noun}`}
        value={invitationTo(id)}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton primary label={`Copy the ${noun}`} text={invitationTo(id)} />
      <p className="quiet">
        {isLoopback
          ? 'This Hunchbox runs on your computer alone, so a link would not reach your friend. They can paste the ID into this page of theirs, or run "hunchbox play" with it.'
          : 'The whole puzzle is in the link, and the answer does not show.'}
      </p>
    </>
  );
}

async function openSent(sent: string): Promise<void> {
  const list = /(?:^|#)(list=.*)/.exec(sent.replace(/\s/g, ''))?.[1];
  if (list) await inWorker((work) => work.parseListLink(list));
  navigate(list ? `#${list}` : `#p=${(await openPuzzle(sent)).id}`);
}

function OpenForm() {
  const [sent, setSent] = useState('');
  const [asked, ask] = useAnswer<void>();
  return (
    <Form onSubmit={() => ask(openSent(sent))}>
      <h2>Been sent one?</h2>
      <Field label="Its ID or link" placeholder="hb1w-…" exact required value={sent} onChange={setSent} />
      <button type="submit" className="button">
        Open it
      </button>
      <Reply to={asked} />
    </Form>
  );
}

export default function MakePage() {
  const [kind, setKind] = useState<keyof typeof KINDS>('wordguess');
  const [draft, setDraft] = useState(BLANK);
  const [asked, ask] = useAnswer<string>();
  const { word, clue, text, author, secret, size } = draft;
  const options = {
    wordguess: { word: { word, clue } },
    cryptoquote: { quote: { text, author } },
    codebreaker: { ...size, secret },
  };

  function change(part: Partial<typeof draft>) {
    setDraft({ ...draft, ...part });
    ask();
  }
  const bound = (name: Exclude<keyof typeof draft, 'size'>) => ({
    value: draft[name],
    onChange: (value: string) => change({ [name]: value }),
  });

  return (
    <Page title="Make a puzzle" subtitle="For a friend" hue={kind}>
      <Switch
        label="Kind of puzzle"
        choices={KINDS}
        value={kind}
        onChange={(chosen) => {
          setKind(chosen);
          ask();
        }}
      />
      <Form onSubmit={() => ask(coach.deal(kind, options[kind]).then(({ puzzle }) => puzzle))}>
        {kind === 'wordguess' && (
          <>
            <Field label="Secret word or phrase" required {...bound('word')} />
            <Field label="Clue for the hint, if you like" {...bound('clue')} />
          </>
        )}
        {kind === 'cryptoquote' && (
          <>
            <Field label="Quotation or message" rows={4} required {...bound('text')} />
            <Field label="Who said it, if you like" {...bound('author')} />
          </>
        )}
        {kind === 'codebreaker' && (
          <>
            <SizeFields size={size} onChange={(size) => change({ size })} />
            <Field
              label={`Secret code: ${size.pegs} of ${symbolRange(size.symbols)}`}
              exact
              required
              {...bound('secret')}
            />
          </>
        )}
        <button type="submit" className={asked.answer ? 'button' : 'button primary'}>
          Make the puzzle
        </button>
        <Reply to={asked}>{(id) => <Invitation id={id} />}</Reply>
      </Form>
      <OpenForm />
    </Page>
  );
}
