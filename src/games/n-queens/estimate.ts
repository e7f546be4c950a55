// Simkin's estimate (n e^-alpha)^n. Its error has no known bound at any one n, so doubles will do.
import type { NQueensCertificate } from "../../certificate/formats.ts";
import { CLAIM_PLACES } from "../../explorer/n-queens-constant/certificate.ts";

/** Numbers are text, such as "16" or "7.1e+15", since they may be far too large for a double. */
export interface Estimate {
  /** e^-alpha. */
  base: number;
  /** The estimate to two figures, for n up to 1000. */
  value?: string;
  /** How many digits the estimate has; from a million on, to three figures. */
  digits: string;
}

/** x 10^shift, to a number of significant figures. */
function scientific(x: number, shift: number, figures: number): string {
  const [mantissa, exponent] = x.toExponential(figures - 1).split("e");
  return `${mantissa}e+${Number(exponent) + shift}`;
}

/** The estimate for n >= 8, with alpha from the middle of a certificate's interval. */
export function estimate(n: bigint, { lower, upper }: NQueensCertificate): Estimate {
  const alpha = (Number(lower.claim) + Number(upper.claim)) / 2 / 10 ** CLAIM_PLACES;
  // n is about lead 10^shift, and the estimate's logarithm is about log 10^shift.
  const decimal = String(n);
  const lead = Number(decimal.slice(0, 15));
  const shift = Math.max(decimal.length - 15, 0);
  const log = lead * (Math.log10(lead) + shift - alpha / Math.LN10);
  const digits = Math.floor(log) + 1;
  return {
    base: Math.exp(-alpha),
    ...(n <= 1000n && { value: scientific(10 ** (log % 1), digits - 1, 2) }),
    digits: digits < 1e6 ? String(digits) : scientific(digits, shift, 3),
  };
}
