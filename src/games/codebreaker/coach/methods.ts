/** The ways to build a whole strategy. docs/coach.md describes them. */
export const METHODS = ['knuth', 'parts', 'entropy', 'optimal', 'best'] as const;
export type Method = (typeof METHODS)[number];
