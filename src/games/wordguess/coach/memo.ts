/** A map from hashes to numbers, by open addressing. A `Map` would box each key over 31 bits, which is slow. */
export class Memo {
  /** A key, then its value. A key of 0 marks an empty slot, so no key may be 0. */
  #slots = new Float64Array(64);
  #size = 0;

  #placeOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let place = (key >>> 2) & mask;
    while (slots[place] !== key && slots[place] !== 0) place = (place + 2) & mask;
    return place;
  }

  get(key: number): number | undefined {
    const place = this.#placeOf(key);
    return this.#slots[place] === key ? this.#slots[place + 1] : undefined;
  }

  set(key: number, value: number): void {
    const place = this.#placeOf(key);
    if (this.#slots[place] === 0) this.#size++;
    this.#slots[place] = key;
    this.#slots[place + 1] = value;
    if (this.#size * 4 > this.#slots.length) this.#grow();
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Float64Array(old.length * 2);
    this.#size = 0;
    for (let place = 0; place < old.length; place += 2) {
      const key = old[place];
      if (key) this.set(key, old[place + 1] ?? 0);
    }
  }
}
