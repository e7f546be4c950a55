import { expect } from "vitest";
import { check } from "../../checker/index.ts";
import { writePage } from "../../scripts/browser.ts";
import {
  drop,
  holdWork,
  obligations,
  open,
  openAt,
  painted,
  press,
  reach,
  save,
  test,
  text,
} from "../support/browser.ts";
import { changed } from "../support/certificates.ts";
import { banner, layers, STOP, typeRule } from "../support/rule-figure.ts";
import { scratch, shipped } from "../support/run.ts";
import { box, PHONE } from "../support/screen.ts";

/** Each layer's constants, to three places. */
async function constants(page) {
  const rows = await layers(page);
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
});

test("a faulty rule takes away the last verdict, and one that is on its way", async () => {
  const page = await openAt("rule");
  const expectNoVerdict = async () => {
    expect(await text(page, "#rule-controls .problem")).toMatch(/^"wythof" is neither/);
    expect(await text(page, "#rule-result")).toBe("No verdict That is not a rule.");
    expect(await page.locator("#rule-choice :checked").textContent()).toBe("A rule of your own");
    expect(await page.getAttribute("#rule-figure", "data-state")).toBe("done");
  };
  await typeRule(page, "wythof");
  await expectNoVerdict();
  await holdWork(page, true);
  await typeRule(page, "wythoff");
  await typeRule(page, "wythof");
  await holdWork(page, false);
  // By the end of this longer job, the abandoned one would have spoken.
  await reach(page, "construction");
  await expectNoVerdict();
});

test("“See its pieces” shows the card's own rule, whatever was picked since", async () => {
  const page = await openAt("verdict");
  await drop(page, "mine", shipped("maharaja"));
  await page.getByLabel("Pick").selectOption("Wythoff’s game");
  await reach(page, "rule");
  expect(await banner(page)).toBe("VERIFIED wythoff");
  await page.getByRole("link", { name: "See its pieces" }).click();
  await reach(page, "rule");
  expect(await banner(page)).toBe("VERIFIED mine, for the rule wythoff leap 1,2 leap 2,1");
});

test("“See its pieces” restores the field, and takes up a check that was stopped", async () => {
  const page = await openAt("rule");
  const follow = async () => {
    await page.getByRole("link", { name: "See its pieces" }).click();
    expect(await page.getAttribute("#rule-figure", "data-state")).not.toBe("stopped");
  };
  await page.getByRole("radio", { name: "tiles" }).check();
  await reach(page, "verdict");
  await holdWork(page, true);
  await follow();
  await page.click(STOP);
  await follow();
  await page.fill("#rule-text", "wythoff lea");
  await holdWork(page, false);
  await reach(page, "rule");
  expect(await banner(page)).toBe("VERIFIED tiles, for the rule greedy");
  // The verdict does not overwrite what is being typed, but the link does.
  expect(await page.inputValue("#rule-text")).toBe("wythoff lea");
  await follow();
  expect(await page.inputValue("#rule-text")).toBe("greedy");
});

test("on a phone the Rule field shows all of each rule on offer", async () => {
  const page = await open({ viewport: PHONE, held: true, hash: "#rule" });
  await page.waitForSelector("#rule-banner:not(:empty)");
  for (const width of [375, 320]) {
    await page.setViewportSize({ width, height: 667 });
    for (const option of await page.locator("#rule-choice :enabled").allTextContents()) {
      await page.getByLabel("Pick").selectOption(option);
      const clipped = await page.$eval(
        "#rule-text",
        (field) => field.scrollWidth - field.clientWidth,
      );
      expect([width, option, clipped]).toEqual([width, option, 0]);
    }
    expect((await box(page, "#rule-text")).right).toBeLessThan(width);
  }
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
    /^OUT OF REACH wythoff first 1000 Its pieces leave the band .* proves nothing about the rule\.$/,
  );
  expect(await text(page, "#rule-account")).not.toMatch(/tiles|automaton|memory|--/);
  expect(await page.locator("#rule-figure .chart").count()).toBe(0);
});

test("a dropped rule certificate is drawn, unless it is no proof", async () => {
  const page = await openAt("verdict");
  const name = "<b>mine.msgpack";
  await drop(page, name, shipped("wythoff-value-1"));
  expect(await obligations(page, "passed")).toEqual(check(shipped("wythoff-value-1")).obligations);
  expect(await obligations(page, "undecided")).toEqual([]);
  await page.getByRole("link", { name: "See its pieces" }).click();
  await reach(page, "rule");
  const verified = `VERIFIED ${name}, for the rule wythoff value 1`;
  expect(await banner(page)).toBe(verified);
  expect(await page.inputValue("#rule-text")).toBe("wythoff value 1");
  expect(await constants(page)).toEqual(VALUE_1);

  await drop(
    page,
    "forged",
    changed("maharaja", ({ rule }) => rule.leaps.pop()),
  );
  expect(await text(page, ".card .banner")).toMatch("REJECTED forged");
  expect(await text(page, "#rule-choice")).not.toContain("forged");
  expect(await banner(page)).toBe(verified);
});

test.each([
  [
    "wythoff-value-1",
    "wythoff value 1",
    /its row and its rising diagonal.*up to 1, is a layer/,
    "an automaton",
  ],
  [
    "maharaja",
    "wythoff leap 1,2 leap 2,1",
    /1 column to its right and 2 rows up, and the square 2 columns/,
    "an automaton",
  ],
  ["tiles", "greedy", /its row and both its diagonals/, "a graph of 1,880 tiles"],
])("a page made from %s opens on that game", async (name, rule, definition, method) => {
  const page = await open({
    url: writePage(scratch(), [name]),
    viewport: PHONE,
  });
  await page.waitForSelector("#own-figure[data-state=done]");
  expect(await page.title()).toContain(rule);
  expect(await text(page, "h1 >> nth=0")).toBe(`The game ${rule}`);
  expect(await text(page, "#own-definition")).toMatch(definition);
  expect(await text(page, "#own-banner")).toBe(`VERIFIED ${name}, for the rule ${rule}`);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect((await box(page, "#own-banner")).bottom).toBeLessThan(PHONE.height);
  expect(await text(page, "#own-account")).toContain(`What is proved, by ${method}`);
  expect(await painted(page, "#own-rays")).toBeGreaterThan(1000);
  expect(await save(page, "own")).toEqual([`${name}.msgpack`, shipped(name)]);
  if (name !== "wythoff-value-1") return;
  await reach(page, "rule");
  expect(await constants(page)).toEqual(VALUE_1);
  // The opening is the page's own, and stays while the reader tries other rules.
  await typeRule(page, "wythoff");
  await reach(page, "rule");
  expect(await text(page, "#own-banner")).toContain(name);
});

test("without JavaScript, a game's page names its game and shows no theorem", async () => {
  const page = await open({ url: writePage(scratch(), ["maharaja"]), javaScriptEnabled: false });
  expect(await page.title()).toContain("wythoff leap 1,2 leap 2,1");
  const shown = await text(page, "main");
  expect(shown).toMatch(/^The game wythoff leap 1,2 leap 2,1 .* needs JavaScript/);
  expect(shown).not.toMatch(/Theorem 1|queen/);
});
