import type { ReactNode } from 'react';
import { ALPHABET } from '../../../engine/text.ts';
import { holderOf, type Letters } from '../../../games/cryptoquote/cipher.ts';
import { Icon } from '../parts/icon.tsx';
import { Key, LetterKeys } from './keys.tsx';

interface Props {
  shown: Letters;
  suggestion?: string;
  onLetter(plain: string): void;
  onClear(): void;
  /** A key for the start of the last row. */
  children?: ReactNode;
}

/** A cryptogram's keyboard. A letter in use names the cipher letter that has it. */
export function CipherKeys({ shown, suggestion, onLetter, onClear, children }: Props) {
  const stateOf = (plain: string) => {
    const holder = holderOf(plain, shown);
    return holder ? { look: 'used', says: `used for ${holder}`, note: holder } : undefined;
  };
  const clear = (
    <Key className="key wide" aria-label="Clear" onClick={onClear}>
      <Icon name="erase" />
    </Key>
  );
  return <LetterKeys alphabet={ALPHABET} {...{ stateOf, suggestion, onLetter }} ends={[children, clear]} />;
}
