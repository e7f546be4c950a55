// Numbers the states, the words and the runs as they are met, and makes each run once.
import { type Functions, runBytes } from "../../../generated/run.ts";
import type { Rule } from "../../model/board/rule.ts";
import { type Budget, Records } from "../../model/records.ts";
import { treeUpTo } from "../../numbers/zeckendorf.ts";
import { instantiate } from "../../wasm.ts";
import { WORD_BYTES } from "./layout.ts";
import { recentColumns, type Start, stateBytes } from "./start.ts";

/** A run's fields, after the state in which it begins. SECOND is -1 in a short run. */
export const [WORD, END, FIRST, SECOND] = [1, 2, 3, 4];

/** Thrown when a run breaks an obligation, whose name is the message. */
export class FailedRun extends Error {}

const OBLIGATIONS = ["", "band", "rows", "diagonals"];

/** Where things are in the kernel's memory, in units of four bytes. */
const AT = { setting: 16, s: 512, p: 1024, pieces: 1536, held: 2048 };
const [STATE_AT, WORD_AT, FIRST_AT, SECOND_AT] = [2560, 3072, 3584, 4096];
/** A run looks at no column this far. */
const COLUMNS = 300;

export class Runs {
  readonly states: Records;
  readonly words: Records;
  readonly runs: Records;
  private readonly memory: Int32Array;
  private readonly kernel: Functions;
  private readonly key = new Int32Array(2);

  /** State 0 and word 0 are those of the start. */
  constructor(rule: Rule, start: Start, budget: Budget) {
    this.states = new Records(start.state.length, 0, budget);
    this.words = new Records(start.word.length, 0, budget);
    this.runs = new Records(2, 3, budget);
    this.states.numberOf(start.state);
    this.words.numberOf(start.word);

    const { run, memory } = instantiate<Functions>(runBytes, 2 ** 16);
    this.kernel = run;
    this.memory = new Int32Array(memory);
    const { s, p } = treeUpTo(COLUMNS);
    this.memory.set(s, AT.s);
    this.memory.set(p, AT.p);
    const { value, game, leaps } = rule;
    const sizes = [value + 1, Number(game === "greedy"), recentColumns(rule), stateBytes(rule)];
    const addresses = [AT.s, AT.p, AT.pieces, AT.held].map((at) => 4 * at);
    this.memory.set([...sizes, leaps.length, ...addresses, ...leaps.flat()], AT.setting);
    new Uint8Array(memory)[4 * FIRST_AT + WORD_BYTES - 1] = 1;
  }

  /** The number of the run that reads a word from a state. */
  of(state: number, word: number): number {
    const { runs, states, words, memory, key } = this;
    key[0] = state;
    key[WORD] = word;
    const known = runs.count;
    const run = runs.numberOf(key);
    if (run < known) return run;

    states.copyKey(state, memory, STATE_AT);
    words.copyKey(word, memory, WORD_AT);
    const fault = this.kernel.run(
      4 * AT.setting,
      4 * STATE_AT,
      4 * WORD_AT,
      4 * FIRST_AT,
      4 * SECOND_AT,
    );
    if (fault) throw new FailedRun(OBLIGATIONS[fault]);
    const long = memory[WORD_AT + WORD_BYTES / 4 - 1] >>> 24;
    runs.set(run, END, states.numberOf(memory, STATE_AT));
    runs.set(run, FIRST, words.numberOf(memory, FIRST_AT));
    runs.set(run, SECOND, long ? words.numberOf(memory, SECOND_AT) : -1);
    return run;
  }

  /** Gives back all but the fields of the runs. */
  close(): void {
    this.states.clear();
    this.words.clear();
    this.runs.close();
  }
}
