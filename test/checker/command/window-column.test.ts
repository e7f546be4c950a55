import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { firstColumns } from "../../../checker/rule/tree.ts";
import { root } from "../certificates.ts";
import { leaps23, move, withClaims, wythoff } from "../rule/rules.ts";
import { run } from "./in-process.ts";

const judged = (bytes) => JSON.parse(run(["--json", "-"], { input: [Buffer.from(bytes)] }).stdout);
const columnsIn = (hint) => /columns (\d+)\.\.(\d+);/.exec(hint).slice(1).map(BigInt);

test.each([2100, 3003, 3600, 20_001, 54_321])(
  "the window that fails for a piece moved in column %i is found on the board",
  (n) => {
    const certificate = withClaims(leaps23, move(n, 1));
    const { failure, hint } = judged(encode(certificate));
    const [, window, FAR] = /^the window (\S+) placed at column (\d+)/.exec(failure.message);
    const states = certificate.states.map(([children, [claim]]) => [children, ...claim]);
    const board = firstColumns(states, n + 50).map(({ state }) => state);
    const { length } = window.split(",");
    const x = board.findIndex((_, x) => x >= FAR && board.slice(x, x + length).join() === window);
    expect(hint).toBe(
      `on the board, that window is the columns ${x}..${x + length - 1}; ` +
        "the fault is among them, their children or their grandchildren",
    );
  },
);

test("a column past 2^53 is exact", () => {
  const [from, to] = columnsIn(judged(encode(withClaims(wythoff, move(10n ** 30n, 1)))).hint);
  // 10^30/phi^2 is 381966011250105151795413165634.36...
  const grandparent = 381966011250105151795413165634n;
  expect([from <= grandparent, grandparent <= to, to - from]).toEqual([true, true, 8n]);
});

test("the kind `automaton` has the hint too", () => {
  // It first goes wrong in column 114130558, whose grandparent is 43593994.
  const file = `${root}test/fixtures/automaton-guessed-from-1e8-columns.msgpack`;
  const [from, to] = columnsIn(run([file]).stdout);
  expect([from <= 43593994n, 43593994n <= to]).toEqual([true, true]);
});

test("a patch that stands where it is needs no hint", () => {
  const { failure, hint } = judged(encode(withClaims(wythoff, move(500, 1))));
  expect([failure.message, hint]).toEqual([expect.stringMatching(/^the patch/), undefined]);
});

test.each([
  ["verified", wythoff()],
  ["declined", { ...wythoff(), kind: "the window 1,2,3" }],
])("nor does a file that is %s, whatever its own text says", (expected, certificate) => {
  const { verdict, hint } = judged(encode(certificate));
  expect([verdict, hint]).toEqual([expected, undefined]);
});
