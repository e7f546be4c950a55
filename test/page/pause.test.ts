import { expect, test } from "vitest";
import { obey, pausably } from "../../src/page/workers/pause.ts";

test("a paused search makes no step, and loses none", async () => {
  const steps = [];
  function* count() {
    for (let step = 0; step < 3; step++) yield void steps.push(step);
    return "found";
  }
  const result = pausably(count());
  obey("pause");
  for (const _ of [1, 2, 3]) await new Promise((resolve) => setTimeout(resolve));
  expect(steps).toEqual([0]);
  obey("resume");
  expect([await result, steps]).toEqual(["found", [0, 1, 2]]);
});
