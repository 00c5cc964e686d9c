export function dateInWords(
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long', year: 'numeric' },
): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
