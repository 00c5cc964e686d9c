import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from './icon.tsx';

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form method="dialog" className="heading">
        <h2>{title}</h2>
        <button type="submit" className="round" aria-label="Close">
          <Icon name="close" />
        </button>
      </form>
      <div className="stack">{children}</div>
    </dialog>
  );
}
