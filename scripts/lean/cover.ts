// A cover of an automaton's windows, as lean/GreedyQueens/Rule/Cover.lean defines it.
// Lean's kernel checks all of it, so nothing here is trusted.
import { firstColumns, type State } from "../../checker/rule/tree.ts";

export interface Part {
  run: number;
  offset: number;
  length: number;
}

export interface Run {
  states: number[];
  /** Left out for a run that is found in the root. */
  parent?: number;
  parts: Part[];
}

/** Lists the windows that begin at column `far` or later. New ones that are neighbours share a run. */
export function findCover(
  states: State[],
  { width, far, longest }: { width: number; far: number; longest: number },
): { runs: Run[]; root: Part[] } {
  const runs: Run[] = [];
  const places = new Map<string, [run: number, offset: number]>();

  function absorb(line: number[], parent?: number): Part[] {
    const parts: Part[] = [];
    let growing: number[] | undefined;
    for (let i = 0; i + width <= line.length; i++) {
      const window = line.slice(i, i + width);
      let place = places.get(window.join());
      if (place) growing = undefined;
      else {
        if (growing && growing.length < longest) growing.push(window[width - 1]);
        else {
          growing = [...window];
          runs.push({ states: growing, parent, parts: [] });
        }
        place = [runs.length - 1, growing.length - width];
        places.set(window.join(), place);
      }
      const [run, offset] = place;
      const last = parts.at(-1);
      if (last?.run === run && last.offset + last.length + 1 === offset + width) last.length++;
      else parts.push({ run, offset, length: width });
    }
    return parts;
  }

  const { s } = firstColumns(states, far + 1)[far];
  const first = firstColumns(states, s + width).map(({ state }) => state);
  const root = absorb(first.slice(far));
  for (const [j, run] of runs.entries()) {
    const children = run.states.flatMap((state) => states[state][0]);
    run.parts = absorb(children, j);
  }
  return { runs, root };
}
