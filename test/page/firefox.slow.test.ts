import { expect } from "vitest";
import { writePage } from "../../scripts/browser.ts";
import { openInFirefox, test } from "../support/firefox.ts";
import { scratch } from "../support/run.ts";

/** Runs in the page: waits for a figure's work to end, and gives its state and its answer. */
async function answerOf(name) {
  const figure = document.getElementById(`${name}-figure`);
  while (["working", undefined].includes(figure.dataset.state)) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return `${figure.dataset.state}: ${figure.textContent.replace(/\s+/g, " ")}`;
}

test("in Firefox the page checks window 12, draws every figure and catches damage", async () => {
  const { run, faults } = await openInFirefox(writePage(scratch()));
  for (const [figure, answer] of Object.entries({
    verdict: "VERIFIED window-12 168,235 bytes.*SHA-256 7e48ca1a67af49f9",
    board: "q\\(9\\) = 5",
    distance: "−0.762211401449",
    calculation: "Column 53 gets a lower queen, in row 32",
    history: "never occurs \\(268\\)",
    construction: "Window 11 breaks",
    chain: "q\\(4971\\) = 3075",
    game: "Your move",
    rule: "VERIFIED wythoff leap 1,2 leap 2,1.*SHA-256 41e7c25697c0deb1",
  })) {
    expect(await run(answerOf, figure)).toMatch(new RegExp(`^done: .*${answer}`));
  }
  await run(() => document.querySelector("#damages button").click());
  expect(await run(answerOf, "verdict")).toMatch(/^done: .*REJECTED window-12, damaged/);
  expect(faults).toEqual([]);
});
