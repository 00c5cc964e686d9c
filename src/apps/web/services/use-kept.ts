import { useCallback, useState } from 'react';

/** Keeps a value with this entry of the browser's history, so that a reload or the Back button finds it again. */
export function keepWithVisit(name: string, value: unknown): void {
  try {
    history.replaceState({ ...history.state, [name]: value }, '');
  } catch {
    // Safari throws when a fast typist changes the entry too often. The next change will be kept.
  }
}

/** State that is kept with the visit. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => history.state?.[name] ?? initial);
  const keep = useCallback(
    (next: Value) => {
      setValue(next);
      keepWithVisit(name, next);
    },
    [name],
  );
  return [value, keep];
}
