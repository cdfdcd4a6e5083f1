export const ABSENT = -1;

/** Small numbers by hash. Nearly every look-up misses, which this answers several times faster than a Map. */
export interface HashTable {
  /** Pairs of key and value. */
  slots: Int32Array;
  mask: number;
}

export function hashTable(capacity: number): HashTable {
  const size = 2 ** Math.ceil(Math.log2(Math.max(capacity, 64) * 16));
  return { slots: new Int32Array(size).fill(ABSENT), mask: size - 2 };
}

export function lookUp({ slots, mask }: HashTable, key: number): number {
  let slot = key & mask;
  while (slots[slot + 1] !== ABSENT && slots[slot] !== (key | 0)) slot = (slot + 2) & mask;
  return slots[slot + 1] as number;
}

/** The first value given for a key stays. Returns whether the key was new. */
export function addNew(table: HashTable, key: number, value: number): boolean {
  if (lookUp(table, key) !== ABSENT) return false;
  let slot = key & table.mask;
  while (table.slots[slot + 1] !== ABSENT) slot = (slot + 2) & table.mask;
  table.slots[slot] = key;
  table.slots[slot + 1] = value;
  return true;
}
