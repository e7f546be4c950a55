// The offline page in headless Chromium.
import { statSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { findChromium, launchChromium, NO_BROWSER, reach, writePage } from "../browser.ts";
import { type Figure, median, scratch, timeCommand } from "./measure.ts";

const RUNS = 5;

/** Milliseconds from the start of navigation until the controls answer, and until the verdict. */
async function timeOpening(browser: Browser, url: string): Promise<[number, number]> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".card.verified")) performance.mark("verdict");
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await page.waitForSelector(".card.verified");
  const times = await page.evaluate((): [number, number] => [
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).loadEventEnd,
    performance.getEntriesByName("verdict")[0].startTime,
  ]);
  await page.close();
  return times;
}

/** The heaviest thing that each figure offers. */
function heavyUses(page: Page): [string, () => Promise<unknown>][] {
  const type = async (figure: string, column: string): Promise<void> => {
    await page.fill(`#${figure}-controls input`, column);
    await page.keyboard.press("Enter");
  };
  return [
    ["verdict", () => page.getByRole("radio", { name: "window-40" }).check()],
    ["board", () => type("board", "10^1000")],
    ["rays", () => page.getByRole("slider").press("End")],
    ["distance", () => page.selectOption("#distance-count", "1000000")],
    ["calculation", () => type("calculation", "10^6")],
    ["history", () => page.selectOption("#history-other", "window-40")],
    ["construction", () => page.selectOption("#construction-window", "40")],
    ["chain", () => type("chain", "10^300")],
    ["game", () => page.selectOption("#game-choice", "wythoff")],
  ];
}

/** The longest that the main thread is held, from opening on. Chromium reports from 50 ms up. */
async function longestTask(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) performance.mark("held", { detail: duration });
    }).observe({ type: "longtask" });
  });
  await page.goto(url);
  for (const [figure, use] of heavyUses(page)) {
    await reach(page, figure);
    await use();
    await reach(page, figure);
  }
  const held = await page.evaluate(() =>
    performance.getEntriesByName("held").map((mark) => (mark as PerformanceMark).detail as number),
  );
  await page.close();
  return Math.max(50, ...held);
}

export async function* figures(): AsyncGenerator<Figure> {
  yield timeCommand("queens page -o -", RUNS);
  let browser: Browser | undefined;
  try {
    const url = writePage(scratch("."));
    const mebibytes = statSync(new URL(url)).size / 2 ** 20;
    yield { job: "size of the page", measured: `${mebibytes.toFixed(2)} MiB` };
    if (!findChromium()) {
      yield { job: "the page in a browser", measured: NO_BROWSER };
      return;
    }
    browser = await launchChromium();
    const openings: [number, number][] = [];
    for (let run = 0; run < RUNS; run++) openings.push(await timeOpening(browser, url));
    for (const [i, until] of ["the controls answer", "the verdict on window 12"].entries()) {
      const seconds = median(openings.map((times) => times[i])) / 1000;
      yield { job: `opening, until ${until}`, measured: `${seconds.toFixed(2)} s` };
    }
    const tasks: number[] = [];
    for (let run = 0; run < 3; run++) tasks.push(await longestTask(browser, url));
    yield {
      job: "longest task on the main thread, with every figure at its heaviest",
      measured: `${median(tasks).toFixed(0)} ms`,
    };
  } finally {
    await browser?.close();
  }
}
