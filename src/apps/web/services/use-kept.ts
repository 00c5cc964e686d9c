import { useCallback, useState } from 'react';

/** State that is kept with this entry of the browser's history, so that a reload or the Back button finds it again. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => history.state?.[name] ?? initial);
  const keep = useCallback(
    (next: Value) => {
      setValue(next);
      try {
        history.replaceState({ ...history.state, [name]: next }, '');
      } catch {
        // Safari throws when a fast typist changes the entry too often. The next change will be kept.
      }
    },
    [name],
  );
  return [value, keep];
}
