import { childOf, nodeAt } from "../../numbers/zeckendorf.ts";

/** The first column from which the states are those of a run, if there is one. */
export function firstColumnOfRun(children: number[][], run: number[]): bigint | undefined {
  const below = (states: number[]): number[] => states.flatMap((state) => children[state]);
  let opening = [0];
  while (opening.length < run.length) opening = below(opening);
  // A run's children hold the runs that begin at its first state's children. Breadth first is the
  // order of the columns.
  const firsts = new Map([[opening.slice(0, run.length).join(), nodeAt(0n)]]);
  const wanted = run.join();
  for (const [key, node] of firsts) {
    if (key === wanted) return node.n;
    const states = key.split(",").map(Number);
    const level = below(states);
    for (const digit of children[states[0]].keys()) {
      const next = level.slice(digit, digit + run.length).join();
      if (!firsts.has(next)) firsts.set(next, childOf(node, digit));
    }
  }
  return undefined;
}
