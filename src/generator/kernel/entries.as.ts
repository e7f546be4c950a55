/**
 * Turns the four table entries at `entries` into four 64-bit rows at `out`. An entry is added to
 * `lower`, and if it is negative, as those of upper queens are, to `gap` as well.
 */
export function writeFour(out: usize, entries: usize, lower: v128, gap: v128): void {
  const first = v128.load32x2_s(entries);
  const second = v128.load32x2_s(entries, 8);
  v128.store(out, i64x2.add(i64x2.add(first, lower), v128.and(i32x4.shr_s(first, 31), gap)));
  v128.store(out, i64x2.add(i64x2.add(second, lower), v128.and(i32x4.shr_s(second, 31), gap)), 16);
}
