// Getting about the page: links, the Back button, a small screen and the keyboard's focus.
import { expect } from "vitest";
import { square, typeColumn } from "../support/board-figure.ts";
import { FIGURES, holdWork, open, press, reach, test, text } from "../support/browser.ts";
import { box, done, expectInSight, PHONE, toFoot } from "../support/screen.ts";

test("after Back, every control agrees with its figure", async () => {
  const page = await open({ held: true });
  const controls = () =>
    page
      .locator("input:not([type=file], [type=text]), select")
      .evaluateAll((all) => all.map(({ checked, value }) => `${checked} ${value}`));
  const start = async () => {
    for (const filled of [
      "#rays-count",
      "#history-other",
      "#construction-window",
      "#rule-banner",
    ]) {
      await page.locator(filled).evaluate((element) => element.scrollIntoView());
      await page.waitForSelector(`${filled}:not(:empty)`);
    }
  };
  await start();
  const first = await controls();
  await page.getByRole("radio", { name: "window-13" }).check();
  await page.getByRole("slider").press("End");
  await page.getByLabel("Show the values").uncheck();
  for (const select of await page.locator("select").all()) await select.selectOption({ index: 1 });
  await page.goto("about:blank");
  await page.goBack();
  await start();
  expect(await text(page, "#sources label:has(:checked)")).toBe(
    await text(page, ".card .banner bdi"),
  );
  expect(await controls()).toEqual(first);
});

test.each([
  ["a deep link", { width: 1280, height: 800 }],
  ["a link from the contents", PHONE],
])("%s stays where it landed, as the figures have their room", async (link, viewport) => {
  const page = await open({ viewport, held: true, hash: link === "a deep link" ? "#games" : "" });
  if (link !== "a deep link") await page.getByRole("link", { name: "Two games" }).click();
  const heights = () =>
    page
      .locator("figure")
      .evaluateAll((all) => all.map(({ id, offsetHeight }) => [id, offsetHeight]));
  const before = new Map(await heights());
  await holdWork(page, false);
  for (const figure of FIGURES) await done(page, figure);
  expect(Math.abs((await box(page, "#games h2")).top)).toBeLessThan(2);
  // Other fonts take a little more room, for which the page scrolls.
  expect((await heights()).filter(([id, height]) => height > 1.1 * before.get(id))).toEqual([]);
});

test("a link stays where it landed when a figure outgrows its room", async () => {
  const page = await open({ viewport: PHONE, held: true, hash: "#board" });
  await page.locator("#verdict-figure").evaluate(async ({ style }) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    style.minHeight = "0";
  });
  const before = await box(page, "#verdict-figure");
  await holdWork(page, false);
  await done(page, "verdict");
  expect((await box(page, "#verdict-figure")).height).toBeGreaterThan(before.height + 100);
  expect(Math.abs((await box(page, "#board h2")).top)).toBeLessThan(2);
});

test("on a phone, an answer is on screen with the control that asked", async () => {
  const page = await open({ viewport: PHONE, hasTouch: true });
  for (const [figure, control, answer] of [
    ["verdict", "#damages button:first-child", ".card .banner"],
    ["verdict", "#sources label:first-child + label", ".card .banner"],
    ["board", "#board-controls :text('Next')", "#board-queen"],
    ["calculation", "#next-fork", "#calculation-answer"],
    ["chain", "#chain-controls .group:nth-child(3) button:last-child", "#chain-queen"],
    ["game", "#game-new", "#game-says"],
    ["rule", "#rule-controls button", "#rule-banner"],
  ]) {
    await reach(page, figure);
    await toFoot(page, control);
    await page.tap(control);
    await done(page, figure);
    await expectInSight(page, control, answer);
  }
  for (const [figure, target, block, answer] of [
    ["board", square("board", 9, 20), "center", "#board-readout"],
    ["history", "#history-chart .chart", "end", "#history-vertex"],
    ["game", square("game", 0, 0), "start", "#game-says"],
  ]) {
    await reach(page, figure);
    await page
      .locator(target)
      .evaluate((element, block) => element.scrollIntoView({ block }), block);
    await page.click(target);
    await expectInSight(page, answer);
  }
  await typeColumn(page, "chain", "ten");
  await expectInSight(page, "#chain-controls .problem");
});

test("the focus stays in a figure through a stop and a new start", async () => {
  const page = await open({ held: true });
  const focused = () =>
    page.evaluate(async () => {
      // A browser takes the focus from a hidden element when it next draws.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const { activeElement } = document;
      return [activeElement.closest("figure")?.id, activeElement.tagName];
    });
  for (const name of ["Stop", "Start again"]) {
    await page.locator("#verdict-figure").getByRole("button", { name }).press("Enter");
    expect(await focused()).toEqual(["verdict-figure", "BUTTON"]);
  }
  await holdWork(page, false);
  await done(page, "verdict");
  expect(await focused()).toEqual(["verdict-figure", "DIV"]);
  await page.keyboard.press("Tab");
  expect(await text(page, ":focus")).toBe("Save this certificate");

  // This figure is one job after another, and Stop must keep the focus between them.
  await page.locator("#windows-figure").scrollIntoViewIfNeeded();
  await page.locator("#windows-figure .status button").focus();
  await page.waitForSelector("#windows-table td", { state: "attached" });
  await holdWork(page, true);
  expect(await focused()).toEqual(["windows-figure", "BUTTON"]);
  await press(page, "windows", "Stop");
  expect(await focused()).toEqual(["windows-figure", "BUTTON"]);
});
