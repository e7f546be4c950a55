import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import {
  findChromium,
  launchChromium,
  NO_BROWSER,
  reach,
  writePage,
} from "../../scripts/browser.ts";
import { testWith } from "./needs-browser.ts";

export { reach };

/** A test that needs Chromium. */
export const test = testWith(findChromium(), NO_BROWSER);

/** Those that start by themselves, in the page's order. */
export const FIGURES =
  "verdict board distance calculation history construction chain game rule".split(" ");

let browser: Browser | undefined;
let folder: string | undefined;
let released: string | undefined;

afterAll(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true, force: true });
});

/**
 * Opens a page from its file, by default the one with the released certificates. The test fails if
 * the page writes to the console, throws, or asks for anything but itself and its own workers. With `held`,
 * no job starts until `holdWork(page, false)`.
 */
export async function open({ url, hash = "", held = false, ...options } = {}) {
  browser ??= await launchChromium();
  folder ??= mkdtempSync(join(tmpdir(), "queens-"));
  if (!url) released ??= writePage(folder);
  const address = url ?? released;
  const context = await browser.newContext(options);
  context.setDefaultTimeout(100_000);
  const page = await context.newPage();
  const faults = [];
  context.on("console", (message) => faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const [asked] = request.url().split("#");
    if (asked !== address && !asked.startsWith("blob:")) faults.push(asked);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.addInitScript(gateWorkers, held);
  await page.goto(address + hash);
  return page;
}

export async function openAt(figure, options) {
  const page = await open(options);
  await reach(page, figure);
  return page;
}

/** With every figure drawn, so that none still moves the others. */
export async function openAll(options) {
  const page = await open(options);
  for (const figure of FIGURES) await reach(page, figure);
  return page;
}

/** Runs in the page. While the gate is shut, jobs wait before their workers, so no test races one. */
function gateWorkers(shut) {
  const { postMessage } = Worker.prototype;
  const waiting = [];
  Worker.prototype.postMessage = function (job) {
    waiting.push(() => postMessage.call(this, job));
    window.holdWork(shut);
  };
  window.holdWork = (hold) => {
    shut = hold;
    if (!shut) for (const send of waiting.splice(0)) send();
  };
}

export function holdWork(page, hold) {
  return page.evaluate((hold) => window.holdWork(hold), hold);
}

/** Drops files, each given by a name and its bytes. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (let i = 0; i < files.length; i += 2) {
        const bytes = Uint8Array.from(atob(files[i + 1]), (c) => c.charCodeAt(0));
        transfer.items.add(new File([bytes], files[i]));
      }
      return transfer;
    },
    files.map((part, i) => (i % 2 === 0 ? part : Buffer.from(part).toString("base64"))),
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await reach(page, "verdict");
}

/** The name and bytes of the file that a figure saves. */
export async function save(page, figure) {
  const download = page.waitForEvent("download");
  await press(page, figure, "Save this certificate");
  const file = await download;
  return [file.suggestedFilename(), new Uint8Array(readFileSync(await file.path()))];
}

/** How many pixels the dense marks of a chart cover, in a picture of twice its size. */
export function painted(page, holder) {
  return page.locator(`${holder} .chart`).evaluate((chart) => {
    const [width, height] = [chart.width, chart.height].map(({ baseVal }) => 2 * baseVal.value);
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.scale(2, 2);
    for (const path of chart.querySelectorAll(".dense")) {
      const shape = new Path2D(path.getAttribute("d"));
      const { fill, stroke } = getComputedStyle(path);
      if (fill !== "none") context.fill(shape);
      if (stroke !== "none") context.stroke(shape);
    }
    const { data } = context.getImageData(0, 0, width, height);
    return data.filter((value, i) => i % 4 === 3 && value > 0).length;
  });
}

/** The text of the one element that a selector finds, with plain spaces. */
export async function text(page, selector) {
  return (await page.locator(selector).innerText())
    .replaceAll("\u2060", "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The cells of a table, row by row. */
export function cells(page, selector) {
  return page
    .locator(`${selector} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

export function press(page, figure, name) {
  return page.locator(`#${figure}-figure`).getByRole("button", { name, exact: true }).click();
}

/** The obligations that the card marks as passed, failed or undecided. */
export function obligations(page, outcome) {
  return page.locator(`.obligations .${outcome} code`).allTextContents();
}

/** Gives the page a file from the disk, and waits for its verdict. */
export async function chooseFile(page, path) {
  await page.setInputFiles("#chooser", path);
  await reach(page, "verdict");
}
