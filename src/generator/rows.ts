import { InputError } from "../errors.ts";
import { batches, type Engine, type Request, require64Bits, requireRequest } from "./engines.ts";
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
   * The fast way: each turn of the loop refills your buffer from its start, and yields how many
   * rows it now holds. Only the last turn can leave it short. Refuses rows beyond 64 bits.
   */
  batches(buffer: BigUint64Array): Iterable<number>;
}

function exact(name: string, value: unknown): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value as number);
  throw new InputError(
    Number.isInteger(value)
      ? `${name} is too large for a number to hold exactly; give a bigint, such as 10n ** 20n`
      : `${name} must be a whole number or a bigint, not ${typeof value === "string" ? "a string" : String(value)}`,
  );
}

function* refills(request: Request, buffer: BigUint64Array): Generator<number> {
  const kept = new BigUint64Array(BATCH_ROWS);
  let filled = 0;
  for (const lent of batches(request)) {
    let batch = Array.isArray(lent) ? new BigUint64Array(lent) : lent;
    while (filled + batch.length >= buffer.length) {
      const room = buffer.length - filled;
      buffer.set(batch.subarray(0, room), filled);
      // The caller may make other rows in its turn, which would overwrite a batch on loan.
      if (batch.buffer !== kept.buffer) {
        kept.set(batch.subarray(room));
        batch = kept.subarray(0, batch.length - room);
      } else batch = batch.subarray(room);
      yield buffer.length;
      filled = 0;
    }
    buffer.set(batch, filled);
    filled += batch.length;
  }
  if (filled > 0) yield filled;
}

/** The rows of the queens in `count` columns, exact at any size. */
export function rows(options: RowsOptions): Rows {
  if (typeof options !== "object" || options === null) {
    throw new InputError("rows takes options, such as { count: 100 }");
  }
  const { from = 0, count, engine = "automaton", ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new InputError(`rows has no option "${unknown}", only from, count and engine`);
  const request = {
    from: exact("the first column", from),
    count: exact("the count", count),
    engine,
  };
  requireRequest(request);

  return {
    *[Symbol.iterator](): Generator<bigint> {
      for (const lent of batches(request)) {
        const batch = lent.slice();
        for (let i = 0; i < batch.length; i++) yield batch[i];
      }
    },
    batches(buffer: BigUint64Array): Iterable<number> {
      if (buffer?.[Symbol.toStringTag] !== "BigUint64Array" || buffer.length === 0) {
        throw new InputError("the buffer must be a BigUint64Array with room for at least one row");
      }
      require64Bits(request, "loop over the rows themselves instead");
      return { [Symbol.iterator]: () => refills(request, buffer) };
    },
  };
}
