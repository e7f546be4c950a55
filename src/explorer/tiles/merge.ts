// From a closed tree of views to the graph of tiles, numbered so that it does not depend on r.
import type { OnProgress } from "../../progress.ts";
import { type Budget, mix, Records } from "./records.ts";
import { END, WORD } from "./runs.ts";
import { FIRST_CHILD, LAST_CHILD, LEFT, RUN, type ViewTree } from "./views.ts";

/** Each pass doubles the number of generations that a hash covers. */
const PASSES = 8;

/**
 * Two views end at the same cut if their end states agree, and those of their last children, and
 * so on. For each view this gives 64 bits that stand for its cut, and a third number that is spent.
 */
function cutHashes({ views, runs }: ViewTree, budget: Budget, onProgress?: OnProgress): Int32Array {
  let now = budget.take(3 * views.count);
  let next = budget.take(3 * views.count);
  for (let view = 0; view < views.count; view++) {
    const state = runs.runs.get(views.get(view, RUN), END);
    now[3 * view] = mix(state + 1);
    now[3 * view + 1] = mix(~state ^ 0x5bd1e995);
    now[3 * view + 2] = views.get(view, LAST_CHILD);
  }
  for (let pass = 0; pass < PASSES; pass++) {
    onProgress?.({ stage: "cuts", done: pass, total: PASSES });
    for (let i = 0; i < now.length; i += 3) {
      const far = 3 * now[i + 2];
      const low = mix((now[i] + Math.imul(now[i + 1], 0x9e3779b1) + pass) | 0) ^ now[far];
      const high = (mix(now[i + 1] ^ low) + now[far + 1]) | 0;
      next[i] = mix(low ^ mix(high));
      next[i + 1] = high;
      next[i + 2] = now[far + 2];
    }
    [now, next] = [next, now];
  }
  budget.giveBack(next);
  return now;
}

/** A tile's fields, after its key: the first view found to be that tile, and its four numbers. */
const [VIEW, NUMBERS] = [3, 4];

/** The bytes of the field `tiles`. */
export function mergeViews(tree: ViewTree, budget: Budget, onProgress?: OnProgress): Uint8Array {
  const { views } = tree;
  tree.runs.close();
  views.close();
  const hashes = cutHashes(tree, budget, onProgress);
  const cuts = new Records(budget, 2);
  const tiles = new Records(budget, 3, 5);
  const key = new Int32Array(3);

  /** A tile is fixed by its word and its begin. Tile 0 has a key that is no other's. */
  function tileOf(view: number): number {
    const left = views.get(view, LEFT);
    key[0] = view === 0 ? -1 : tree.runs.runs.get(views.get(view, RUN), WORD);
    key[1] = hashes[3 * left];
    key[2] = hashes[3 * left + 1];
    const known = tiles.count;
    const tile = tiles.numberOf(key);
    if (tile === known) tiles.set(tile, VIEW, view);
    return tile;
  }
  /** Cut 0 is the begin of tile 0 alone. */
  const endOf = (view: number): number => 1 + cuts.numberOf(hashes, 3 * view);

  for (let tile = tileOf(0); tile < tiles.count; tile++) {
    if (tile % 65536 === 0) onProgress?.({ stage: "tiles found", done: tiles.count });
    const view = tiles.get(tile, VIEW);
    const first = views.get(view, FIRST_CHILD);
    const last = views.get(view, LAST_CHILD);
    tiles.set(tile, NUMBERS, view === 0 ? 0 : endOf(views.get(view, LEFT)));
    tiles.set(tile, NUMBERS + 1, endOf(view));
    tiles.set(tile, NUMBERS + 2, tileOf(first));
    tiles.set(tile, NUMBERS + 3, last === first ? 0 : tileOf(last));
  }

  cuts.clear();
  views.clear();
  const bytes = new DataView(budget.take(4 * tiles.count).buffer);
  for (let i = 0; i < 4 * tiles.count; i++) {
    bytes.setUint32(4 * i, tiles.get(i >>> 2, NUMBERS + (i & 3)), true);
  }
  return new Uint8Array(bytes.buffer);
}
