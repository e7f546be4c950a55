import { grown } from "../../grown.ts";

/** Numbers lists of integers in the order in which they are first met. */
export class Tuples {
  size = 0;
  /** Tuple i is cells[start[i]] up to cells[start[i + 1]]. */
  cells: Int32Array = new Int32Array(16);
  start: Int32Array = new Int32Array(16);
  /** Pairs of a hash and a tuple's number plus 1. */
  private slots: Int32Array = new Int32Array(16);

  bytes(): number {
    return 4 * (this.cells.length + this.start.length + this.slots.length);
  }

  /** The number of the first `length` entries of `tuple`. It is the old `size` if they are new. */
  numberOf(tuple: Int32Array, length: number): number {
    let hash = length;
    for (let i = 0; i < length; i++) {
      hash = Math.imul(hash ^ tuple[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const { slots, start, cells } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const found = slots[slot + 1] - 1;
      const at = start[found];
      if (start[found + 1] - at !== length) continue;
      let i = 0;
      while (i < length && cells[at + i] === tuple[i]) i++;
      if (i === length) return found;
    }
    slots[slot] = hash;
    slots[slot + 1] = this.size + 1;
    return this.add(tuple, length);
  }

  private add(tuple: Int32Array, length: number): number {
    const at = this.start[this.size];
    if (at + length > this.cells.length) this.cells = grown(this.cells, at + length);
    if (this.size + 2 > this.start.length) this.start = grown(this.start);
    const { cells } = this;
    for (let i = 0; i < length; i++) cells[at + i] = tuple[i];
    this.start[++this.size] = at + length;
    if (4 * this.size > this.slots.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * (old.length < 2 ** 16 ? 4 : 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
