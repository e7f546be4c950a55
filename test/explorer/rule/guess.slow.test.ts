import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toAutomatonCertificate } from "../../../src/certificate/automaton.ts";
import { encode } from "../../../src/certificate/encode.ts";
import { guessAutomaton, Sample } from "../../../src/explorer/rule/guess.ts";
import { rowAt } from "../../../src/index.ts";
import { queensFrom } from "../../../src/model/automaton/lookup.ts";
import { root } from "../../support/run.ts";

test("10^8 columns give the fixture: 1632 states, and wrong in column 114130558", () => {
  const sample = new Sample();
  sample.extendTo(10 ** 8);
  const guess = guessAutomaton(sample.bytes);
  const fixture = readFileSync(`${root}/test/fixtures/automaton-guessed-from-1e8-columns.msgpack`);
  expect(fixture.equals(encode(toAutomatonCertificate(guess)))).toBe(true);
  expect(guess).toHaveLength(1632);
  const wrong = queensFrom(guess, 114130000n, 1000).find(
    ({ column, row }) => row !== rowAt(column),
  );
  expect(wrong.column).toBe(114130558n);
});
