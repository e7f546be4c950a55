// Chromium, for the tests, the benchmark and the picture of the page.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const NO_BROWSER = "found no browser: put chromium on PATH, or its path in QUEENS_CHROMIUM";

/** The program at a path that was given, or else the first on PATH with one of these names. */
export function findProgram(given: string | undefined, names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (given ? [given] : onPath).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return findProgram(process.env.QUEENS_CHROMIUM, NAMES);
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Has the built command write a page into a folder, and returns its file URL. */
export function writePage(folder: string, files: string[] = []): string {
  const command = fileURLToPath(new URL("../dist/queens.js", import.meta.url));
  const path = join(folder, "proof.html");
  execFileSync(process.execPath, [command, "page", ...files, "-o", path], { stdio: "pipe" });
  return pathToFileURL(path).href;
}

/** Scrolls to a figure, which starts it, and waits until its work is done. */
export async function reach(page: Page, figure: string): Promise<void> {
  await page.locator(`#${figure}-figure`).scrollIntoViewIfNeeded();
  await page.waitForSelector(`#${figure}-figure[data-state=done]`, { timeout: 600_000 });
}
