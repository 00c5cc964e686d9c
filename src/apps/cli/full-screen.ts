import { badOption } from '../../engine/errors.ts';
import type { Records, Sitting } from '../../records/records.ts';
import { openRecords } from './file-storage.ts';

export const canFillScreen = () => Boolean(process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb');

/** Opens the full-screen app: on the game that `open` gives, or else on its home screen. */
export async function openFullScreen(save: boolean, open?: (records: Records) => Promise<Sitting>): Promise<void> {
  if (!canFillScreen()) throw badOption('Full screen needs a terminal. Leave out --tui to play in line mode.');
  const notices = new EventTarget();
  const pending: string[] = [];
  const records = openRecords(save, (message) => {
    pending.push(message);
    notices.dispatchEvent(new Event('notice'));
  });
  const sitting = await open?.(records);
  await (await import('../tui/main.tsx')).runFullScreen({ records, sitting, notices, pending });
}
