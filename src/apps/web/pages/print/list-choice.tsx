import { useEffect, useState } from 'react';
import { skippedInWords } from '../../../common/list-words.ts';
import { Field, Select } from '../../parts/form.tsx';
import { inWorker } from '../../services/coach.ts';
import { keptLists } from '../../services/kept-lists.ts';
import type { List } from '../../services/list-link.ts';

/** Where a worksheet's entries come from: nothing for the built-in ones, a kept list, a file, or typed text. */
export type Source = undefined | List | File | string;

/** The entries of a source, and what was skipped in reading it. */
export async function entriesOf(
  kind: List['kind'],
  source: NonNullable<Source>,
): Promise<{ entries: List['entries']; note?: string }> {
  if (typeof source === 'object' && 'entries' in source) return source;
  const { entries, skipped } = await inWorker((work) => work.readList(kind, source));
  return { entries, note: skippedInWords(skipped) };
}

export function ListChoice({
  kind,
  source,
  onChange,
}: {
  kind: List['kind'];
  source: Source;
  onChange(source: Source): void;
}) {
  const [lists, setLists] = useState(new Map<string, List>());
  const [choice, setChoice] = useState('built-in');
  useEffect(() => void keptLists().then(setLists), []);
  const kept = [...lists].filter(([, list]) => list.kind === kind).map(([key, { name }]) => [key, name] as const);
  const choose = (value: string) => {
    setChoice(value);
    onChange(value === 'own' ? '' : lists.get(value));
  };

  return (
    <>
      <Select
        label={kind === 'words' ? 'Words' : 'Quotations'}
        choices={[['built-in', 'Built in'], ['own', 'From a file, or typed in'], ...kept]}
        value={choice}
        onChange={choose}
      />
      {choice === 'own' && (
        <>
          <label className="field">
            A file: text, CSV or .xlsx
            <input type="file" onChange={({ target }) => onChange(target.files?.[0] ?? '')} />
          </label>
          <Field
            label="Or type them, one on each line"
            rows={4}
            value={typeof source === 'string' ? source : ''}
            onChange={onChange}
          />
        </>
      )}
    </>
  );
}
