import { expect, test } from "vitest";
import { toAutomatonCertificate } from "../../../src/certificate/automaton.ts";
import { encode } from "../../../src/certificate/encode.ts";
import { guessAutomaton, Sample } from "../../../src/explorer/rule/guess.ts";
import { check } from "../../../src/index.ts";
import { queensFrom } from "../../../src/model/automaton/lookup.ts";
import { shippedAutomaton } from "../../../src/model/automaton/shipped.ts";
import { realRows } from "../../support/real-board.ts";
import { shipped } from "../../support/run.ts";

test("a guess from few columns begins rightly and is rejected for its queens, not its form", () => {
  const sample = new Sample();
  sample.extendTo(1024);
  expect(guessAutomaton(sample.bytes)).toBeUndefined();
  sample.extendTo(2 ** 16);
  const guess = guessAutomaton(sample.bytes);
  expect(guess.slice(0, 5)).toEqual(shippedAutomaton.slice(0, 5));
  expect(queensFrom(guess, 0n, 1000).map(({ row }) => Number(row))).toEqual([...realRows(1000)]);
  const verdict = check(encode(toAutomatonCertificate(guess)));
  expect(verdict).toMatchObject({
    verdict: "rejected",
    obligations: ["encoding", "schema", "shape", "start"],
  });
});

test("the ranges are solved to the released bytes", () => {
  expect(
    Buffer.from(encode(toAutomatonCertificate(shippedAutomaton))).equals(shipped("automaton")),
  ).toBe(true);
});
