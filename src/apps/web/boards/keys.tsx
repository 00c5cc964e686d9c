import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react';
import { upper } from '../../../engine/text.ts';
import { keyboardRows } from '../../common/keyboard-rows.ts';
import { classes } from '../parts/markup.ts';

/** Calls `press` for keys that are meant for the game. It gives whether it used the key. */
export function useKeys(press: ((key: string) => boolean) | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    const target = event.target instanceof Element ? event.target : document.body;
    // Enter and Space belong to the button that has the focus.
    const activates = (event.key === 'Enter' || event.key === ' ') && target.closest('button, a, summary');
    if (isShortcut || activates || target.closest('input, textarea, select') || document.querySelector('dialog[open]'))
      return;
    if (press?.(event.key.length === 1 ? event.key.toLowerCase() : event.key)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** A button that a click does not focus, so that Enter afterwards still means what it means to the game. */
export function Key({ className = 'key', ...props }: ComponentProps<'button'>) {
  return <button type="button" className={className} onMouseDown={(event) => event.preventDefault()} {...props} />;
}

interface Props {
  alphabet: string;
  /** A class for the key, and what a screen reader adds to its letter. */
  stateOf(letter: string): { look: string; says: string; note?: string } | undefined;
  suggestion?: string;
  onLetter(letter: string): void;
  /** Keys for the two ends of the last row. */
  ends?: [ReactNode, ReactNode];
}

export function LetterKeys({ alphabet, stateOf, suggestion, onLetter, ends }: Props) {
  const rows = keyboardRows(alphabet, 12);
  return (
    <section className="keys" aria-label="Keyboard">
      {rows.map((row) => (
        <div className="key-row" key={row}>
          {row === rows.at(-1) && ends?.[0]}
          {[...row].map((letter) => {
            const state = stateOf(letter);
            return (
              <Key
                key={letter}
                className={classes('key', state?.look, letter === suggestion && 'suggested')}
                aria-label={state ? `${letter}, ${state.says}` : letter}
                data-note={state?.note}
                onClick={() => onLetter(letter)}
              >
                {upper(letter)}
              </Key>
            );
          })}
          {row === rows.at(-1) && ends?.[1]}
        </div>
      ))}
    </section>
  );
}

/** The area that holds a board. It scrolls when it must, so it can take the focus. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="table" aria-label={label} tabIndex={0}>
      <div className="felt">{children}</div>
    </section>
  );
}
