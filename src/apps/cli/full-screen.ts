import { badOption } from '../../engine/errors.ts';
import type { Records, Sitting } from '../../records/records.ts';
import { openRecords } from './file-storage.ts';
import { warn } from './output.ts';

export const canFillScreen = () => Boolean(process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb');

/** Opens the full-screen app: on the game that `open` gives, or else on its home screen. */
export async function openFullScreen(save: boolean, open?: (records: Records) => Promise<Sitting>): Promise<void> {
  if (!canFillScreen()) throw badOption('Full screen needs a terminal. Leave out --tui to play in line mode.');
  const notices: string[] = [];
  let show: ((notice: string) => void) | undefined;
  const records = openRecords(save, (notice) => {
    notices.push(notice);
    show?.(notice);
  });
  function onNotice(listener: (notice: string) => void): void {
    show = listener;
    for (const notice of notices) listener(notice);
  }
  try {
    const sitting = await open?.(records);
    await (await import('../tui/main.tsx')).runFullScreen({ records, sitting, onNotice });
  } finally {
    // The screen that showed them is gone, and the last save may have failed after it.
    for (const notice of notices) warn(notice);
  }
}
