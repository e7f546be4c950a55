// Numbers the states, the words and the runs as they are met, and makes each run once.
import { type Functions, runBytes } from "../../../generated/run.ts";
import type { Rule } from "../../model/board/rule.ts";
import { type Budget, Records } from "../../model/records.ts";
import { treeUpTo } from "../../numbers/zeckendorf.ts";
import { starterOf } from "../../wasm.ts";
import { WORD_BYTES } from "./layout.ts";
import { recentColumns, type Start, stateBytes } from "./start.ts";

/** A run's fields, after the state in which it begins. SECOND is -1 in a short run. */
export const [WORD, END, FIRST, SECOND] = [1, 2, 3, 4];

/** Thrown when a run breaks an obligation, whose name is the message. */
export class FailedRun extends Error {}

const OBLIGATIONS = ["", "band", "rows", "diagonals"];

const startKernel = starterOf<Functions>(runBytes);
/** A run looks at no column this far. */
const COLUMNS = 300;

export class Runs {
  readonly states: Records;
  readonly words: Records;
  readonly runs: Records;
  private readonly memory: Int32Array;
  private readonly kernel: Functions;
  private readonly at: Record<"setting" | "state" | "word" | "first" | "second", number>;
  private readonly key = new Int32Array(2);

  /** State 0 and word 0 are those of the start. */
  constructor(rule: Rule, start: Start, budget: Budget) {
    this.states = new Records(start.state.length, 0, budget);
    this.words = new Records(start.word.length, 0, budget);
    this.runs = new Records(2, 3, budget);
    this.states.numberOf(start.state);
    this.words.numberOf(start.word);

    const { value, game, leaps } = rule;
    const [state, word] = [start.state.byteLength, start.word.byteLength];
    const room = { s: 4 * COLUMNS, p: 4 * COLUMNS, pieces: COLUMNS, held: 16 * COLUMNS };
    const { run, memory, at } = startKernel({
      setting: 256,
      ...room,
      state,
      word,
      first: word,
      second: word,
    });
    [this.kernel, this.memory, this.at] = [run, new Int32Array(memory), at];
    const { s, p } = treeUpTo(COLUMNS);
    this.memory.set(s, at.s / 4);
    this.memory.set(p, at.p / 4);
    const sizes = [value + 1, Number(game === "greedy"), recentColumns(rule), stateBytes(rule)];
    this.memory.set(
      [...sizes, leaps.length, at.s, at.p, at.pieces, at.held, ...leaps.flat()],
      at.setting / 4,
    );
    new Uint8Array(memory)[at.first + WORD_BYTES - 1] = 1;
  }

  /** The number of the run that reads a word from a state. */
  of(state: number, word: number): number {
    const { runs, states, words, memory, key, at } = this;
    key[0] = state;
    key[WORD] = word;
    const known = runs.count;
    const run = runs.numberOf(key);
    if (run < known) return run;

    states.copyKey(state, memory, at.state >> 2);
    words.copyKey(word, memory, at.word >> 2);
    const fault = this.kernel.run(at.setting, at.state, at.word, at.first, at.second);
    if (fault) throw new FailedRun(OBLIGATIONS[fault]);
    const long = memory[((at.word + WORD_BYTES) >> 2) - 1] >>> 24;
    runs.set(run, END, states.numberOf(memory, at.state >> 2));
    runs.set(run, FIRST, words.numberOf(memory, at.first >> 2));
    runs.set(run, SECOND, long ? words.numberOf(memory, at.second >> 2) : -1);
    return run;
  }

  /** Gives back all but the fields of the runs. */
  close(): void {
    this.states.clear();
    this.words.clear();
    this.runs.close();
  }
}
