// Both proofs bound an error term that obeys x' = shift - x/phi along the edges of a finite graph.
// This finds the narrowest interval for x at each node, exactly.
//
// With the unknowns 2v for -low(v) and 2v + 1 for high(v), every condition reads
// unknown >= constant + other unknown/phi. Doubles guess which condition is tight for each unknown.
// The guess is then solved in Q(sqrt 5) and mended until no condition is broken.
import { Surd } from "./surd.ts";

/** A value x at `from` gives the value shift - x/phi at `to`. Without `from` it gives `shift`. */
export interface Link {
  from?: number;
  to: number;
  shift: Surd;
}

export interface Range {
  low: Surd;
  high: Surd;
  /** The links, by index, that attain each end: from the opposite end of their own `from`. */
  lowLink: number;
  highLink: number;
}

/** A condition on the unknown `target`. `source` is NONE where the constant stands alone. */
interface Condition {
  target: number;
  source: number;
  constant: Surd;
}

const NONE = -1;

function conditionsOf({ from, to, shift }: Link): Condition[] {
  return [
    { target: 2 * to, source: from === undefined ? NONE : 2 * from + 1, constant: shift.negated() },
    { target: 2 * to + 1, source: from === undefined ? NONE : 2 * from, constant: shift },
  ];
}

/** For each unknown the condition that looks tight, or NONE if no value reaches it. */
function guessTight(unknowns: number, conditions: Condition[], start: number): Int32Array {
  const constants = Float64Array.from(conditions, ({ constant }) => constant.toNumber());
  const sources = Int32Array.from(conditions, ({ source }) => source);
  const targets = Int32Array.from(conditions, ({ target }) => target);
  const values = new Float64Array(unknowns).fill(start);
  const tight = new Int32Array(unknowns).fill(NONE);
  const shrink = (Math.sqrt(5) - 1) / 2;
  for (let moved = true; moved; ) {
    moved = false;
    for (let i = 0; i < constants.length; i++) {
      const value = constants[i] + (sources[i] === NONE ? 0 : values[sources[i]] * shrink);
      if (value > values[targets[i]] + 1e-14) {
        values[targets[i]] = value;
        tight[targets[i]] = i;
        moved = true;
      }
    }
  }
  return tight;
}

function bound({ source, constant }: Condition, values: Surd[]): Surd {
  return source === NONE ? constant : values[source].overPhi().plus(constant);
}

/** The unknown at the head of a cycle of tight conditions: x = sum + x/phi^length. */
function solveCycle(cycle: Condition[]): Surd {
  const sum = cycle.reduceRight((x, { constant }) => x.overPhi().plus(constant), Surd.ZERO);
  const shrink = cycle.reduce((x) => x.overPhi(), Surd.ONE);
  return sum.over(Surd.ONE.minus(shrink));
}

/** The values at which every chosen condition is an equation. */
function solveTight(tight: Int32Array, conditions: Condition[]): Surd[] {
  const values = new Array<Surd>(tight.length);
  const visited = new Uint8Array(tight.length);
  for (let first = 0; first < tight.length; first++) {
    if (tight[first] === NONE) continue;
    const path: Condition[] = [];
    let at = first;
    for (; at !== NONE && !visited[at]; at = conditions[tight[at]].source) {
      visited[at] = 1;
      path.push(conditions[tight[at]]);
    }
    if (at !== NONE && !values[at]) {
      values[at] = solveCycle(path.slice(path.findIndex(({ target }) => target === at)));
    }
    for (const condition of path.reverse()) values[condition.target] = bound(condition, values);
  }
  return values;
}

/** The narrowest ranges that every link respects. A node that no value reaches has none. */
export function solveRanges(nodes: number, links: Link[]): (Range | undefined)[] {
  return solve(nodes, links.flatMap(conditionsOf), -Infinity);
}

/**
 * The ranges that values tend to along ever longer paths, whatever they began as. Each link has a
 * `from`, to which a link leads in turn. A node to which none leads has no range.
 */
export function solveEndlessRanges(nodes: number, links: Link[]): (Range | undefined)[] {
  // As 1/(1 - 1/phi) < 3, this start lies below every solution.
  const most = links.reduce((size, { shift }) => Math.max(size, Math.abs(shift.toNumber())), 1);
  return solve(nodes, links.flatMap(conditionsOf), -3 * most);
}

function solve(nodes: number, conditions: Condition[], start: number): (Range | undefined)[] {
  const tight = guessTight(2 * nodes, conditions, start);
  for (;;) {
    const values = solveTight(tight, conditions);
    const best = values.slice();
    let confirmed = true;
    for (const [index, condition] of conditions.entries()) {
      if (condition.source !== NONE && !values[condition.source]) continue;
      const value = bound(condition, values);
      if (value.compare(best[condition.target]) <= 0) continue;
      best[condition.target] = value;
      tight[condition.target] = index;
      confirmed = false;
    }
    if (!confirmed) continue;
    return Array.from({ length: nodes }, (_, node) => {
      if (tight[2 * node] === NONE) return undefined;
      const [lowLink, highLink] = [tight[2 * node] >> 1, tight[2 * node + 1] >> 1];
      return { low: values[2 * node].negated(), high: values[2 * node + 1], lowLink, highLink };
    });
  }
}
