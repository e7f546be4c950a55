// Holding the two commands to the same verdicts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { outcome } from "../checker/certificates.ts";
import { queensCheck, scratch } from "../support/run.ts";
import { queensVerify } from "./package.ts";

export const verdictsIn = ({ stdout }) => stdout.split("\n").filter(Boolean).map(JSON.parse);

/** The part of a verdict in which a command does not speak of itself. */
export function shared({ file, sha256, kind, facts, checkerVersion, ...rest }) {
  return { file, sha256, kind, facts, checkerVersion, outcome: outcome(rest) };
}

/** Each case is [name, bytes, the outcome that is due, if one is known]. All go through one process of each command. */
export function expectAgreement(cases) {
  const cwd = scratch();
  const files = cases.map(([, bytes], i) => {
    writeFileSync(join(cwd, `${i}`), bytes);
    return `${i}`;
  });
  const [checked, verified] = [queensCheck, queensVerify].map((command) =>
    command(["--json", ...files], { cwd }),
  );
  const [theirs, ours] = [checked, verified].map((result) => verdictsIn(result).map(shared));
  expect(verified.stderr).toBe("");
  expect([theirs.length, ours.length]).toEqual([cases.length, cases.length]);

  const table = (outcomeOf) => cases.map(([name], i) => `${name}: ${outcomeOf(i)}`);
  const due = table((i) => cases[i][2] ?? theirs[i].outcome);
  expect(table((i) => theirs[i].outcome)).toEqual(due);
  expect(table((i) => ours[i].outcome)).toEqual(due);
  expect(ours).toEqual(theirs);
  expect(verified.status).toBe(checked.status);
}
