// AssemblyScript. All memory is one stack: take with `reserve`, give back with `release`.

export let top: usize = (__heap_base + 63) & ~63;

/** Vector loops may write one vector past the bytes asked for, and read a few: they need no ragged end. */
export function reserve(bytes: i32): usize {
  const start = top;
  top += (bytes + 31) & ~15;
  const missingPages = i32((top + 64) >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages + 16) < 0) unreachable();
  return start;
}

export function release(mark: usize): void {
  top = mark;
}
