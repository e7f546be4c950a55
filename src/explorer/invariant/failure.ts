import { ConstructionError } from "../../errors.ts";
import { closure } from "../../model/closure.ts";
import { type Branch, branches, fault } from "../../model/invariant/branches.ts";
import type { HistoryGraph } from "../../model/invariant/history.ts";
import {
  type BitSet,
  formatState,
  type State,
  type StateView,
  stateKey,
  viewState,
} from "../../model/invariant/state.ts";

/** A branch, and the state that it ends in. */
export type CounterexampleStep = Pick<Branch, "read" | "queen" | "symbol"> & { state: StateView };

/** Steps from the start state to a state that no proof can contain. */
export interface Counterexample {
  start: StateView;
  steps: CounterexampleStep[];
  /** The bound that the last state breaks, in words. */
  broken: string;
}

export class WindowFailure extends ConstructionError {
  readonly counterexample: Counterexample;

  constructor(failed: string, counterexample: Counterexample) {
    const { steps, broken } = counterexample;
    super(
      `${failed} fails: ${steps.length} steps from the start lead to the state\n` +
        `  ${formatState(steps[steps.length - 1].state)}\n` +
        `in which ${broken} (Condition 15)`,
    );
    this.counterexample = counterexample;
  }
}

/** A state, and the branch that led to it. */
interface Visit {
  state: State;
  from?: [Visit, Branch];
}

/**
 * A shortest counterexample that the offered labels allow, where one is known to exist. Hout has no say in what a
 * step does, so the search holds its vertex still and only spells it out.
 */
export function shortestCounterexample(
  first: State,
  graph: HistoryGraph,
  offered: BitSet[],
): Counterexample {
  const source = graph.answering((vertex) => offered[vertex]);
  const brokenAt = ({ from }: Visit): string | undefined => from && fault(from[1]);
  const { items } = closure<Visit>(
    { state: first },
    (visit) =>
      branches(visit.state, source).map((branch) => {
        return { state: { ...branch.next, hout: first.hout }, from: [visit, branch] };
      }),
    ({ state }) => stateKey(state),
    (visit) => brokenAt(visit) !== undefined,
  );
  const last = items[items.length - 1];
  const broken = brokenAt(last);
  if (!broken) throw new Error("no counterexample leads to the state that Algorithm 2 met");
  const path: Branch[] = [];
  for (let at = last; at.from; at = at.from[0]) path.unshift(at.from[1]);
  let Hout = graph.words[first.hout];
  const steps = path.map(({ read, queen, symbol, next }) => {
    Hout = Hout.slice(1) + symbol;
    return { read, queen, symbol, state: { ...viewState(next, graph.words), Hout } };
  });
  return { start: viewState(first, graph.words), steps, broken };
}
