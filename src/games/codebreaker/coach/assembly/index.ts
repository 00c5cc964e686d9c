// AssemblyScript: the Codebreaker kernel. `../kernel.ts` is its face to TypeScript.
export { setSize } from './board';
export { findFitting, kept } from './fitting';
export { partition } from './partition';
export { beginList, beginScan, listed, rate, scanInsiders, scanOutsiders } from './scan';
export { chosen, clearMemo, costAfter, createMemo, ranOut, search, setEffort } from './search';
export { release, reserve } from './stack';
