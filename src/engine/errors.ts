/** Why Hunchbox turned something down. Later releases may add codes. */
export type ErrorCode = 'bad-option' | 'bad-id' | 'bad-save' | 'bad-file' | 'newer-format' | 'conflict' | 'game-over';

/** The one error that a bad option, puzzle ID, save or file throws. Its message is one line, fit to show. */
export class HunchboxError extends Error {
  override readonly name = 'HunchboxError';
  /** Stable across releases, unlike the message. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function badOption(message: string): HunchboxError {
  return new HunchboxError('bad-option', message);
}

/** A move that was not accepted. It cost nothing. */
export interface Refusal {
  ok: false;
  /** Stable across releases, for programs. */
  code: string;
  /** A sentence, for people. */
  reason: string;
}

export function refuse(code: string, reason: string): Refusal {
  return { ok: false, code, reason };
}
