import { expect } from "vitest";
import { rowAt } from "../../src/index.ts";
import { square, typeColumn } from "../support/board-figure.ts";
import { cells, open, openAt, painted, press, reach, test, text } from "../support/browser.ts";

test("the board steps, jumps and zooms out", async () => {
  const page = await openAt("board");
  const queen = async () => {
    await reach(page, "board");
    return text(page, "#board-queen .equation");
  };
  expect(await queen()).toBe("q(9) = 5");
  await press(page, "board", "Next →");
  await press(page, "board", "Next →");
  expect(await queen()).toBe("q(11) = 18");
  await press(page, "board", "0");
  await press(page, "board", "← Back");
  expect(await queen()).toBe("q(0) = 0");
  // The one queen so far attacks along its row and its diagonal, to the edge of the picture.
  expect(await page.locator("#board-squares .attacked").count()).toBe(2 * 15);
  await typeColumn(page, "board", "1,000");
  expect(await queen()).toBe(`q(1000) = ${rowAt(1000n)}`);
  await press(page, "board", "10^100");
  expect(await queen()).toBe(`q(${10n ** 100n}) = ${rowAt(10n ** 100n)}`);
  expect(await text(page, "#board-readout")).toMatch(/is attacked along its/);
  await typeColumn(page, "board", "10^1000");
  expect(await queen()).toContain(` = ${rowAt(10n ** 1000n)}`);

  for (const [typed, message] of [
    ["<b>ten", /"<b>ten" is not a whole number/],
    ["1,5", /"1,5" is not a whole number/],
    ["10^1001", /from 0 to 10\^1000/],
    ["9^9999999", /too large/],
  ]) {
    await typeColumn(page, "board", typed);
    expect(await text(page, "#board-controls .problem")).toMatch(message);
  }

  await page.getByRole("slider", { name: "Zoom out" }).press("End");
  await page.getByRole("img", { name: "The first 10000 queens" }).waitFor();
  expect(await painted(page, "#rays")).toBeGreaterThan(1000);
});

test("the attacker shows on hover, tap and focus", async () => {
  const page = await openAt("board", { hasTouch: true });
  await page.hover(square("board", 9, 2));
  expect(await text(page, "#board-readout")).toBe(
    "(9, 2) is attacked along its row by the queen at (1, 2).",
  );
  expect(await page.locator(`${square("board", 1, 2)} .lit`).count()).toBe(1);
  await page.tap(square("board", 9, 15));
  expect(await text(page, "#board-readout")).toMatch(/diagonal by the queen at \(8, 14\)/);
  await page.locator("#board-squares").press("ArrowUp");
  expect(await text(page, "#board-readout")).toMatch(/^\(9, 16\) was free/);
  for (const [row, line] of [
    [5, "row"],
    [6, "diagonal"],
    [4, "antidiagonal"],
  ]) {
    await page.hover(square("board", 10, row));
    expect(await text(page, "#board-readout")).toContain(`its ${line} by the queen at (9, 5)`);
  }
});

test("the distances come with all five bounds, up to a million columns", async () => {
  const page = await openAt("distance");
  for (const count of ["1,000", "1,000,000"]) {
    await page.getByRole("combobox", { name: "Columns" }).selectOption({ label: count });
    await reach(page, "distance");
    const rows = await cells(page, "#distance-table > .scroller");
    expect(rows.map((row) => [row[0], row[5], row[1].slice(0, 6)]).slice(0, 5)).toEqual([
      ["Theorem 1", "certified", "−3.090"],
      ["Knuth’s ranges", "derived", "−1.381"],
      ["Proposition 21", "derived", "−1.472"],
      ["Window 12", "derived", "−0.814"],
      ["Automaton", "certified", "−0.762"],
    ]);
    expect([rows[5][0], rows[5][5]]).toEqual([`${count} columns`, "observed"]);
    for (const chart of ["upper", "lower", "discrepancy"]) {
      expect(await painted(page, `#distance-${chart}`)).toBeGreaterThan(1000);
    }
  }
  await page.locator("#distance-figure").getByText("The exact constants").click();
  expect(await text(page, "#distance-table details")).toContain("(−49 + 19√5)/8");
});

test("the calculation marks the word and shows requests and forks", async () => {
  const page = await openAt("calculation");
  const under = async (band) =>
    (await page.locator(`.cell:has(.band.${band}) .symbol`).allTextContents()).join("");
  await typeColumn(page, "calculation", "41");
  expect(await page.locator(".records dd > span").allTextContents()).toEqual(
    "2 0 {} {1,2} {} 212223003223 01212 212203230303".split(" "),
  );
  expect([await under("hin"), await under("queue"), await under("hout")]).toEqual(
    "212223003223 01212 212203230303".split(" "),
  );
  expect(await text(page, "#calculation-records")).toMatch(
    /m = 25, .* d = 14\..*low rows are 25 to 27.*Depths from 14 up that are taken: 15 and 16/,
  );
  expect(await text(page, ".account")).toMatch(/j = 16, with depth dj = 14.* = 2 − 2 − 2 = −2\./);
  expect(await text(page, ".account")).toMatch(
    "Row 25 is attacked along the diagonal of (39, 23): w − r = 2 is in D.",
  );
  await typeColumn(page, "calculation", "48");
  const near = (await cells(page, "#calculation-near")).map((row) => [row[0], ...row.slice(3)]);
  expect(near).toEqual(
    [27, 29].map((x) => [x, rowAt(BigInt(x)), x + Number(rowAt(BigInt(x))) - 48].map(String)),
  );
  expect(await page.locator(".band.asked").allTextContents()).toEqual(["?", "?"]);
  expect(await page.locator(".account .request").count()).toBe(2);
  await press(page, "calculation", "Next fork");
  expect(await text(page, "#calculation-state")).toBe("Before column 53: state 23");
  expect(await text(page, ".account .fork")).toMatch(/allows 0 or 3.*the board has 0/);
  expect([await under("asked"), await under("written")]).toEqual(["0", "0"]);
  const branches = await cells(page, "#calculation-account");
  expect(branches.map(([read]) => read)).toEqual(["0 ← the board", "3 then 0"]);
  await press(page, "calculation", "← Back");
  expect(await text(page, "#calculation-state")).toMatch("column 52");

  await typeColumn(page, "calculation", "1e6");
  await reach(page, "calculation");
  await press(page, "calculation", "Next fork");
  expect(await text(page, ".account")).toContain(`(1000000, ${rowAt(10n ** 6n)})`);
  await typeColumn(page, "calculation", "29");
  expect(await text(page, "#calculation-controls .problem")).toMatch("from 30 to");
});

test("the history graph can be walked, zoomed and compared", async () => {
  const page = await openAt("history");
  const vertex = () => text(page, "#history-vertex code");
  const legend = () => text(page, "#history-chart .legend");
  expect(await legend()).toBe("occurs in the queen word (1,824) never occurs (268)");

  const first = await vertex();
  const edge = page.locator("#history-edges button").first();
  const label = (await edge.textContent()).at(-1);
  await edge.press("Enter");
  expect(await vertex()).toBe(first.slice(1) + label);
  expect(await page.locator("#history-edges :focus").count()).toBe(1);
  // The newest symbol gives the first bit of each coordinate.
  const { width } = await page.locator("#history-chart").boundingBox();
  await page.locator("#history-chart").click({ position: { x: width - 30, y: 50 } });
  expect(await vertex()).toMatch(/3$/);
  const corner = await vertex();
  await page.keyboard.press("ArrowLeft");
  expect(await vertex()).not.toBe(corner);

  const whole = await painted(page, "#history-chart");
  for (let i = 0; i < 6; i++) await press(page, "history", "Zoom in");
  await press(page, "history", "Zoom out");
  expect(await text(page, "#history-zoom")).toBe("32×");
  expect(await painted(page, "#history-chart")).toBeLessThan(whole);

  await page.getByLabel("Compare with").selectOption("window 13, built here");
  await reach(page, "history");
  expect(await legend()).toMatch("only in window-12 (41) only in window 13 (0)");
  expect(await legend()).toMatch("edges only in window-12 (67) edges only in window 13 (0)");
  expect((await cells(page, "#history-diff")).map((row) => row[2]).slice(0, 3)).toEqual([
    "41",
    "67",
    "555",
  ]);
  // Here, low down and alone, is a vertex that window 13 drops with its edge.
  for (let i = 0; i < 5; i++) await press(page, "history", "Zoom out");
  const plot = page.locator("#history-chart .chart");
  const { height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.685 * width, y: height - 77 } });
  expect(await text(page, "#history-edges")).toMatch(/^Go on with symbol \d, only in window-12$/);
  expect(
    await plot
      .locator(".edge[stroke='var(--green)'] path, .edge [stroke='var(--green)'] path")
      .count(),
  ).toBe(1);
  await page.getByLabel("Compare with").selectOption("window-40");
  await reach(page, "history");
  expect((await cells(page, "#history-diff"))[2].slice(2)).toEqual(["2,278", "48"]);
  expect(await text(page, "#history-diff .aside")).toMatch(/start at columns 30 and 80.* 48 only/);
});

test("the construction breaks or closes", async () => {
  const page = await openAt("construction");
  const run = async (window) => {
    await page.getByLabel("Run the construction").selectOption(window);
    await reach(page, "construction");
    return text(page, "#construction-outcome");
  };
  expect(await text(page, "#construction-outcome")).toMatch(/^Window 11 breaks. After 62 steps/);
  expect(await cells(page, "#construction-outcome")).toHaveLength(62);
  expect(await run("4")).toMatch(/z = 6 breaks.*place 26: 1212103030120303002323012 /);
  expect(await page.locator("#construction-figure .chart").count()).toBe(2);
  expect(await run("40")).toMatch(/^Window 40 closes.*vertices 16,876 .*states 29,267/);
  expect(await page.locator("#construction-figure .chart").count()).toBe(0);
});

test("the plot against the window fills in, and goes on after a stop", async () => {
  const page = await open();
  await page.locator("#windows-figure").scrollIntoViewIfNeeded();
  await press(page, "windows", "Stop");
  await press(page, "windows", "Carry on");
  await reach(page, "windows");
  const rows = await cells(page, "#windows-table");
  expect(rows.map(([window]) => Number(window))).toEqual([...Array(41).keys()].slice(4));
  expect(rows.filter((row) => row[1] === "breaks")).toHaveLength(8);
  expect(rows[8].slice(0, 4)).toEqual(["12", "2,092", "7,014", "−0.814338553438"]);
  expect(await page.locator("#windows-constants circle").count()).toBe(4 * 29);
});

test("the chain and the walk reach any column", async () => {
  const page = await openAt("chain");
  const go = async (column) => {
    await typeColumn(page, "chain", column);
    await reach(page, "chain");
  };
  await go("53");
  expect(await cells(page, "#chain-copies")).toEqual([
    ["1", "32", "53"],
    ["2", "20", "32"],
  ]);
  expect((await page.locator(".walk li:not(.key) b").allTextContents()).join("")).toBe("10101001");
  expect(await text(page, "#walk-row")).toBe("32");
  await go("0");
  expect(await text(page, "#chain-copies")).toMatch("needs no copy");
  await press(page, "chain", "10^100");
  await reach(page, "chain");
  const row = String(rowAt(10n ** 100n));
  expect(await text(page, "#walk-row")).toBe(row);
  expect(await text(page, "#chain-queen")).toBe(`q(${10n ** 100n}) = ${row}`);
  expect((await cells(page, "#chain-copies"))[0][2]).toBe(String(10n ** 100n));
});

test.each(["greedy", "wythoff"])("%s: moving to zeros wins, and one slip loses", async (game) => {
  const page = await openAt("game");
  await page.selectOption("#game-choice", game);
  await reach(page, "game");
  const says = () => text(page, "#game-says");
  const playOut = async (moves) => {
    while ((await says()).endsWith("Your move.")) await page.locator(moves).last().click();
    return says();
  };
  const start = await says();
  expect(await playOut(".square:has(.reach):has(.zero)")).toMatch(/you win/);
  await press(page, "game", "Take back");
  expect(await says()).toMatch(/Your move/);
  await press(page, "game", "New game");
  expect(await says()).not.toBe(start);
  await page.locator(".square:has(.reach):not(:has(.zero))").last().click();
  expect(await page.locator(".square:has(.played) .zero").count()).toBe(1);
  expect(await playOut(".square:has(.reach)")).toMatch(/and lose/);
  await page.click(square("game", 1, 0));
  expect(await says()).toMatch(/^The game is over: you lose/);

  await press(page, "game", "Place the queen");
  await page.click(square("game", 2, 1));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  expect(await says()).toMatch(game === "greedy" ? /^You moved to \(1, 2\)/ : /cannot move/);
  await press(page, "game", "Place the queen");
  await page.click(square("game", 3, 0));
  await page.dblclick(square("game", 0, 0));
  expect(await says()).toMatch(/^You reached the corner.*you win/);
  await page.click(square("game", 1, 0));
  expect(await says()).toMatch(/^The game is over: you win/);
  await page.getByLabel("Show the values").uncheck();
  expect(await page.locator("#game-squares .value, #game-squares .zero").count()).toBe(0);
});
