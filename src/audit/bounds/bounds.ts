import { SOLVED_KINDS, toSolution } from "../../certificate/automaton.ts";
import type {
  AutomatonCertificate,
  InvariantCertificate,
  RuleCertificate,
} from "../../certificate/formats.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { readVerified } from "../../certificate/verified.ts";
import { InputError } from "../../errors.ts";
import { stateRanges } from "../../model/automaton/ranges.ts";
import { formatRule, isGreedy } from "../../model/board/rule.ts";
import { parseDistance } from "../../numbers/parse.ts";
import type { Surd } from "../../numbers/surd.ts";
import type { OnProgress } from "../../progress.ts";
import { bestLimits, queensNearLimits } from "./best.ts";
import {
  type Constant,
  describeLimits,
  distanceFromLine,
  type Limits,
  type PerEnd,
  perEnd,
} from "./limits.ts";
import { implies, published } from "./published.ts";
import { windowLimits } from "./window.ts";

export interface BoundsOptions {
  /** Automaton and rule: how near to each constant the queens in `near` must come. "1e-9" unless given. */
  within?: string | number;
  onProgress?: OnProgress;
}

/** A queen, and how far it falls short of a constant, rounded up to two digits. */
export interface NearQueen {
  column: bigint;
  row: bigint;
  gap: string;
}

/** `upper` bounds q(n) - n phi over the upper queens, and `lower` q(n) - n/phi over the lower ones. */
export interface Bounds extends PerEnd<Constant> {
  kind: "invariant" | "automaton" | "rule";
  /** Rule: its text, and the constants of each value from 0. `upper` and `lower` are the highest's. */
  rule?: string;
  layers?: PerEnd<Constant>[];
  window?: number;
  start?: number;
  /** The checker establishes an automaton's constants. A window's are derived from its graphs. */
  knowledge: "certified" | "derived";
  /** These speak of the greedy queens, so no other rule implies them. */
  implies: { theorem1: boolean; proposition21: boolean; knuth: boolean };
  /** Automaton and rule. */
  near?: PerEnd<NearQueen>;
}

/** The constants of some limits, and which published statements follow from them. */
export function judgeLimits(limits: Limits): PerEnd<Constant> & Pick<Bounds, "implies"> {
  return {
    ...describeLimits(limits),
    implies: {
      theorem1: implies(limits, published.theorem1),
      proposition21: implies(limits, published.proposition21),
      knuth: implies(limits, published.knuth),
    },
  };
}

function solutionBounds(certificate: AutomatonCertificate | RuleCertificate, within: Surd): Bounds {
  const { rule, layers } = toSolution(certificate);
  const ranges = stateRanges(layers[0]);
  const ofLayers = layers.map((automaton) => bestLimits(automaton, ranges));
  const limits = ofLayers[rule.value];
  const queens = queensNearLimits(layers[rule.value], ranges, within);
  const near = perEnd((side, end) => {
    const { column, row } = queens[side][end];
    const gap = limits[side][end].minus(distanceFromLine(column, row)).abs();
    return { column, row, gap: gap.significant(2, "up") };
  });
  return {
    kind: certificate.kind,
    knowledge: "certified",
    ...judgeLimits(limits),
    ...(!isGreedy(rule) && { implies: { theorem1: false, proposition21: false, knuth: false } }),
    near,
    ...(certificate.kind === "rule" && {
      rule: formatRule(rule),
      layers: ofLayers.map(describeLimits),
    }),
  };
}

/** `bounds`, for a certificate that has been verified. */
export function boundsOf(
  certificate: InvariantCertificate | AutomatonCertificate | RuleCertificate,
  within?: string | number,
): Bounds {
  if (certificate.kind !== "invariant") {
    return solutionBounds(certificate, parseDistance(String(within ?? "1e-9")));
  }
  if (within !== undefined) {
    throw new InputError("only an automaton's constants have columns within any distance of them");
  }
  const { kind, window, start } = certificate;
  const limits = windowLimits(toStateGraph(certificate));
  return { kind, window, start, knowledge: "derived", ...judgeLimits(limits) };
}

/** How far from their lines a certificate allows the queens to stand. */
export function bounds(bytes: Uint8Array, { within, onProgress }: BoundsOptions = {}): Bounds {
  return boundsOf(readVerified(bytes, ["invariant", ...SOLVED_KINDS], onProgress), within);
}
