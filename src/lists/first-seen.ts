/**
 * Remembers the order in which keys were first seen. On a long list a `Map` took most of the reading time, in cache
 * misses; this table keeps the hashes side by side, and looks at a key only when its hash matches.
 */
export class FirstSeen {
  readonly #keys: string[] = [];
  /** Pairs of a hash and a place + 1, by open addressing. */
  #slots = new Int32Array(1024);

  /** The place of `key` among the different keys so far. A new key gets the next place. */
  placeOf(key: string): number {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
    const slots = this.#slots;
    let slot = this.#home(hash);
    for (let held = slots[slot + 1]; held; held = slots[slot + 1]) {
      if (slots[slot] === hash && this.#keys[held - 1] === key) return held - 1;
      slot = (slot + 2) & (slots.length - 1);
    }
    slots[slot] = hash;
    slots[slot + 1] = this.#keys.push(key);
    if (this.#keys.length * 4 > slots.length) this.#grow();
    return this.#keys.length - 1;
  }

  #home(hash: number): number {
    return ((hash ^ (hash >>> 15)) << 1) & (this.#slots.length - 1);
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 4);
    this.#slots = slots;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let slot = this.#home(old[from] ?? 0);
      while (slots[slot + 1]) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from] ?? 0;
      slots[slot + 1] = old[from + 1] ?? 0;
    }
  }
}
