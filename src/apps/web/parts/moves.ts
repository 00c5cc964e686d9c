/** Writes each Cryptoquote move in a text as the board does, cipher in lower case and plain in capitals: `g=O`. */
export const withPlainCapitals = (text: string) =>
  text.replace(/\b[a-z]=[a-z]\b/g, (move) => move.slice(0, 2) + move.slice(2).toUpperCase());
