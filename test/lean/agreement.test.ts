// Each group of the corpus goes through one process of each command.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { queensCheck, scratch } from "../support/run.ts";
import { corpus } from "./corpus.ts";
import { queensVerify } from "./package.ts";

/** For each file, an outcome such as "rejected rows", and the rows printed below its verdict. */
function verdictsIn(stdout) {
  return stdout.split(/^(?=\S)/m).map((text) => {
    const rows = Object.fromEntries(
      [...text.matchAll(/^ {2}(\S.*?) {2,}(.*)$/gm)].map(([, label, value]) => [label, value]),
    );
    const obligation = (rows.failed ?? rows.reason)?.split(":")[0];
    return { outcome: [text.split(" ")[0].toLowerCase(), obligation ?? []].flat().join(" "), rows };
  });
}

/** The rows in which the commands speak of themselves, or that only queens-check has. */
const OWN = ["sha256", "judge", "passed", "proved", "on trust"];

test.each(Object.keys(corpus))("both checkers agree on %s", (group) => {
  const cwd = scratch();
  const cases = corpus[group]();
  const files = cases.map(([, bytes], i) => {
    writeFileSync(join(cwd, `${i}`), bytes);
    return `${i}`;
  });
  const [checked, verified] = [queensCheck(files, { cwd }), queensVerify(files, { cwd })];
  const [theirs, ours] = [verdictsIn(checked.stdout), verdictsIn(verified.stdout)];
  expect(verified.stderr).toBe("");
  expect([theirs.length, ours.length]).toEqual([cases.length, cases.length]);

  const table = (outcome) => cases.map(([name], i) => `${name}: ${outcome(i)}`);
  const due = table((i) => cases[i][2] ?? theirs[i].outcome);
  expect(table((i) => theirs[i].outcome)).toEqual(due);
  expect(table((i) => ours[i].outcome)).toEqual(due);
  expect(verified.status).toBe(checked.status);

  for (const [i, { outcome, rows }] of theirs.entries()) {
    if (outcome !== "verified") continue;
    const facts = Object.entries(rows).filter(([label]) => !OWN.includes(label));
    expect(ours[i].rows, cases[i][0]).toMatchObject(Object.fromEntries(facts));
  }
});
