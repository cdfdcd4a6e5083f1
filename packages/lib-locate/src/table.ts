export const ABSENT = -1;

/** Small numbers by hash. Nearly every look-up misses, which this answers several times faster than a Map. */
export class HashTable {
  readonly #keys: Int32Array;
  readonly #values: Int32Array;
  readonly #mask: number;

  constructor(capacity: number) {
    const size = 2 ** Math.ceil(Math.log2(Math.max(capacity, 64) * 8));
    this.#keys = new Int32Array(size);
    this.#values = new Int32Array(size).fill(ABSENT);
    this.#mask = size - 1;
  }

  get(key: number): number {
    return this.#values[this.#slotOf(key | 0)] as number;
  }

  /** The first value given for a key stays. Returns whether the key was new. */
  add(key: number, value: number): boolean {
    const slot = this.#slotOf(key | 0);
    if (this.#values[slot] !== ABSENT) return false;
    this.#keys[slot] = key;
    this.#values[slot] = value;
    return true;
  }

  #slotOf(key: number): number {
    let slot = key & this.#mask;
    while (this.#values[slot] !== ABSENT && this.#keys[slot] !== key) slot = (slot + 1) & this.#mask;
    return slot;
  }
}
