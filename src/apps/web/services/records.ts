import { useEffect, useState } from 'react';
import { localDate } from '../../../engine/dates.ts';
import type { History } from '../../../records/load.ts';
import { Records } from '../../../records/records.ts';
import { browserStorage, changes } from './browser-storage.ts';
import { notify } from './notices.ts';

export const records = new Records(browserStorage, notify);

/** The games on record and today's date, kept fresh across tabs and past midnight. */
export function useHistory(): { history: History; today: string; refresh(): void } {
  const [state, setState] = useState({
    history: { finished: [], unfinished: [] } as History,
    today: localDate(),
  });
  const [refresh] = useState(
    () => () => void records.loadOrEmpty().then((history) => setState({ history, today: localDate() })),
  );
  useEffect(() => {
    const listening = new AbortController();
    changes.addEventListener('message', refresh, listening);
    document.addEventListener('visibilitychange', refresh, listening);
    const midnight = setInterval(
      () => setState((now) => (now.today === localDate() ? now : { ...now, today: localDate() })),
      30_000,
    );
    refresh();
    return () => {
      listening.abort();
      clearInterval(midnight);
    };
  }, [refresh]);
  return { ...state, refresh };
}
