import { expect, test, vi } from "vitest";
import { check } from "../../checker/index.ts";
import { checkKeyOrder, fits, isMap } from "../../checker/kind.ts";
import { validator } from "../../checker/validators.ts";
import { outcome, withFields } from "./certificates.ts";

vi.mock("../../checker/validators.ts", () => ({ validator: vi.fn(() => () => true) }));

test.each([
  ["integer", [0, -1], ["0", [0], {}, undefined]],
  ["string", [""], [0, [""], {}, undefined]],
  [["integer"], [[], [1, 2]], ["", { length: 0 }, [1, "2"], [[1]]]],
  [["integer", "string"], [[1, ""]], [[], [1], [1, "", 0], [1, 1], ["", ""]]],
  [{ a: "integer", b: "string" }, [{ a: 1, b: "" }], [{ a: 1 }, { a: 1, b: 1 }, { a: 1, c: "" }]],
  [{ a: "integer" }, [{ a: 1 }], [{ a: 1, b: 1 }]],
  [{}, [{}], [[], "", 0]],
])("the shape %j", (shape, fitting, others) => {
  expect([...fitting, ...others].filter((value) => fits(value, shape))).toEqual(fitting);
});

test("only a map is a map", () => {
  expect([{}, [], null, "", 0].filter(isMap)).toEqual([{}]);
});

test("the order of keys is checked in nested maps, and all else is left to `fits`", () => {
  const shape = { lower: { n: "integer", claim: "string" } };
  expect(() => checkKeyOrder({ lower: { claim: "", n: 1 } }, shape)).toThrow("order n, claim");
  for (const lower of [{ n: 1, claim: "" }, { other: 1, claim: "" }, [1], undefined]) {
    expect(() => checkKeyOrder({ lower }, shape)).not.toThrow();
  }
  expect(() => checkKeyOrder({ length: 1, 0: 1 }, "string")).not.toThrow();
});

test("the types are tested without the JSON Schema too", () => {
  expect(check(withFields({ window: "12" })).failure).toEqual({
    obligation: "schema",
    message: "a field is missing, unknown or of the wrong type",
  });
});

test("a validator that refuses a value need not say why", () => {
  validator.mockReturnValueOnce(() => false);
  expect(outcome(check(withFields({})))).toBe("rejected schema");
});
