import type { Records, Sitting } from '../../records/records.ts';

export async function runFullScreen(_start: {
  records: Records;
  sitting?: Sitting;
  notices: EventTarget;
  pending: string[];
}): Promise<void> {}
