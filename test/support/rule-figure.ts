// Working the figure of "Try a rule".
import { cells, text } from "./browser.ts";

export const STOP = "#rule-figure .status button";

export const banner = (page) => text(page, "#rule-banner");

/** The constants of each layer, after its value. */
export const layers = (page) => cells(page, "#rule-account > .scroller");

export async function typeRule(page, rule) {
  await page.getByRole("textbox", { name: "Rule" }).fill(rule);
  await page.keyboard.press("Enter");
}
