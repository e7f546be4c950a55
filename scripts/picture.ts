// Writes docs/page.png, the README's picture, from the built page.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, reach, writePage } from "./browser.ts";

const MARGIN = 20;

const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "queens-"));
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1200 } });
  await page.goto(writePage(folder));
  await reach(page, "verdict");
  await reach(page, "board");
  await reach(page, "rays");
  const clip = await page.locator("#board-figure .pair").evaluate((element, margin) => {
    const { x, width, bottom } = element.getBoundingClientRect();
    const { top } = (document.getElementById("board-queen") as Element).getBoundingClientRect();
    return {
      x: x - margin,
      y: top - margin,
      width: width + 2 * margin,
      height: bottom - top + margin,
    };
  }, MARGIN);
  await page.screenshot({ path: "docs/page.png", clip });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
