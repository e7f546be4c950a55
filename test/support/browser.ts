import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, test as base, expect, onTestFinished } from "vitest";
import { findChromium, launchChromium, NO_BROWSER, writePage } from "../../scripts/browser.ts";

export { reach } from "../../scripts/browser.ts";

const skipped = !findChromium() && process.env.QUEENS_REQUIRE_BROWSER !== "1";
// Not console.warn, which vitest drops for a file whose tests are all skipped.
if (skipped) process.stderr.write(`\nSKIPPED the browser tests, which ${NO_BROWSER}\n`);

/** A test that needs Chromium. */
export const test = base.skipIf(skipped);

let browser: Browser | undefined;
let folder: string | undefined;
let released: string | undefined;

afterAll(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true, force: true });
});

/**
 * Opens a page from its file, by default the one with the released certificates. The test fails if
 * the page writes to the console, throws, or asks for anything but itself and its own workers.
 */
export async function open({ url, ...options } = {}) {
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
    if (request.url() !== address && !request.url().startsWith("blob:")) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address);
  return page;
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

export async function typeColumn(page, figure, column) {
  await page.locator(`#${figure}-figure`).getByLabel("Column", { exact: true }).fill(column);
  await page.keyboard.press("Enter");
}

/** The obligations that the card marks as passed, failed or undecided. */
export function obligations(page, outcome) {
  return page.locator(`.obligations .${outcome} code`).allTextContents();
}
