import { InputError } from "../../errors.ts";
import type { Layer } from "../../model/automaton/solution.ts";
import {
  batches,
  type Engine,
  type Request,
  require64Bits,
  requireRequest,
  typedBatches,
} from "./engines.ts";
import { RowIterator } from "./iterator.ts";
import { BATCH_ROWS } from "./kernel.ts";

export interface RowsOptions {
  /** The first column: 0 unless given. */
  from?: number | bigint;
  /** How many columns. */
  count: number | bigint;
  /** "automaton" unless given. All give the same rows. */
  engine?: Engine;
}

/** The rows of consecutive columns, made as they are asked for. Every loop starts from the first. */
export interface Rows extends Iterable<bigint> {
  /**
   * Each turn of the loop refills your buffer from its start, and yields how many
   * rows it now holds. Only the last turn can leave it short. Refuses rows beyond 64 bits.
   */
  batches(buffer: BigUint64Array): Iterable<number>;
  /**
   * The fastest way for a long run, with no copy: each turn yields the next rows in the engine's own
   * buffer, which the next turn overwrites. Refuses rows beyond 64 bits.
   */
  views(): Iterable<BigUint64Array>;
}

function exact(name: string, value: unknown): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value as number);
  throw new InputError(
    Number.isInteger(value)
      ? `${name} is too large for a number to hold exactly; give a bigint, such as 10n ** 20n`
      : `${name} must be a whole number or a bigint, not ${value}`,
  );
}

function* refills(request: Request, buffer: BigUint64Array): Generator<number> {
  const size = buffer.length;
  const kept = new BigUint64Array(BATCH_ROWS);
  let filled = 0;
  for (const lent of batches(request)) {
    if (filled + lent.length < size) {
      buffer.set(lent, filled);
      filled += lent.length;
      continue;
    }
    // The caller may make other rows in its turn, which would overwrite a batch on loan.
    kept.set(lent);
    let used = 0;
    while (filled + lent.length - used >= size) {
      buffer.set(kept.subarray(used, used + size - filled), filled);
      used += size - filled;
      filled = 0;
      yield size;
    }
    buffer.set(kept.subarray(used, lent.length));
    filled = lent.length - used;
  }
  if (filled > 0) yield filled;
}

/** The rows of the queens in `count` columns, exact at any size. */
export function rows({ from = 0, count, engine = "automaton" }: RowsOptions, layer?: Layer): Rows {
  const request = {
    from: exact("the first column", from),
    count: exact("the count", count),
    engine,
    layer,
  };
  requireRequest(request);

  return {
    [Symbol.iterator]: () => new RowIterator(batches(request)),
    batches(buffer: BigUint64Array): Iterable<number> {
      if (buffer?.[Symbol.toStringTag] !== "BigUint64Array" || buffer.length === 0) {
        throw new InputError("the buffer must be a BigUint64Array with room for at least one row");
      }
      require64Bits(request, "loop over the rows themselves instead");
      return { [Symbol.iterator]: () => refills(request, buffer) };
    },
    views(): Iterable<BigUint64Array> {
      require64Bits(request, "loop over the rows themselves instead");
      return { [Symbol.iterator]: () => typedBatches(request) };
    },
  };
}
