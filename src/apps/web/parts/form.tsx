import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import type { Asked } from '../services/use-answer.ts';
import { classes } from './markup.ts';
import './form.css';

interface FieldProps extends Pick<ComponentProps<'input'>, 'placeholder' | 'maxLength' | 'required'> {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Makes it a box of several lines. */
  rows?: number;
  /** For ciphers, codes and patterns, where every character counts. */
  exact?: boolean;
}

export function Field({ label, onChange, rows, exact, ...rest }: FieldProps) {
  const id = useId();
  const props = {
    ...rest,
    ...(exact && { className: 'exact-text', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false }),
    id,
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
    </div>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  choices: (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value extends string>({ label, choices, value, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange(value: number): void;
}

export function NumberField({ label, value, least = 0, most = least, onChange }: NumberProps) {
  const numbers = Array.from({ length: most - least + 1 }, (_, step) => `${least + step}`);
  return (
    <Select
      label={label}
      choices={numbers.map((number) => [number, number])}
      value={`${value}`}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}

interface SwitchProps<Value extends string> {
  label: string;
  choices: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few choices, side by side. */
export function Switch<Value extends string>({ label, choices, value, onChange }: SwitchProps<Value>) {
  return (
    <fieldset className="switch" aria-label={label}>
      {(Object.keys(choices) as Value[]).map((choice) => (
        <button type="button" key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {choices[choice]}
        </button>
      ))}
    </fieldset>
  );
}

export function Form({ onSubmit, children }: { onSubmit(): void; children: ReactNode }) {
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface ReplyProps<Answer> {
  to: Asked<Answer>;
  /** Leaves the page where it is, for a reply that comes while the player types. */
  still?: boolean;
  children?(answer: Answer): ReactNode;
}

/** Where an answer or its error appears. It is always there, so that a screen reader announces each change. */
export function Reply<Answer>({ to: { answer, error, busy }, still, children }: ReplyProps<Answer>) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!still && (answer || error)) box.current?.scrollIntoView({ block: 'nearest' });
  }, [answer, error, still]);
  const content = answer !== undefined && children?.(answer);
  return (
    <div
      ref={box}
      role="status"
      className={classes('reply', error && 'failed', !(busy || error || content) && 'unseen')}
    >
      {busy && <p className="quiet">Working…</p>}
      {error && <p className="error">{error}</p>}
      {content}
    </div>
  );
}
