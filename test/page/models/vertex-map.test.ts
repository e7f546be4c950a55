import { expect, test } from "vitest";
import { toStateGraph } from "../../../src/certificate/invariant.ts";
import { members } from "../../../src/model/invariant/state.ts";
import { mapVertices } from "../../../src/page/models/vertex-map.ts";
import { shippedValue } from "../../support/certificates.ts";

test("window 13 laid over window 12", () => {
  const [a, b] = ["window-13", "window-12"].map((name) => toStateGraph(shippedValue(name)));
  const { window, words, x, y, labels, occurs, sides } = mapVertices(a, b);
  expect([window, words.length, occurs.filter(Boolean).length]).toEqual([12, 2092, 1824]);
  const at = words.indexOf("001230232032");
  expect([x[at] * 4096, y[at] * 4096, labels[0][at]]).toEqual([
    0b110111011000,
    0b010010010100,
    1 << 3,
  ]);
  const only = (i) => labels[i].flatMap((set, at) => members(set & ~labels[1 - i][at])).length;
  expect([only(0), only(1)]).toEqual([0, 67]);
  expect(sides).not.toContain("onlyA");
  expect(occurs.filter((_, i) => sides[i] === "onlyB")).toEqual(new Array(41).fill(false));
});
