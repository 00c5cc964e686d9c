import { lazy, type ReactNode, Suspense } from 'react';
import { Home } from './pages/home.tsx';
import { openDaily, openNew, openRecord, openShared, PlayPage } from './pages/play.tsx';
import { Guard } from './parts/guard.tsx';
import { Notices } from './parts/notices.tsx';
import { useVisit } from './router.ts';
import { usePwa } from './services/pwa.ts';

const PAGES = {
  calendar: lazy(() => import('./pages/calendar.tsx')),
  stats: lazy(() => import('./pages/stats.tsx')),
  solve: lazy(() => import('./pages/solver.tsx')),
  make: lazy(() => import('./pages/make.tsx')),
  print: lazy(() => import('./pages/print.tsx')),
  lists: lazy(() => import('./pages/lists.tsx')),
};

function pageAt(hash: string, install?: () => void): ReactNode {
  if (hash.startsWith('#p=')) return <PlayPage open={() => openShared(hash)} />;
  if (hash.startsWith('#list=')) return <PAGES.lists />;
  const [, page = '', first = '', second] = hash.split('/');
  if (page === 'daily') return <PlayPage open={() => openDaily(first, second)} />;
  if (page === 'new') return <PlayPage open={() => openNew(first, second)} />;
  if (page === 'game') return <PlayPage open={() => openRecord(first)} />;
  const Page = Object.hasOwn(PAGES, page) && PAGES[page as keyof typeof PAGES];
  return Page ? <Page /> : <Home install={install} />;
}

export function App() {
  const { hash, count } = useVisit();
  const { update, install } = usePwa();
  return (
    <>
      <Notices update={update} />
      <Guard key={count}>
        <Suspense>{pageAt(hash, install)}</Suspense>
      </Guard>
    </>
  );
}
