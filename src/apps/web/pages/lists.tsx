import { useEffect } from 'react';
import { Icon } from '../parts/icon.tsx';
import { Page, Trouble } from '../parts/page.tsx';
import { inWorker } from '../services/coach.ts';
import { keptLists } from '../services/kept-lists.ts';
import type { List } from '../services/list-link.ts';
import { useAnswer } from '../services/use-answer.ts';
import { GAME_OF, sizeInWords } from './lists/entries.tsx';
import { ListPage } from './lists/list-page.tsx';
import { NewList } from './lists/new-list.tsx';
import './lists/lists.css';

function Shelf() {
  const [{ answer }, ask] = useAnswer<Map<string, List>>();
  useEffect(() => ask(keptLists()), [ask]);
  const lists = [...(answer ?? [])].sort(([, one], [, other]) =>
    one.name.localeCompare(other.name, 'en', { numeric: true }),
  );
  return (
    <Page title="Your lists" subtitle="For a class, or for practice" hue="wordguess">
      {lists.length > 0 && (
        <ul className="shelf" aria-label="Kept lists">
          {lists.map(([key, list]) => (
            <li key={key} data-hue={GAME_OF[list.kind]}>
              <a href={`#/lists/${key}`}>
                <Icon name="list" />
                <span>
                  <b>{list.name}</b> <small>{sizeInWords(list)}</small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {answer && <NewList />}
    </Page>
  );
}

async function listAt(hash: string): Promise<List> {
  if (hash.startsWith('#list=')) return inWorker((work) => work.parseListLink(hash));
  const list = (await keptLists()).get(hash.split('/')[2] ?? '');
  if (!list) throw new Error('That list is not on this device. Ask for the link from its "Copy the link" button.');
  return list;
}

function OneList({ hash }: { hash: string }) {
  const [{ answer, error }, ask] = useAnswer<List>();
  useEffect(() => ask(listAt(hash)), [ask, hash]);
  if (error) return <Trouble title="This list cannot be opened" message={error} />;
  return answer && <ListPage list={answer} kept={!hash.startsWith('#list=')} />;
}

export default function ListsPage() {
  return /^#\/lists\/?$/.test(location.hash) ? <Shelf /> : <OneList hash={location.hash} />;
}
