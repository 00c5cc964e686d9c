/** Hashes of quotations left out, by reason. Model-labelled. */
export const DROPPED: Readonly<Record<string, readonly string[]>> = {};
