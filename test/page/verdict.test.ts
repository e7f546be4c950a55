import { expect } from "vitest";
import { check } from "../../checker/index.ts";
import { obligations, open, reach, test, text } from "../support/browser.ts";
import { shipped } from "../support/run.ts";

test("the page checks window 12 as it opens", async () => {
  const page = await open();
  await reach(page, "verdict");
  expect(await text(page, ".card .banner")).toBe("VERIFIED window-12 168,235 bytes");
  expect(await text(page, ".card .sum")).toBe(
    "SHA-256 7e48ca1a67af49f95a4fce7ac9d3d595196451f13f948b3b1717f8f3e469059a",
  );
  expect(await page.locator("h1").allTextContents()).toEqual(["Greedy queens"]);
  const verdict = check(shipped("window-12"));
  expect(await obligations(page, "passed")).toEqual(verdict.obligations);
  expect(await text(page, ".card .statement")).toContain(
    "|q(n) − n/φ| < 4 + 5/φ for every lower queen",
  );
  expect(await page.locator(".card .trusted").count()).toBe(verdict.trusted.length);
});
