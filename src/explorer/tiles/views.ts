// Grows the tree of views. A view is the last r runs of the path, of which a hash of 64 bits is kept.
// The guess is that a view has the same children wherever it occurs; only the checker can tell.
import type { Rule } from "../../model/board/rule.ts";
import { type Budget, mix, Records } from "../../model/records.ts";
import type { OnProgress } from "../../progress.ts";
import type { Search } from "../search.ts";
import { END, FIRST, Runs, SECOND } from "./runs.ts";
import type { Start } from "./start.ts";

/**
 * A view's fields, after its hash: its last run, the view to its left where it was first met, and
 * its children. A short view's last child is its first.
 */
export const [RUN, LEFT, FIRST_CHILD, LAST_CHILD] = [2, 3, 4, 5];

/** Progress is reported after each so many views. */
const STRIDE = 16384;

export class ViewTree {
  readonly runs: Runs;
  /** View 0 is that of block 2. */
  readonly views: Records;
  /** How many views were first met at each depth of the tree, as far as that is known. */
  readonly levels: number[] = [1];
  private readonly shift: number;
  private readonly hash = new Int32Array(2);

  constructor(rule: Rule, start: Start, r: number, budget: Budget) {
    this.runs = new Runs(rule, start, budget);
    this.views = new Records(2, 4, budget);
    this.shift = Math.ceil(64 / r);
    this.viewOf(0, 0, this.runs.of(0, 0), 0);
  }

  /** Gives every view its children, but stops early once the runs have over `mostWords` words. */
  *grow(mostWords: number, onProgress?: OnProgress): Search<void> {
    const { views } = this;
    const { runs, words } = this.runs;
    for (let view = 0, nextLevel = 1; view < views.count && words.count <= mostWords; view++) {
      if (view % STRIDE === STRIDE - 1) {
        onProgress?.({ stage: "views", done: views.count });
        yield;
      }
      if (view === nextLevel) {
        this.levels.push(views.count - view);
        nextLevel = views.count;
      }
      const run = views.get(view, RUN);
      const before = view === 0 ? 0 : views.get(views.get(view, LEFT), LAST_CHILD);
      const first = this.after(before, runs.get(run, FIRST));
      const second = runs.get(run, SECOND);
      views.set(view, FIRST_CHILD, first);
      views.set(view, LAST_CHILD, second < 0 ? first : this.after(first, second));
    }
  }

  /** The view that follows one, when the next block has this word. */
  private after(left: number, word: number): number {
    const { views, runs } = this;
    const run = runs.of(runs.runs.get(views.get(left, RUN), END), word);
    return this.viewOf(views.get(left, 0), views.get(left, 1), run, left);
  }

  /** Shifts a run into the two halves of a hash, and so shifts out the oldest. */
  private viewOf(low: number, high: number, run: number, left: number): number {
    const { views, hash, shift } = this;
    hash[0] = (low << shift) ^ mix(run + 1);
    hash[1] = ((high << shift) | (low >>> (32 - shift))) ^ mix(~run ^ 0x5bd1e995);
    const known = views.count;
    const view = views.numberOf(hash);
    if (view === known) {
      views.set(view, RUN, run);
      views.set(view, LEFT, left);
    }
    return view;
  }
}
