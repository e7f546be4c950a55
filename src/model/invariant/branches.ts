import { brokenBound, members, type Records, type State } from "./state.ts";
import { type Advance, advance, MAX_MU, place, type SymbolSource, UPPER } from "./step.ts";

/** A branch's queen as reports give it: the offset r of a lower one, or "upper". */
export type Choice = number | "upper";

/** One way through a whole step. */
export interface Branch {
  /** The symbols that the branch asks for. */
  read: string;
  queen: Choice;
  /** d_j - j, for a lower queen. */
  discrepancy?: number;
  symbol: number;
  mu: number;
  nu: number;
  next: State;
}

export function withHout({ w, z, R, D, A, hin, queue, tail }: Records, hout: number): State {
  return { w, z, R, D, A, hin, queue, tail, hout };
}

/** d_j - j for the lower queen that a state places at offset r. */
export function discrepancy({ w, D }: Records, r: number): number {
  return w - r - members(D).length;
}

/** Why no proof can contain this successor, in words. */
export function fault({ mu, next }: Pick<Advance, "mu" | "next">): string | undefined {
  return mu > MAX_MU ? `the row search breaks mu <= ${MAX_MU}` : brokenBound(next);
}

/** Every branch of a state. One that fails the output check has -1 for its next Hout. */
export function branches(state: State, source: SymbolSource): Branch[] {
  return place(state, source).flatMap((placement) => {
    const { r, symbol } = placement;
    const choice =
      r === UPPER ? { queen: "upper" as const } : { queen: r, discrepancy: discrepancy(state, r) };
    const hout = source.follow(state.hout, symbol);
    return advance(state, placement, source).map(({ mu, nu, queue, next }) => {
      const read = queue.slice(state.queue.length);
      return { read, ...choice, symbol, mu, nu, next: withHout(next, hout) };
    });
  });
}
