import type { GameName } from '../../../games/index.ts';

/** What the worksheet page asks of the worker. */
export const printWork = {
  async makeWorksheet(name: GameName, options: Record<string, unknown>, onProgress: (share: number) => void) {
    const [{ makeWorksheet }, { toPdf }] = await Promise.all([
      import('../../../print/worksheet.ts'),
      import('../../../print/pdf.ts'),
    ]);
    const { title, sheets, key, puzzles, warning } = await makeWorksheet(
      name,
      options,
      (share) => void onProgress(share),
    );
    const PREVIEWED = 4;
    return {
      title,
      warning,
      puzzles: puzzles.length,
      pages: sheets.pages.length,
      preview: { ...sheets, pages: sheets.pages.slice(0, PREVIEWED) },
      whole: await toPdf(title, sheets, key),
      sheets: await toPdf(title, sheets),
      key: await toPdf(title, key),
    };
  },
};

export type Printed = Awaited<ReturnType<typeof printWork.makeWorksheet>>;
