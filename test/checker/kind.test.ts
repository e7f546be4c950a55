import { expect, test } from "vitest";
import { checkKeyOrder, isMap, misfit } from "../../checker/kind.ts";

const zeros = (length) => new Uint8Array(length);

test.each([
  ["integer", [0, -1], ["0", [0], {}, undefined]],
  ["string", [""], [0, [""], {}, undefined]],
  [["integer"], [[], [1, 2]], ["", { length: 0 }, [1, "2"], [[1]]]],
  [["integer", "string"], [[1, ""]], [[], [1], [1, "", 0], [1, 1], ["", ""]]],
  [{ a: "integer", b: "string" }, [{ a: 1, b: "" }], [{ a: 1 }, { a: 1, b: 1 }, { a: 1, c: "" }]],
  [{ a: "integer" }, [{ a: 1 }], [{ a: 1, b: 1 }]],
  [/^1$/, ["1"], ["", "11", 1, ["1"]]],
  [{}, [{}], [[], "", 0]],
  [2, [zeros(2), zeros(4)], [zeros(0), zeros(1), zeros(3), [0, 0], "00"]],
])("the shape %j", (shape, fitting, others) => {
  expect([...fitting, ...others].filter((value) => !misfit(value, shape))).toEqual(fitting);
});

test("only a map is a map", () => {
  expect([{}, [], null, undefined, "", 0, /a/].filter(isMap)).toEqual([{}]);
});

test("the order of keys is checked in nested maps, and all else is left to `misfit`", () => {
  const shape = { lower: { n: "integer", claim: "string" } };
  expect(() => checkKeyOrder({ lower: { claim: "", n: 1 } }, shape)).toThrow("order n, claim");
  for (const lower of [{ n: 1, claim: "" }, { other: 1, claim: "" }, [1], undefined]) {
    expect(() => checkKeyOrder({ lower }, shape)).not.toThrow();
  }
  expect(() => checkKeyOrder({ length: 1, 0: 1 }, "string")).not.toThrow();
});

test.each([
  [
    {
      a: [
        [0, "x"],
        ["0", "x"],
      ],
      b: "1",
    },
    "/a/1/0 must be an integer",
  ],
  [{ a: [[0, 0]], b: "1" }, "/a/0/1 must be a string"],
  [{ a: [[0]], b: "1" }, "/a/0 must have 2 items"],
  [{ a: {}, b: "1" }, "/a must be an array"],
  [{ a: [], b: "2" }, "/b must match /^1$/"],
  [{ a: [], b: "1", "": 0 }, ' must not have the key ""'],
  [[], " must be a map"],
])("a fault in %j is named by its path", (value, fault) => {
  expect(misfit(value, { a: [["integer", "string"]], b: /^1$/ })).toBe(fault);
});

test("a fault in binary data names the size of a record", () => {
  expect(misfit(zeros(3), 16)).toBe(" must be binary data of a positive multiple of 16 bytes");
});
