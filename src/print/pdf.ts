import PDFDocument from 'pdfkit';
import type { Drawing, Mark } from './drawing.ts';
import { loadFonts } from './typesetter.ts';

function draw(pdf: PDFKit.PDFDocument, mark: Mark): void {
  if ('text' in mark) {
    pdf.font(mark.bold ? 'bold' : 'regular', mark.size).fillColor(mark.reversed ? 'white' : 'black');
    pdf.text(mark.text, mark.x, mark.y, { baseline: 'alphabetic', lineBreak: false });
    return;
  }
  const { x, y, width, height, radius, line = 0.7, solid } = mark;
  if (radius) pdf.roundedRect(x, y, width, height, Math.min(radius, width / 2, height / 2));
  else pdf.rect(x, y, width, height);
  if (solid) pdf.lineWidth(line).fillAndStroke('black', 'black');
  else pdf.lineWidth(line).stroke('black');
}

/** The drawings, one after another. The title is all that the file says of itself. */
export async function toPdf(title: string, ...drawings: Drawing[]): Promise<Uint8Array<ArrayBuffer>> {
  const { regular, bold } = await loadFonts();
  // The first font is named here so that PDFKit does not look for Helvetica, which a browser build lacks.
  const font = regular as unknown as string;
  const pdf = new PDFDocument({ autoFirstPage: false, font, lang: 'en', info: { Title: title, Creator: 'Hunchbox' } });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  pdf.on('data', (chunk) => chunks.push(chunk));
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  for (const { width, height, pages } of drawings) {
    for (const marks of pages) {
      pdf.addPage({ size: [width, height], margin: 0 });
      for (const mark of marks) draw(pdf, mark);
    }
  }
  pdf.end();
  await ended;
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
