import { Surd } from "../../numbers/surd.ts";
import type { TileSummary } from "../tile-summary.ts";
import { type Limits, perEnd } from "./limits.ts";

/** s(n) - n phi lies strictly between phi - 2 and phi - 1, and p(n) - n/phi between 2/phi - 2 and 2/phi - 1. */
const REMAINDERS: Limits = {
  upper: { low: Surd.of(-2, 1), high: Surd.of(-1, 1) },
  lower: { low: Surd.of(-4, 2), high: Surd.of(-3, 2) },
};

/** Strict bounds from the extreme offsets alone. */
export function offsetLimits(offsets: TileSummary["offsets"]): Limits {
  return perEnd((side, end) =>
    REMAINDERS[side][end].plus(Surd.of(offsets[side][end === "low" ? "least" : "greatest"])),
  );
}
