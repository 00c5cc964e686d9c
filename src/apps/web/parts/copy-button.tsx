import { useState } from 'react';
import { Dialog } from './dialog.tsx';
import { Icon } from './icon.tsx';

/** Copies text. Where the browser will not, it shows the text to be copied by hand. */
export function CopyButton({ text, label, primary }: { text: string; label: string; primary?: boolean }) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
      setTimeout(() => setOutcome(undefined), 2000);
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <button type="button" className={primary ? 'button primary' : 'button'} onClick={copy}>
        <Icon name={outcome === 'copied' ? 'check' : 'share'} />
        <span aria-live="polite">{outcome === 'copied' ? 'Copied' : label}</span>
      </button>
      {outcome === 'refused' && (
        <Dialog title="Copy this" onClose={() => setOutcome(undefined)}>
          <textarea
            readOnly
            rows={6}
            aria-label="Text to copy"
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
