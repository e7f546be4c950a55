const FNV_PRIME: u64 = 1099511628211;
const EIGHT_DIGITS: u64 = 100000000;
/** The character "0" in every byte. */
const ZEROS: u64 = (u64(0x30303030) << 32) | 0x30303030;

/** Takes the paper's checksum on through the rows from `rows` up to `end`. */
export function checksum(hash: u64, rows: usize, end: usize): u64 {
  for (; rows < end; rows += 8) hash = (hash ^ load<u64>(rows)) * FNV_PRIME;
  return hash;
}

/**
 * The eight decimal digits of a number below 10^8, one in each byte, the first in the lowest. Each
 * round splits all the parts at once: 10486 / 2^20 divides by 100, and 103 / 2^10 by 10.
 */
function digitsOf(value: u32): u64 {
  const fours = u64(value / 10000) | (u64(value % 10000) << 32);
  const hundreds = ((fours * 10486) >> 20) & 0x7f0000007f;
  const twos = hundreds | ((fours - 100 * hundreds) << 16);
  const tens = ((twos * 103) >> 10) & 0xf000f000f000f;
  return tens | ((twos - 10 * tens) << 8);
}

/** Writes a number in decimal, and returns where it ends. Up to seven bytes beyond are rubbish. */
function writeNumber(out: usize, value: u64): usize {
  if (value >= EIGHT_DIGITS) {
    const head = value / EIGHT_DIGITS;
    const at = writeNumber(out, head);
    store<u64>(at, inline.always(digitsOf(u32(value - head * EIGHT_DIGITS))) | ZEROS);
    return at + 8;
  }
  const digits = inline.always(digitsOf(u32(value)));
  const leadingZeros = u32(ctz(digits | (u64(1) << 56))) >> 3;
  store<u64>(out, (digits | ZEROS) >> (8 * leadingZeros));
  return out + 8 - leadingZeros;
}

/** Writes a line of a column, the separator and its row for each row, and returns where they end. */
export function writeLines(out: usize, rows: usize, end: usize, column: u64, separator: u8): usize {
  for (; rows < end; rows += 8) {
    out = writeNumber(out, column++);
    store<u8>(out, separator);
    out = writeNumber(out + 1, load<u64>(rows));
    store<u8>(out++, 10);
  }
  return out;
}
