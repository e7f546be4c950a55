import { expect, test } from "vitest";
import { Table } from "../../../checker/tiles/store.ts";

test("an entry that has no value yet cannot be read, so it is not taken for zeros", () => {
  const table = new Table(3, 2);
  table.push(Uint8Array.of(0, 0));
  expect(table.holds(0, Uint8Array.of(0, 0))).toBe(true);
  expect(() => table.holds(1, Uint8Array.of(0, 0))).toThrow("entry 1 has no value yet");
});

test("a table of more than one page keeps each entry apart", () => {
  const count = 2 ** 16 + 2;
  const value = (i) => Uint8Array.of(i, i >> 8, i >> 16);
  const table = new Table(count, 3);
  for (let i = 0; i < count; i++) table.push(value(i));
  for (const i of [0, 1, count - 3, count - 2, count - 1]) expect(table.get(i)).toEqual(value(i));
  expect([1, 2 ** 8, 2 ** 16].map((i) => table.holds(0, value(i)))).toEqual([false, false, false]);
  expect(table.pages.map(({ length }) => length / 3)).toEqual([2 ** 16, 2]);
  expect(new Table(2 ** 16, 1).pages).toHaveLength(1);
});
