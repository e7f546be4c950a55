import { expect } from "vitest";
import { check } from "../../checker/index.ts";
import { writePage } from "../../scripts/browser.ts";
import {
  cells,
  drop,
  holdWork,
  obligations,
  openAt,
  painted,
  press,
  reach,
  save,
  test,
  text,
} from "../support/browser.ts";
import { changed } from "../support/certificates.ts";
import { scratch, shipped } from "../support/run.ts";

const banner = (page) => text(page, "#rule-banner");

async function typeRule(page, rule) {
  await page.getByRole("textbox", { name: "Rule" }).fill(rule);
  await page.keyboard.press("Enter");
}

/** Each layer's constants, to three places. */
async function constants(page) {
  const rows = await cells(page, "#rule-account > .scroller");
  return rows.map((row) =>
    row
      .slice(1)
      .map((cell) => cell.slice(0, -9))
      .join(" "),
  );
}

const VALUE_1 = ["0.000 0.618 −0.381 0.000", "−4.559 1.965 −1.214 2.817"];

test("a rule is picked or typed, certified, drawn and saved", async () => {
  const page = await openAt("rule");
  expect(await banner(page)).toBe("VERIFIED wythoff leap 1,2 leap 2,1");
  expect(await constants(page)).toEqual(["−3.195 3.920 −2.423 1.975"]);
  for (const chart of ["rays", "upper", "lower"]) {
    expect(await painted(page, `#rule-${chart}`)).toBeGreaterThan(1000);
  }
  expect(await save(page, "rule")).toEqual([
    "wythoff-leap-1-2-leap-2-1.msgpack",
    shipped("maharaja"),
  ]);

  await page.getByLabel("Pick").selectOption("Wythoff, values 0 and 1");
  await reach(page, "rule");
  expect(await constants(page)).toEqual(VALUE_1);
  expect(await text(page, "#rule-rays .legend")).toMatch("earlier layers");

  await typeRule(page, " FIRST 1  Wythoff");
  await reach(page, "rule");
  expect(await banner(page)).toBe("VERIFIED wythoff first 1");
  expect(await page.locator("#rule-choice :checked").textContent()).toBe("A rule of your own");

  await typeRule(page, "wythoff <img src=x>");
  expect(await text(page, "#rule-controls .problem")).toMatch(/^"<" is neither/);
  expect(await page.locator("img").count()).toBe(0);
  expect(await banner(page)).toBe("VERIFIED wythoff first 1");
});

test("a rule out of reach says so, and a stopped one claims nothing", async () => {
  const page = await openAt("rule");
  await holdWork(page, true);
  await typeRule(page, "greedy value 1");
  await press(page, "rule", "Stop");
  await holdWork(page, false);
  expect(await text(page, "#rule-figure .status")).toMatch("Stopped, which proves nothing");
  expect(await text(page, "#rule-result")).toBe("No verdict yet greedy value 1");
  await typeRule(page, "wythoff first 1000");
  await reach(page, "rule");
  expect(await text(page, "#rule-result")).toMatch(
    /^OUT OF REACH wythoff first 1000 .* proves nothing/,
  );
  expect(await page.locator("#rule-figure canvas").count()).toBe(0);
});

test("a dropped rule certificate is drawn, unless it is no proof", async () => {
  const page = await openAt("verdict");
  const name = "<b>mine.msgpack";
  await drop(page, name, shipped("wythoff-value-1"));
  expect(await obligations(page, "passed")).toEqual(check(shipped("wythoff-value-1")).obligations);
  expect(await obligations(page, "undecided")).toEqual([]);
  await page.getByRole("link", { name: "See its pieces" }).click();
  await reach(page, "rule");
  expect(await banner(page)).toBe(`VERIFIED ${name}`);
  expect(await page.inputValue("#rule-text")).toBe("wythoff value 1");
  expect(await constants(page)).toEqual(VALUE_1);

  await drop(
    page,
    "forged",
    changed("maharaja", ({ rule }) => rule.leaps.pop()),
  );
  expect(await text(page, ".card .banner")).toMatch("REJECTED forged");
  expect(await text(page, "#rule-choice")).not.toContain("forged");
  expect(await banner(page)).toBe(`VERIFIED ${name}`);
});

test("a page given a rule certificate opens on it", async () => {
  const page = await openAt("rule", { url: writePage(scratch(), ["wythoff-value-1"]) });
  expect(await banner(page)).toBe("VERIFIED wythoff-value-1");
  expect(await constants(page)).toEqual(VALUE_1);
});
