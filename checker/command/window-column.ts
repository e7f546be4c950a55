// Where the window of a failed far patch really stands. No verdict rests on this.
import { decode } from "../decode.ts";
import type { Verdict } from "../index.ts";
import { childWindows, far, firstWindows } from "../rule/patches.ts";
import { firstColumns, type State } from "../rule/tree.ts";

/** For a failure that names a window. It lists no more windows than the check has just done. */
export function hintOnWindow(bytes: Uint8Array, verdict: Verdict): string | undefined {
  if (verdict.verdict === "verified") return undefined;
  const window = /^the window ([\d,]+)/.exec(verdict.failure.message)?.[1];
  if (window === undefined) return undefined;
  const W = (window.split(",").length - 1) / 2;
  // Of a state only the children matter here, and they come first in both kinds.
  const { states } = decode(bytes) as { states: State[] };
  const n = firstColumnOf(window, states, W);
  return (
    `on the board, that window is the columns ${n}..${n + BigInt(2 * W)}; ` +
    "the fault is among them, their children or their grandchildren"
  );
}

/** The first column from FAR on at which a window begins. Breadth first is the order of columns. */
function firstColumnOf(wanted: string, states: State[], W: number): bigint {
  const first = firstWindows(states, W);
  const parents = new Map<string, string | undefined>(first.map((window) => [window, undefined]));
  for (const window of parents.keys()) {
    if (window === wanted) break;
    for (const child of childWindows(states, window)) {
      if (!parents.has(child)) parents.set(child, window);
    }
  }

  const digits: bigint[] = [];
  let window = wanted;
  for (let parent = parents.get(window); parent; parent = parents.get(window)) {
    digits.push(BigInt(childWindows(states, parent).indexOf(window)));
    window = parent;
  }

  const x = far(W) + first.indexOf(window);
  let [n, s] = [BigInt(x), BigInt(firstColumns(states, x + 1)[x].s)];
  for (const t of digits.reverse()) [n, s] = [s + t, s + n + 2n * t];
  return n;
}
