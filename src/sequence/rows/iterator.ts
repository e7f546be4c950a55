import type { Batch } from "./engines.ts";

/**
 * The rows of some batches, one by one. Callers cannot tell it from a generator, but the compiler
 * can inline its `next` into their loop, which it cannot do for a `yield`.
 */
export class RowIterator implements Generator<bigint> {
  readonly #batches: Generator<Batch>;
  #batch: Batch = new BigUint64Array(0);
  #index = 0;

  constructor(batches: Generator<Batch>) {
    this.#batches = batches;
  }

  next(): IteratorResult<bigint> {
    const done = this.#index >= this.#batch.length && !this.#refill();
    // With one result for both cases, the compiler need not allocate it.
    return { value: done ? undefined : this.#batch[this.#index++], done } as IteratorResult<bigint>;
  }

  #refill(): boolean {
    const { value, done } = this.#batches.next();
    if (done) return false;
    // The caller may make other rows meanwhile, which would overwrite a batch on loan.
    this.#batch = value.slice();
    this.#index = 0;
    return true;
  }

  return(value?: unknown): IteratorResult<bigint> {
    this.#index = this.#batch.length;
    return this.#batches.return(value) as IteratorReturnResult<unknown>;
  }

  throw(error: unknown): never {
    this.return();
    throw error;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

// A generator's prototype gives its name, and whatever helpers the runtime has, such as `take`.
Object.setPrototypeOf(RowIterator.prototype, function* () {}.prototype);
