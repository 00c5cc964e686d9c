/** How far a class has got through a list, for the next lesson. The seed gives the order. */
export interface Bookmark {
  seed: string;
  at: number;
}

const nameFor = (listKey: string) => `hunchbox-class-${listKey}`;

/** Nothing, unless the class is partway through. */
export function bookmarkOf(listKey: string, size: number): Bookmark | undefined {
  try {
    const { seed, at }: Bookmark = JSON.parse(localStorage.getItem(nameFor(listKey)) ?? '{}');
    return typeof seed === 'string' && Number.isInteger(at) && at > 0 && at < size ? { seed, at } : undefined;
  } catch {
    return undefined;
  }
}

export function setBookmark(listKey: string, bookmark: Bookmark): void {
  try {
    localStorage.setItem(nameFor(listKey), JSON.stringify(bookmark));
  } catch {
    // With storage blocked, the round still survives a reload in the browser's history.
  }
}
