// biome-ignore lint/style/useImportType: AssemblyScript has no imports of types alone
import { Block, writeTwelve } from "./block.as";

/** Writes the rows of the blocks whose addresses are listed from `list` up to `end`. */
export function fillBlocks(out: usize, list: usize, end: usize, lower: u64, upper: u64): void {
  for (; list < end; list += 4) {
    const block = load<Block>(list);
    const lowers = i64x2.splat(lower);
    const gaps = i64x2.splat(upper - lower);
    const next = out + 8 * block.columns;
    let entries = changetype<usize>(block) + offsetof<Block>();
    do {
      inline.always(writeTwelve(out, entries, lowers, gaps));
      entries += 48;
      out += 96;
    } while (out < next);
    out = next;
    lower += block.lowerStep;
    upper += block.upperStep;
  }
}
