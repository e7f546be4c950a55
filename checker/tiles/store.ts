// Sets and tables in typed arrays. Nothing here knows the mathematics.
import { allocate } from "../verdict.ts";

/** A set of lines. Left of column 276, every line through the band has a number in -128..767. */
export class Lines {
  private readonly marks = new Uint8Array(128 + 768);

  has(line: number): boolean {
    return this.marks[128 + line] === 1;
  }

  add(line: number): void {
    this.marks[128 + line] = 1;
  }

  /** Writes a bit for each of `count` lines into bytes[at...]. Returns the index of the next byte. */
  save(from: number, count: number, bytes: Uint8Array, at: number): number {
    for (let i = 0; i < count; i++) {
      if (i % 8 === 0) bytes[at++] = 0;
      bytes[at - 1] |= this.marks[128 + from + i] << (i % 8);
    }
    return at;
  }

  /** The reverse of `save`. The set then has no other member. */
  load(from: number, count: number, bytes: Uint8Array, at: number): number {
    this.marks.fill(0);
    for (let i = 0; i < count; i++) {
      if (i % 8 === 0) at++;
      this.marks[128 + from + i] = (bytes[at - 1] >> (i % 8)) & 1;
    }
    return at;
  }
}

/** The entries in one typed array, which may have no more than 2^32 bytes. */
const PAGE = 2 ** 16;

/** Entries of at most `size` bytes, which are given their values in the order 0, 1, 2, ... */
export class Table {
  private readonly pages: Uint8Array[] = [];
  private readonly size: number;
  /** How many entries have their values. */
  given = 0;

  constructor(count: number, size: number) {
    this.size = size;
    for (let i = 0; i < count; i += PAGE)
      this.pages.push(allocate(Math.min(PAGE, count - i) * size));
  }

  /** Gives the next entry this value. */
  push(value: Uint8Array): void {
    this.given++;
    this.get(this.given - 1).set(value);
  }

  get(index: number): Uint8Array {
    if (index >= this.given) throw new Error(`entry ${index} has no value yet`);
    const at = (index % PAGE) * this.size;
    return this.pages[Math.floor(index / PAGE)].subarray(at, at + this.size);
  }

  /** Whether the entry is this value, or begins with it, as a short tile's word does. */
  holds(index: number, value: Uint8Array): boolean {
    const entry = this.get(index);
    for (let i = 0; i < value.length; i++) if (entry[i] !== value[i]) return false;
    return true;
  }
}
