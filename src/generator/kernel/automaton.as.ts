import { writeFour } from "./entries.as";

export function fillBlocks(out: usize, entries: usize, lower: u64, upper: u64): void {
  writeFour(out, entries, i64x2.splat(lower), i64x2.splat(upper - lower));
}
