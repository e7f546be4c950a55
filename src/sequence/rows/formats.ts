// Rows as the bytes of a file, or as the paper's checksum.
import type { OnProgress } from "../../progress.ts";
import { type Batch, batches, type Request, require64Bits, typedBatches } from "./engines.ts";
import { BATCH_ROWS, startKernel } from "./kernel.ts";

export const formats = ["bfile", "csv", "u64", "pairs"] as const;
export type Format = (typeof formats)[number];

const FNV_OFFSET = 14695981039346656037n;
/** Two numbers of 20 digits, the separator and the line's end. */
const LONGEST_LINE = 42;

/** A line of an index, the separator and a number for each number. The indices count up from `from`. */
export function* lines(
  all: Iterable<Batch>,
  from: bigint,
  separator: string,
): Generator<Uint8Array | string> {
  const { run, memory, at } = startKernel({
    rows: 8 * BATCH_ROWS,
    text: LONGEST_LINE * BATCH_ROWS,
    fours: 4 * 10000,
    prefixes: 3 * 64,
  });
  const rows = new BigUint64Array(memory, at.rows, BATCH_ROWS);
  const fours = Array.from({ length: 10000 }, (_, i) => String(i).padStart(4, "0"));
  new TextEncoder().encodeInto(fours.join(""), new Uint8Array(memory, at.fours));
  const code = separator.charCodeAt(0);
  let column = from;
  for (const batch of all) {
    if (Array.isArray(batch)) {
      yield batch.map((row, i) => `${column + BigInt(i)}${separator}${row}\n`).join("");
    } else {
      rows.set(batch);
      const last = at.rows + batch.byteLength;
      const end = run.writeLines(at.text, at.rows, last, column, code, at.fours, at.prefixes);
      yield new Uint8Array(memory, at.text, end - at.text);
    }
    column += BigInt(batch.length);
  }
}

/** The file in pieces. Each must be written before the next is asked for, which may overwrite it. */
export function* formatRows(
  request: Request,
  format: Exclude<Format, "pairs">,
  onProgress?: OnProgress,
): Generator<Uint8Array | string> {
  if (format === "u64") {
    require64Bits(request, "use the format bfile or csv");
    for (const rows of typedBatches(request, onProgress)) {
      yield new Uint8Array(rows.buffer, rows.byteOffset, rows.byteLength);
    }
    return;
  }
  if (format === "csv") yield "column,row\n";
  yield* lines(batches(request, onProgress), request.from, format === "csv" ? "," : " ");
}

/** The paper's checksum, in 16 hexadecimal digits. Only the lowest 64 bits of a row count. */
export function checksumRows(
  request: Request,
  onProgress?: OnProgress,
): { checksum: string; lastRow?: bigint } {
  const { run, memory, at } = startKernel({ rows: 8 * BATCH_ROWS });
  const rows = new BigUint64Array(memory, at.rows, BATCH_ROWS);
  let hash = FNV_OFFSET;
  let lastRow: bigint | undefined;
  for (const batch of batches(request, onProgress)) {
    rows.set(batch);
    hash = run.checksum(hash, at.rows, at.rows + 8 * batch.length);
    lastRow = batch[batch.length - 1];
  }
  return { checksum: BigInt.asUintN(64, hash).toString(16).padStart(16, "0"), lastRow };
}
