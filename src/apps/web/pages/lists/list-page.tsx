import { useEffect, useMemo, useState } from 'react';
import { freshSeed } from '../../../../engine/random.ts';
import { CopyButton } from '../../parts/copy-button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Page } from '../../parts/page.tsx';
import { navigate } from '../../router.ts';
import { inWorker } from '../../services/coach.ts';
import { forgetList, keepList, keyOf } from '../../services/kept-lists.ts';
import { isLoopback, linkTo } from '../../services/links.ts';
import type { List } from '../../services/list-link.ts';
import { useAnswer } from '../../services/use-answer.ts';
import { type Bookmark, bookmarkOf } from './bookmark.ts';
import { Entries, GAME_OF, NOUNS, sizeInWords } from './entries.tsx';
import { type Round, RoundScreen } from './round-screen.tsx';

const start = (round: Round) => navigate(location.hash, { round });
const fromTheTop = (): Bookmark => ({ seed: freshSeed(), at: 0 });

function Sharing({ list }: { list: List }) {
  const [{ answer, error }, ask] = useAnswer<string>();
  useEffect(() => ask(inWorker((work) => work.makeListLink(list))), [ask, list]);
  const about = isLoopback
    ? 'This Hunchbox runs on your computer alone. Others can paste the link into their own, under "Make a puzzle".'
    : 'The whole list is in the link, so nobody needs an account. It opens with the answers hidden.';
  return (
    <section className="card">
      <h2>Share it</h2>
      <p className="quiet">{error ?? about}</p>
      {answer && <CopyButton label="Copy the link" text={linkTo(answer)} />}
    </section>
  );
}

function DeleteButton({ name, listKey }: { name: string; listKey: string }) {
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setConfirming(true)}>
        Delete this list
      </button>
      {confirming && (
        <Dialog title="Delete this list?" onClose={() => setConfirming(false)}>
          <p>"{name}" will go from this device. Links that you have shared will still work.</p>
          <button
            type="button"
            className="button primary"
            onClick={() => forgetList(listKey).then(() => navigate('#/lists'))}
          >
            Yes, delete it
          </button>
        </Dialog>
      )}
    </>
  );
}

/** The entries stay folded away, since the page may be on a projector or in a pupil's hands. */
export function ListPage({ list, kept }: { list: List; kept: boolean }) {
  const key = useMemo(() => keyOf(list), [list]);
  const round: Round | undefined = history.state?.round;
  if (round) return <RoundScreen list={list} listKey={key} first={round} />;
  const bookmark = bookmarkOf(key, list.entries.length);

  return (
    <Page title={list.name} subtitle={sizeInWords(list)} back="#/lists" hue={GAME_OF[list.kind]}>
      <section className="card">
        <h2>Play it</h2>
        <p className="quiet">
          Each {NOUNS[list.kind]} comes once, in a shuffled order. The class view has large tiles for a projector, and
          keeps no statistics.
        </p>
        <div className="actions">
          <button type="button" className="button primary" onClick={() => start({ ...fromTheTop(), inClass: false })}>
            Play
          </button>
          <button type="button" className="button" onClick={() => start({ ...fromTheTop(), inClass: true })}>
            Class view
          </button>
          {bookmark && (
            <button type="button" className="button" onClick={() => start({ ...bookmark, inClass: true })}>
              Go on with the class: {bookmark.at + 1} of {list.entries.length}
            </button>
          )}
        </div>
      </section>
      <Sharing list={list} />
      <section className="card">
        <details>
          <summary>Show the {sizeInWords(list)}</summary>
          <Entries entries={list.entries} />
        </details>
        {kept ? (
          <DeleteButton name={list.name} listKey={key} />
        ) : (
          <button
            type="button"
            className="button"
            onClick={() => keepList(list).then(() => navigate(`#/lists/${key}`))}
          >
            Keep this list
          </button>
        )}
      </section>
    </Page>
  );
}
