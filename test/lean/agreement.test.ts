import { expect, test } from "vitest";
import { certificatePath } from "../checker/certificates.ts";
import { queensCheck } from "../support/run.ts";
import { expectAgreement } from "./agreement.ts";
import { corpus } from "./corpus.ts";
import { queensVerify } from "./package.ts";

test.each(Object.keys(corpus))("both checkers agree on %s", (group) => {
  expectAgreement(corpus[group]());
});

const rowsIn = ({ stdout }) =>
  [...stdout.matchAll(/^ {2}(\S.*?) {2,}(.*)$/gm)].map(([, label, value]) => [label, value]);

/** The rows in which the commands speak of themselves, or that only queens-check has. */
const OWN = ["judge", "passed", "proved", "on trust"];

test.each(["window-12", "automaton", "maharaja", "wythoff-value-1", "tiles"])(
  "both print the facts of %s alike for a person",
  (name) => {
    const file = certificatePath(name);
    const facts = rowsIn(queensCheck([file])).filter(([label]) => !OWN.includes(label));
    expect(facts.length).toBeGreaterThan(6);
    expect(rowsIn(queensVerify([file]))).toEqual(expect.arrayContaining(facts));
  },
);
