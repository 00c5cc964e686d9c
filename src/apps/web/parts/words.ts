export function dateInWords(
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long', year: 'numeric' },
): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** Joins the class names that apply. */
export const classes = (...names: unknown[]) => names.filter((name) => typeof name === 'string' && name).join(' ');
