// What the two solvers share. They work in doubles and prove nothing: the checker judges.
import { Adder } from "d3-array";
import type { OnProgress } from "../../progress.ts";

const TOLERANCE = 1e-8;
const MAX_SWEEPS = 10_000;

/** Repeats a sweep, which returns the largest relative change that it made, until that is tiny. */
export function converge(stage: string, sweep: () => number, onProgress?: OnProgress): void {
  let done = 0;
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
    const change = sweep();
    if (change < TOLERANCE) return;
    // The change shrinks by a steady factor, so its logarithm measures the way gone.
    done = Math.max(done, Math.floor((100 * Math.log(change)) / Math.log(TOLERANCE)));
    onProgress?.({ stage, done, total: 100 });
  }
  throw new Error(`${stage}: no convergence in ${MAX_SWEEPS} sweeps`);
}

/** Sets an entry, and returns its relative change. */
export function update(vector: Float64Array, index: number, value: number): number {
  const change = Math.abs(value / vector[index] - 1);
  vector[index] = value;
  return change;
}

/** Makes the second half of a vector the mirror image of the first. */
export function mirror(vector: Float64Array): void {
  for (let i = 0; 2 * i < vector.length; i++) vector[vector.length - 1 - i] = vector[i];
}

/** term(0) + ... + term(count - 1), rounded only once. */
export function sum(count: number, term: (index: number) => number): number {
  const total = new Adder();
  for (let index = 0; index < count; index++) total.add(term(index));
  return +total;
}
