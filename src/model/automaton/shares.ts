// Whether the share of the columns that hold something has a limit, decided exactly.
//
// Far down, the descendants of a column have the share of some phase of a closed class, or a mixture
// of those. They are a stretch that stays a fixed fraction of all columns before it. So the limit
// exists if, and only if, every phase of every closed class has the same share.
import { Surd } from "../../numbers/surd.ts";
import { type ClosedClass, closedClasses } from "./classes.ts";

/** A column of some state stands for `length` places, and `count` of them hold the thing. */
export interface Weight {
  count: bigint;
  length: bigint;
}

/** Why no frequency is given. */
export interface NoFrequency {
  /**
   * "no limit" is proved. "undecided": the exact comparison is too large. "unsettled": the limit
   * exists, but its digits come too slowly.
   */
  why: "no limit" | "undecided" | "unsettled";
  /** The least and the greatest share that ever longer stretches of columns tend to. */
  shares?: { least: string; greatest: string };
}

/** How many states may be left for dense elimination. The queens' 1632 would leave 70. */
const MAX_CORE = 150;

/** Sums of multiples of unknowns: a state's by its index, and those of the weights by a name. */
type Row = Map<number | string, Surd>;

/** (pivot's entry * row - row's entry * pivot) / divisor, which has no entry for the state. */
function eliminate(row: Row, pivot: Row, state: number, divisor: Surd): void {
  const [own, theirs] = [row, pivot].map((it) => it.get(state) ?? Surd.ZERO);
  const plain = theirs === Surd.ONE && divisor === Surd.ONE;
  for (const key of new Set([...pivot.keys(), ...(plain ? [] : row.keys())])) {
    const [a, b] = [row, pivot].map((it) => it.get(key) ?? Surd.ZERO);
    const entry = a.times(theirs).minus(b.times(own));
    row.set(key, plain ? entry : entry.over(divisor));
  }
  row.delete(state);
}

/** Removes states whose own entry is still the untouched 1, the cheapest first. That needs no division. */
function thinOut(rows: Map<number, Row>): void {
  const users = new Map([...rows.keys()].map((state) => [state, new Set<number>()]));
  const note = (state: number, row: Row): void => {
    for (const key of row.keys()) users.get(key as number)?.add(state);
  };
  for (const [state, row] of rows) note(state, row);
  for (let cost = 4; cost < 4 * MAX_CORE ** 2; cost *= 1.5) {
    for (const [state, pivot] of rows) {
      const others = users.get(state) as Set<number>;
      if (pivot.get(state) !== Surd.ONE || others.size * pivot.size > cost) continue;
      rows.delete(state);
      for (const key of pivot.keys()) users.get(key as number)?.delete(state);
      for (const other of others) {
        eliminate(rows.get(other) as Row, pivot, state, Surd.ONE);
        note(other, pivot);
      }
    }
  }
}

/**
 * The share of each phase, unless the class is too large. A state's row is itself less its children
 * over phi, and its weight. Only the states' own frequencies sum the rows so that all states cancel.
 * Bareiss's elimination finds that sum, and leaves the weights' totals in it.
 */
export function phaseShares(
  { states, tree, phases }: ClosedClass,
  weightOf: (state: number) => Weight,
): Surd[] | undefined {
  const rows = new Map<number, Row>();
  for (const [phase, members] of phases.entries()) {
    for (const member of members) {
      const { count, length } = weightOf(states[member]);
      const row: Row = new Map([[member, Surd.ONE]]);
      for (const child of tree[member].children) {
        row.set(child, (row.get(child) ?? Surd.ZERO).minus(Surd.ONE.overPhi()));
      }
      row.set(`count ${phase}`, Surd.of(count)).set(`length ${phase}`, Surd.of(length));
      rows.set(member, row);
    }
  }
  thinOut(rows);
  if (rows.size > MAX_CORE) return undefined;
  let divisor = Surd.ONE;
  for (const [state, pivot] of [...rows].slice(0, -1)) {
    rows.delete(state);
    for (const row of rows.values()) eliminate(row, pivot, state, divisor);
    divisor = pivot.get(state) as Surd;
  }
  const [sum] = rows.values();
  return phases.map((_, i) => (sum.get(`count ${i}`) as Surd).over(sum.get(`length ${i}`) as Surd));
}

/** The classes, once states that no descendant's weight tells apart are one. They keep their shares. */
function merged(classes: ClosedClass[], weightOf: (state: number) => Weight): ClosedClass[] {
  const all = classes.flatMap(({ states, tree }) =>
    states.map((state, i) => ({ state, children: tree[i].children.map((to) => states[to]) })),
  );
  const groups = new Map<number, number>();
  const regroup = (keys: string[]): number => {
    const numbers = new Map<string, number>();
    for (const [i, key] of keys.entries()) {
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      groups.set(all[i].state, numbers.get(key) as number);
    }
    return numbers.size;
  };
  const groupOf = (state: number): number => groups.get(state) as number;
  let count = regroup(all.map(({ state }) => Object.values(weightOf(state)).join()));
  for (let before = 0; before < count; ) {
    const keys = all.map(({ state, children }) => [state, ...children].map(groupOf).join());
    [before, count] = [count, regroup(keys)];
  }
  const tree = new Array<{ state: number; children: number[] }>(count);
  for (const { state, children } of all) {
    tree[groupOf(state)] = { state, children: children.map(groupOf) };
  }
  return closedClasses(tree).map((found) => {
    return { ...found, states: found.states.map((group) => tree[group].state) };
  });
}

/** With one class of one phase, every share has a limit. */
export function isUniform(classes: ClosedClass[]): boolean {
  return classes.length === 1 && classes[0].phases.length === 1;
}

/** Why the share has no known limit, or nothing if it has one. Any one class then gives it. */
export function whyNoLimit(
  classes: ClosedClass[],
  weightOf: (state: number) => Weight,
): NoFrequency | undefined {
  const fewest = isUniform(classes) ? classes : merged(classes, weightOf);
  if (isUniform(fewest)) return undefined;
  const shares: Surd[] = [];
  for (const one of fewest) {
    const found = phaseShares(one, weightOf);
    if (!found) return { why: "undecided" };
    shares.push(...found);
  }
  shares.sort((a, b) => a.compare(b));
  const [least, greatest] = [shares[0], shares[shares.length - 1]];
  if (least.compare(greatest) === 0) return undefined;
  // Nine digits, or as many more as tell them apart.
  for (let digits = 9; ; digits *= 2) {
    const [low, high] = [least, greatest].map((share) => share.significant(digits, "nearest"));
    if (low !== high) return { why: "no limit", shares: { least: low, greatest: high } };
  }
}

/** As a clause. */
export function describeNoFrequency({ why, shares }: NoFrequency): string {
  if (why === "undecided") return "the automaton is too large to decide whether the limit exists";
  if (why === "unsettled") return "the limit exists, but its digits settle too slowly";
  const [one, other] = [shares?.least ?? "0", shares?.greatest ?? "a positive number"];
  return `the share swings for ever, tending to ${one} in some long stretches of columns and to ${other} in others`;
}
