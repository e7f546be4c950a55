// What the tests do on the unmutated code, and so which of them a mutant meets, in what order.
import type { Placed } from "./compile.ts";
import type { Step } from "./runner.ts";
import { trial } from "./trial.ts";

export interface Test {
  step: Step;
  /** Processor time, for the test and for the loading of its file. */
  seconds: number;
  loading: number;
  /** The mutants that it or the loading of its file reaches. No other can change its result. */
  reached: number[];
}

/** Runs each test file on the unmutated code, under the limit of memory. All must pass. */
export async function survey(program: string, files: string[], cover: number): Promise<Test[]> {
  const passed = async (steps: Step[]) => {
    const { outcome, step, message, events } = await trial({ program, cover, steps }, () => 60);
    if (outcome !== "survived") {
      throw new Error(
        `with no mutant, ${step ?? steps[0][0]} does not pass: ${message ?? outcome}`,
      );
    }
    return events.flatMap((event, i) =>
      event.type === "pass" ? { ...event, seconds: event.seconds - events[i - 1].seconds } : [],
    );
  };
  const tests: Test[] = [];
  for (const file of files) {
    const [{ titles = [] }] = await passed([[file]]);
    // Backwards, to show up a test that rests on an earlier one. Mutants meet them in any order.
    const [load, ...rest] = await passed(titles.toReversed().map((title) => [file, title]));
    for (const { step, seconds, reached } of rest) {
      const all = [...new Set([...load.reached, ...reached])];
      tests.push({ step, seconds, loading: load.seconds, reached: all });
    }
  }
  return tests;
}

/**
 * The tests that reach a mutant, with the best chance per second first. A test has a good chance if
 * it has caught mutants nearby, or is one of few that reach one. The order changes only the cost.
 */
export function ordered(
  mutant: Placed,
  mutants: Placed[],
  reachers: Test[][],
  catchers: Map<Placed, Test>,
): Test[] {
  const chances = new Map(reachers[mutant.id].map((test) => [test, 0]));
  const raise = (test: Test | undefined, by: number): void => {
    if (test && chances.has(test)) chances.set(test, (chances.get(test) ?? 0) + by);
  };
  for (const other of mutants.filter(({ file }) => file === mutant.file)) {
    const nearness = 1 / (1 + Math.abs(other.line - mutant.line)) ** 2;
    for (const test of reachers[other.id]) raise(test, nearness / reachers[other.id].length);
    raise(catchers.get(other), other === mutant ? 1000 : nearness);
  }
  const worth = (test: Test): number =>
    (chances.get(test) ?? 0) / (0.02 + test.seconds + test.loading / 4);
  return reachers[mutant.id].toSorted((a, b) => worth(b) - worth(a));
}
