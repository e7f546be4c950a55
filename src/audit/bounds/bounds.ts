import { toSolution } from "../../certificate/automaton.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { type Read, type ReadKind, readProof } from "../../certificate/verified.ts";
import { stateRanges } from "../../model/automaton/ranges.ts";
import { formatRule, GREEDY, isGreedy, type Rule } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";
import { parseDistance } from "../../numbers/parse.ts";
import type { OnProgress } from "../../progress.ts";
import { summariseTiles, type TileSummary } from "../tile-summary.ts";
import { layerLimits, queensNearLimits } from "./best.ts";
import {
  type Constant,
  describeLimits,
  distanceFromLine,
  type Limits,
  type PerEnd,
  perEnd,
  type Side,
} from "./limits.ts";
import { offsetLimits } from "./offsets.ts";
import { implies, published } from "./published.ts";
import { windowLimits } from "./window.ts";

export interface BoundsOptions {
  /** Automaton and rule: how near to each constant the queens in `near` must come. "1e-9" unless given. */
  within?: string | number;
  onProgress?: OnProgress;
}

/** A queen, and how far it falls short of a constant, rounded up to two digits. */
export interface NearQueen extends Square {
  gap: string;
}

/** The best constants of one value, and what is derived about them. */
export interface LayerBounds extends PerEnd<Constant> {
  /** The one piece that stands exactly at each constant, or null if none does. */
  attained: PerEnd<Square | null>;
  /** The limits inferior (`low`) and superior (`high`), as the column grows. */
  limiting: PerEnd<Constant>;
}

/** The kinds that are about pieces. */
export const BOUNDED = ["invariant", "rule", "tiles"] as const;
type Bounded = (typeof BOUNDED)[number];

/**
 * `upper` bounds q(n) - n phi over the upper queens, and `lower` q(n) - n/phi over the lower ones.
 * Only an automaton and a rule have `attained` and `limiting`.
 */
export interface Bounds extends PerEnd<Constant>, Partial<Omit<LayerBounds, "upper" | "lower">> {
  kind: Bounded | "automaton";
  /** Whether the constants are known to be the best possible, as an automaton's are. */
  best: boolean;
  /** Automaton, rule and tiles: its text. The fields outside `layers` are those of its highest value. */
  rule?: string;
  /** Automaton and rule: each value from 0. */
  layers?: LayerBounds[];
  /** Tiles: that highest value, and the offsets that its constants come from. */
  value?: number;
  offsets?: TileSummary["offsets"];
  window?: number;
  start?: number;
  /** The checker establishes the constants of an automaton and of tiles. A window's are derived from its graphs. */
  knowledge: "certified" | "derived";
  /** These speak of the greedy queens, so no other rule implies them. */
  implies: { theorem1: boolean; proposition21: boolean; knuth: boolean };
  /** Automaton and rule. */
  near?: PerEnd<NearQueen>;
}

/** The constants of some limits, and which published statements follow from them. */
export function judgeLimits(limits: Limits, rule: Rule = GREEDY): Pick<Bounds, Side | "implies"> {
  const [theorem1, proposition21, knuth] = (["theorem1", "proposition21", "knuth"] as const).map(
    (name) => isGreedy(rule) && implies(limits, published[name]),
  );
  return { ...describeLimits(limits), implies: { theorem1, proposition21, knuth } };
}

function solutionBounds(
  { certificate, writtenAs }: Read<"rule">,
  { within = "1e-9" }: BoundsOptions,
): Bounds {
  const distance = parseDistance(String(within));
  const solution = toSolution(certificate);
  const { rule } = solution;
  const ranges = stateRanges(solution.layers[0]);
  const ofLayers = layerLimits(solution, ranges);
  const limits = ofLayers[rule.value].best;
  const queens = queensNearLimits(solution.layers[rule.value], ranges, distance);
  const near = perEnd((side, end) => {
    const { column, row } = queens[side][end];
    const gap = limits[side][end].minus(distanceFromLine(column, row)).abs();
    return { column, row, gap: gap.significant(2, "up") };
  });
  const layers = ofLayers.map(({ best, attained, limiting }) => {
    return { ...describeLimits(best), attained, limiting: describeLimits(limiting) };
  });
  return {
    kind: writtenAs,
    knowledge: "certified",
    best: true,
    ...layers[rule.value],
    ...judgeLimits(limits, rule),
    near,
    rule: formatRule(rule),
    layers,
  };
}

/** `bounds`, for a certificate that has been verified. */
export function boundsOf(read: Read<Bounded>, options: BoundsOptions): Bounds {
  if (read.kind === "rule") return solutionBounds(read, options);
  if (read.kind === "invariant") {
    const { kind, window, start } = read.certificate;
    const limits = windowLimits(toStateGraph(read.certificate));
    return { kind, window, start, knowledge: "derived", best: false, ...judgeLimits(limits) };
  }
  const { rule, value, offsets } = summariseTiles(read);
  const judged = judgeLimits(offsetLimits(offsets), read.certificate.rule as Rule);
  return { kind: "tiles", rule, value, offsets, knowledge: "certified", best: false, ...judged };
}

/** Only an automaton's constants have columns within any distance of them. */
export function readForBounds<K extends ReadKind>(
  bytes: Uint8Array,
  kinds: readonly K[],
  { within, onProgress }: BoundsOptions,
): Read<K> | Read<"rule"> {
  if (within === undefined) return readProof(bytes, kinds, onProgress);
  return readProof(bytes, ["rule"], onProgress, "finding columns within a distance");
}

/** How far from their lines a certificate allows the queens to stand. */
export function bounds(bytes: Uint8Array, options: BoundsOptions = {}): Bounds {
  return boundsOf(readForBounds(bytes, BOUNDED, options), options);
}
