// Merges the views that no descendant tells apart, by Moore's refinement.
import type { Automaton } from "../../model/automaton/automaton.ts";
import type { OnProgress } from "../../progress.ts";
import { offsetOf, UPPER } from "./letters.ts";
import type { ViewTree } from "./views.ts";

/** The checker takes no more. */
export const MAX_STATES = 50_000;

const SLOT_BITS = 18;

/**
 * Splits the classes so that members agree on a key below 2^32 too. Returns how many there are
 * then, or stops as soon as they are too many.
 */
function split(classes: Int32Array, keys: Int32Array): number {
  // Open addressing, with three entries to a slot: the new class plus 1, the old class and the key.
  const table = new Int32Array(3 << SLOT_BITS);
  let count = 0;
  for (let view = 0; view < classes.length && count <= MAX_STATES; view++) {
    const old = classes[view];
    const key = keys[view];
    let at = 3 * (Math.imul(Math.imul(old, 0x85ebca6b) ^ key, 0x9e3779b1) >>> (32 - SLOT_BITS));
    while (table[at] !== 0 && (table[at + 1] !== old || table[at + 2] !== key)) {
      at = (at + 3) % table.length;
    }
    if (table[at] === 0) table.set([++count, old, key], at);
    classes[view] = table[at] - 1;
  }
  return count;
}

/** The least automaton of each layer, numbered by first column, or none if it has too many states. */
export function mergeViews(tree: ViewTree, onProgress?: OnProgress): Automaton[] | undefined {
  const { children, letter } = tree;
  const classes = new Int32Array(tree.count);
  const keys = new Int32Array(tree.count);
  let count = 1;
  for (let value = 0; value < tree.layers && count <= MAX_STATES; value++) {
    for (let view = 0; view < keys.length; view++) keys[view] = letter(view, value);
    count = split(classes, keys);
  }
  for (let before = 0; before < count && count <= MAX_STATES; ) {
    onProgress?.({ stage: "states", done: count });
    for (let view = 0; view < keys.length; view++) {
      const second = children[2 * view + 1];
      keys[view] = (classes[children[2 * view]] << 16) | (second < 0 ? 0 : classes[second]);
    }
    [before, count] = [count, split(classes, keys)];
  }
  if (count > MAX_STATES) return undefined;

  const firstViews = [0];
  const states = new Map([[classes[0], 0]]);
  const stateOf = (view: number): number => {
    if (!states.has(classes[view])) states.set(classes[view], firstViews.push(view) - 1);
    return states.get(classes[view]) as number;
  };
  const layers = Array.from({ length: tree.layers }, (): Automaton => []);
  for (const view of firstViews) {
    const own = [children[2 * view], children[2 * view + 1]]
      .filter((child) => child >= 0)
      .map(stateOf);
    for (const [value, automaton] of layers.entries()) {
      const claim = letter(view, value);
      automaton.push({ children: own, side: claim & UPPER ? "U" : "L", offset: offsetOf(claim) });
    }
  }
  return layers;
}
