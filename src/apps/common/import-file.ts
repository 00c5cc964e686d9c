import { decodeText } from '../../lists/decode.ts';
import type { Records } from '../../records/records.ts';
import { checkImportSize, importGames } from '../../records/transfer.ts';

/** An editor or a shell may have saved the export again in another encoding. What is not text is no export. */
function textOfExport(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    return '';
  }
}

export async function importFile(records: Records, bytes: Uint8Array): ReturnType<typeof importGames> {
  checkImportSize(bytes.length);
  return importGames(records, textOfExport(bytes));
}
