const FNV_PRIME: u64 = 1099511628211;

/** Takes the paper's checksum on through the rows from `rows` up to `end`. */
export function checksum(hash: u64, rows: usize, end: usize): u64 {
  for (; rows < end; rows += 8) hash = (hash ^ load<u64>(rows)) * FNV_PRIME;
  return hash;
}

/** The digits but the last four of the numbers from `base` up to but not including `base + span`. */
@unmanaged
class Prefix {
  digits: v128;
  base: u64;
  span: u64;
  length: u32;
}

/** Writes a number digit by digit, and keeps its prefix for the next ones. */
function writeSlowly(out: usize, value: u64, prefix: Prefix): usize {
  let end = out + 1;
  for (let rest = value; rest >= 10; rest /= 10) end++;
  for (let at = end, rest = value; at > out; rest /= 10) store<u8>(--at, 48 + (rest % 10));
  prefix.digits = v128.load(out);
  prefix.base = value - (value % 10000);
  prefix.span = value < 10000 ? 0 : 10000;
  prefix.length = u32(end - out) - 4;
  return end;
}

/** Writes a number in decimal, and returns where it ends. The bytes just beyond are rubbish. */
function writeNumber(out: usize, value: u64, prefix: Prefix, fours: usize): usize {
  const low = value - prefix.base;
  if (low >= prefix.span) return writeSlowly(out, value, prefix);
  v128.store(out, prefix.digits);
  const at = out + prefix.length;
  store<u32>(at, load<u32>(fours + 4 * usize(low)));
  return at + 4;
}

/**
 * Writes a line of a column, the separator and its row for each row, and returns where they end.
 * `fours` is the text 0000 to 9999. The columns, the lower rows and the upper rows each change
 * slowly, so each have a prefix; `prefixes` is room for the three, 64 bytes apart and at first zero.
 */
export function writeLines(
  out: usize,
  rows: usize,
  end: usize,
  column: u64,
  separator: u8,
  fours: usize,
  prefixes: usize,
): usize {
  for (; rows < end; rows += 8) {
    const row = load<u64>(rows);
    const side = changetype<Prefix>(prefixes + 64 + 64 * usize(row > column));
    out = inline.always(writeNumber(out, column++, changetype<Prefix>(prefixes), fours));
    store<u8>(out, separator);
    out = inline.always(writeNumber(out + 1, row, side, fours));
    store<u8>(out++, 10);
  }
  return out;
}
