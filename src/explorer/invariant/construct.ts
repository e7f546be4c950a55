import type { InvariantCertificate } from "../../certificate/formats.ts";
import { toCertificate } from "../../certificate/invariant.ts";
import { closure } from "../../model/closure.ts";
import type { HistoryGraph } from "../../model/invariant/history.ts";
import { layOutStart } from "../../model/invariant/start.ts";
import type { OnProgress } from "../../progress.ts";
import { closeHistory } from "./close.ts";

/** Algorithms 2 and 3, or only 3 in a `fixed` graph. Throws a WindowFailure if the window is too short. */
export function construct(
  window: number,
  startColumn?: number,
  onProgress?: OnProgress,
  fixed?: HistoryGraph,
): InvariantCertificate {
  const start = layOutStart(window, startColumn);
  const { history, states, ends } = closeHistory(start, onProgress, fixed);
  onProgress?.({ stage: "state graph", done: states.length });
  // Each state's last run in Algorithm 2 was offered the final labels, so Algorithm 3 need repeat
  // no step: the states are only numbered again, breadth first.
  const { items, tree } = closure(0, (state) => ends[state]);
  return toCertificate({
    start: start.position.n,
    history,
    states: items.map((state) => states[state]),
    successors: tree.map(({ children }) => [...new Set(children)].sort((a, b) => a - b)),
  });
}
