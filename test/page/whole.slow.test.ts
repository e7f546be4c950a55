import { writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { expect } from "vitest";
import { writePage } from "../../scripts/browser.ts";
import { certify } from "../../src/index.ts";
import { cells, drop, openAll, press, reach, test, text } from "../support/browser.ts";
import { scratch, shipped } from "../support/run.ts";

test("it follows the width and the theme, and never scrolls sideways", async () => {
  const page = await openAll();
  await page.locator("summary").evaluateAll((all) => all.map((summary) => summary.click()));
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector("#history-chart .chart .dense")).fill,
    ]);
  await page.setViewportSize({ width: 375, height: 700 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { timeout: 30_000 })
    .toBe(375);
  await page.waitForSelector('#history-chart .chart[width="343"]');
  const light = await look();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await look())[1], { timeout: 30_000 }).not.toBe(light[1]);
  expect((await look())[0]).not.toBe(light[0]);
});

test("the Tab key reaches every control, and each has a name", async () => {
  const page = await openAll();
  const missed = await page.evaluateHandle(() => {
    const controls = "a, button, select, summary, input:not([type=radio]), [role=application]";
    const all = [...document.querySelectorAll(controls)];
    const left = new Set(all.filter((one) => one.checkVisibility() && !one.closest(".status")));
    addEventListener("focusin", ({ target }) => left.delete(target));
    return left;
  });
  for (let i = 0; i < 110; i++) await page.keyboard.press("Tab");
  expect(await missed.evaluate((left) => [...left].map((one) => one.outerHTML))).toEqual([]);
  for (const role of ["button", "combobox", "textbox", "slider", "radio", "application", "img"]) {
    const named = await page.getByRole(role, { name: /\S/ }).count();
    expect([role, named > 0, named]).toEqual([role, true, await page.getByRole(role).count()]);
  }
});

test("axe-core finds no fault, in either theme", async () => {
  // This page has every part: an opening about its own game, and a list of files.
  const page = await openAll({ url: writePage(scratch(), ["tiles", "window-12", "window-13"]) });
  await drop(page, "mine", shipped("wythoff-value-1"), "junk", Buffer.from("junk"));
  await reach(page, "rule");
  await page.getByLabel("Compare with").selectOption("window-13");
  await reach(page, "history");
  await press(page, "verdict", "Cut off a byte");
  await reach(page, "verdict");
  await page.locator("summary").evaluateAll((all) => all.map((summary) => summary.click()));
  await page.evaluate(axe.source);
  const faults = (options) =>
    page.evaluate(async (options) => {
      const { violations } = await window.axe.run({
        resultTypes: ["violations"],
        preload: false,
        ...options,
      });
      return violations.map(({ id, nodes }) => [
        id,
        nodes.length,
        nodes[0].html,
        nodes[0].failureSummary,
      ]);
    }, options);
  expect(await faults({})).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 375, height: 667 });
  expect(await faults({ runOnly: ["color-contrast", "scrollable-region-focusable"] })).toEqual([]);
});

test("a page of given certificates draws its figures from them", async () => {
  const folder = scratch();
  const name = "<!--<script>$&.msgpack";
  writeFileSync(join(folder, name), certify({ window: 16, start: 100 }));
  const page = await openAll({ url: writePage(folder, [join(folder, name), "window-12"]) });
  expect(await page.locator("#sources label").allTextContents()).toEqual([
    name,
    "window-12",
    "automaton",
  ]);
  expect(await text(page, ".card .banner")).toMatch(`VERIFIED ${name}`);
  expect((await cells(page, "#distance-table"))[3][0]).toBe("Window 16");
  expect(await text(page, "#history-vertex code")).toHaveLength(16);
  await page.getByLabel("Compare with").selectOption("window-12");
  await reach(page, "history");
  expect(await text(page, "#history-vertex code")).toHaveLength(12);
  expect(await text(page, "#history-chart .legend")).toMatch(/ \(0\) only in window-12 \([1-9]/);
});

test("a page given only the n-queens constant is whole", async () => {
  const page = await openAll({ url: writePage(scratch(), ["n-queens-constant"]) });
  expect(await text(page, ".card .banner")).toMatch("VERIFIED n-queens-constant");
  expect(await text(page, "#history-chart .legend")).toMatch("(1,824)");
});
