/** 32-bit FNV-1a. Puzzle IDs depend on it, so it must never change. */
export function hashBytes(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

export function hashText(text: string): number {
  return hashBytes(new TextEncoder().encode(text));
}
