// Numbers the different views. A view is a stretch of one tape, and most overlap the one before.

const MULTIPLIER = 0x9e3779b1;

export class ViewTable {
  tape: Uint16Array;
  count = 0;
  /** Where each view begins on the tape. */
  readonly starts: Uint32Array;
  private readonly hashes: Int32Array;
  /** Open addressing: a view's number plus 1, or 0. */
  private slots = new Int32Array(1024);
  private used: number;
  private readonly length: number;
  /** What a letter's part in a hash has been multiplied by when it leaves the view. */
  private readonly leaving: number;

  /** Views have `length` letters, and there is room for `most` of them. */
  constructor(opening: Uint16Array, length: number, most: number) {
    this.tape = opening;
    this.used = opening.length;
    this.length = length;
    this.starts = new Uint32Array(most);
    this.hashes = new Int32Array(most);
    let power = 1;
    for (let i = 0; i < length; i++) power = Math.imul(power, MULTIPLIER);
    this.leaving = power;
  }

  /** The number of the view that begins at this place of the tape. */
  at(start: number): number {
    const { tape, length } = this;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = (Math.imul(hash, MULTIPLIER) + tape[start + i]) | 0;
    const known = this.find(hash, start, new Uint16Array(0));
    return known >= 0 ? known : this.add(hash, start);
  }

  /** The number of a view moved on by some new letters. */
  moved(view: number, letters: Uint16Array): number {
    const start = this.starts[view];
    let hash = this.hashes[view];
    for (let i = 0; i < letters.length; i++) {
      const change = letters[i] - Math.imul(this.tape[start + i], this.leaving);
      hash = (Math.imul(hash, MULTIPLIER) + change) | 0;
    }
    const known = this.find(hash, start + letters.length, letters);
    if (known >= 0) return known;
    const end = start + this.length;
    if (end !== this.used) this.append(this.tape.subarray(start + letters.length, end));
    this.append(letters);
    return this.add(hash, this.used - this.length);
  }

  private append(letters: Uint16Array): void {
    if (this.used + letters.length > this.tape.length) {
      const longer = new Uint16Array(2 * this.tape.length);
      longer.set(this.tape);
      this.tape = longer;
    }
    for (let i = 0; i < letters.length; i++) this.tape[this.used++] = letters[i];
  }

  private slotOf(hash: number): number {
    return Math.imul(hash ^ (hash >>> 15), MULTIPLIER) >>> (Math.clz32(this.slots.length) + 1);
  }

  /** The view that is the tape from `start` but ends in `last`, or -1. */
  private find(hash: number, start: number, last: Uint16Array): number {
    const { tape, slots, length } = this;
    const kept = length - last.length;
    for (let slot = this.slotOf(hash); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const view = slots[slot] - 1;
      if (this.hashes[view] !== hash) continue;
      const other = this.starts[view];
      let i = other === start ? kept : 0;
      while (i < kept && tape[other + i] === tape[start + i]) i++;
      while (i >= kept && i < length && tape[other + i] === last[i - kept]) i++;
      if (i === length) return view;
    }
    return -1;
  }

  private add(hash: number, start: number): number {
    if (2 * this.count >= this.slots.length) {
      this.slots = new Int32Array(2 * this.slots.length);
      for (let view = 0; view < this.count; view++) this.enter(view);
    }
    this.starts[this.count] = start;
    this.hashes[this.count] = hash;
    this.enter(this.count);
    return this.count++;
  }

  private enter(view: number): void {
    let slot = this.slotOf(this.hashes[view]);
    while (this.slots[slot] !== 0) slot = (slot + 1) & (this.slots.length - 1);
    this.slots[slot] = view + 1;
  }
}
