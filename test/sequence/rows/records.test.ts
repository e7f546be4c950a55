import { expect, test } from "vitest";
import { compileMachine } from "../../../src/sequence/rows/records.ts";
import { realRows, realWord } from "../../support/real-board.ts";

const { opening, transitions, pairs } = compileMachine();

test("has the paper's counts", () => {
  expect(opening.columns).toHaveLength(18);
  expect(pairs).toBe(2489);
  expect(transitions).toHaveLength(300);
  expect(transitions.flatMap((bySymbol) => [...bySymbol])).toHaveLength(476);
});

test("fed its own output, writes the queen word", () => {
  const written = opening.columns.map(({ symbol }) => symbol);
  for (let read = 0, record = opening.next; written.length < 50_000; read++) {
    const { columns, next } = transitions[record].get(written[read]);
    written.push(...columns.map(({ symbol }) => symbol));
    record = next;
  }
  expect(written.join("")).toBe(realWord(realRows(30 + written.length)).slice(30));
});
