// Numbers the different views. A view is a stretch of one tape, and most overlap the one before.
// Each is known by two rolling hashes. Should two views share both, the checker rejects the guess.

import { grown } from "../../grown.ts";
import { Records } from "../../model/records.ts";

const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b];
/** A view's field after its hashes: where it begins on the tape. */
const START = 2;

export class ViewTable {
  tape: Uint16Array;
  readonly records = new Records(2, 1);
  private used: number;
  private readonly length: number;
  private readonly key = new Int32Array(2);
  /** What a letter's part in each hash has been multiplied by when it leaves the view. */
  private readonly leaving = new Int32Array([1, 1]);

  /** Views have `length` letters. */
  constructor(opening: Uint16Array, length: number) {
    this.tape = opening;
    this.used = opening.length;
    this.length = length;
    for (let i = 0; i < length; i++) {
      this.leaving = this.leaving.map((power, h) => Math.imul(power, MULTIPLIERS[h]));
    }
  }

  startOf(view: number): number {
    return this.records.get(view, START);
  }

  /** The number of the view that begins at this place of the opening. */
  at(start: number): number {
    const letters = this.tape.subarray(start, start + this.length);
    const hashes = MULTIPLIERS.map((by) =>
      letters.reduce((hash, letter) => Math.imul(hash, by) + letter, 0),
    );
    const view = this.records.numberOf(Int32Array.from(hashes));
    this.records.set(view, START, start);
    return view;
  }

  /** The number of a view moved on by some new letters. */
  moved(view: number, letters: Uint16Array): number {
    const { records, key, tape, length } = this;
    const start = this.startOf(view);
    for (let h = 0; h < 2; h++) {
      key[h] = records.get(view, h);
      for (let i = 0; i < letters.length; i++) {
        const change = letters[i] - Math.imul(tape[start + i], this.leaving[h]);
        key[h] = Math.imul(key[h], MULTIPLIERS[h]) + change;
      }
    }
    const known = records.count;
    const next = records.numberOf(key);
    if (next < known) return next;
    const end = start + length;
    if (end !== this.used) this.append(tape.subarray(start + letters.length, end));
    this.append(letters);
    records.set(next, START, this.used - length);
    return next;
  }

  private append(letters: Uint16Array): void {
    if (this.used + letters.length > this.tape.length) this.tape = grown(this.tape);
    for (let i = 0; i < letters.length; i++) this.tape[this.used++] = letters[i];
  }
}
