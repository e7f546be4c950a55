// The printed numbers. Each is an integer that counts units of 10^-12, as a claim does.
import { lnHi, lnLo, M } from "./arithmetic.ts";

export const ONE = 10n ** 12n;

/** x / 10^12, written exactly. */
export function decimal(x: bigint): string {
  if (x < 0n) return `-${decimal(-x)}`;
  return `${x / ONE}.${String(x % ONE).padStart(12, "0")}`;
}

/**
 * [w1, w2] with w1 <= e^-alpha <= w2, given low <= alpha <= high:
 *
 *   w1 = 0 or ln w1 <= -high,  and  w2 = 1 or ln w2 >= -low.
 *
 * The ends 0 and 1 need no test. As g >= -1/e, alpha = min F >= 3 - 5/e > 0, so 0 < e^-alpha < 1.
 */
export function expMinusAlpha(low: bigint, high: bigint): [bigint, bigint] {
  return [
    bisect(0n, ONE, (w) => lnHi(w, ONE) * ONE <= -high * M),
    bisect(ONE, 0n, (w) => lnLo(w, ONE) * ONE >= -low * M),
  ];
}

/** Returns `safe`, or an integer strictly between `safe` and `far` that has passed the test. */
function bisect(safe: bigint, far: bigint, holds: (w: bigint) => boolean): bigint {
  const middle = (safe + far) / 2n;
  if (middle === safe || middle === far) return safe;
  return holds(middle) ? bisect(middle, far, holds) : bisect(safe, middle, holds);
}
