import { expect, test } from "vitest";
import * as q from "../src/index.ts";
import { literalRows, maharajaRule } from "./support/rules.ts";
import { shipped } from "./support/run.ts";

const bytes = shipped("wythoff-value-1");
const refusal = (message) =>
  expect.objectContaining({
    name: "QueensError",
    code: "input",
    message: expect.stringMatching(message),
  });

/** Each function, given only its options, and options that are in order. */
const takers = {
  certify: [q.certify, { window: 12 }],
  inspect: [(options) => q.inspect(bytes, options), { state: 0 }],
  bounds: [(options) => q.bounds(bytes, options), { within: 1 }],
  diff: [(options) => q.diff(bytes, bytes, options), { list: true }],
  sweep: [q.sweep, { from: 12 }],
  trace: [(options) => q.trace(bytes, options), { from: 30 }],
  exportCertificate: [(options) => q.exportCertificate(bytes, options), { to: "dot" }],
  importCertificate: [(options) => q.importCertificate("{}", options), { from: "json" }],
  grundyTable: [q.grundyTable, { columns: 1, rows: 1 }],
  rows: [q.rows, { count: 1 }],
  pattern: [(options) => q.pattern("U", options), { fills: false }],
  sequence: [(options) => q.sequence(bytes, options), { value: 0 }],
};

test.each(Object.keys(takers))("%s refuses options that it does not understand", (name) => {
  const [call, good] = takers[name];
  for (const bad of [13, "invariant", null, [], new Map(), () => {}, Object.create(good)]) {
    expect(() => call(bad)).toThrow(refusal(/as a plain object/));
  }
  for (const key of ["knd", "constructor", "__proto__"]) {
    expect(() => call({ ...good, [key]: 1 })).toThrow(refusal(`has no option "${key}"`));
  }
  for (const key of [...Object.keys(good), ...(name === "rows" ? [] : ["onProgress"])]) {
    for (const bad of [null, {}, Symbol(), Number.NaN]) {
      expect(() => call({ ...good, [key]: bad })).toThrow(refusal(`"${key}" of ${name} must be`));
    }
  }
});

test.each([
  [() => q.certify({ window: 12n }), /must be a number, not a bigint/],
  [() => q.sweep(), /"from" of sweep must be a number, not undefined/],
  [() => q.grundyTable(), /"columns" of grundyTable/],
  [() => q.trace(bytes), /"from" of trace/],
  [() => q.exportCertificate(bytes), /"to" of exportCertificate/],
  [() => q.exportCertificate("x", { to: "json" }), /must be a Uint8Array, not a string/],
  [() => q.inspect(new DataView(bytes.buffer)), /not an instance of DataView/],
  [() => q.diff(bytes), /must be a Uint8Array, not undefined/],
  [() => q.importCertificate(5, { from: "json" }), /a string or a Uint8Array, not 5/],
  [() => q.pattern(["U"]), /must be a string/],
  [() => q.sequence(bytes, { value: 2 }), /from 0 to 1, not 2/],
  [() => q.sequence(shipped("window-12")), /kind automaton or rule, not invariant/],
  [() => q.sequence(bytes).rows({ count: 1, engine: "board" }), /only the greedy queens/],
  [() => q.sequence(bytes).pattern("2301"), /only the greedy queens have symbols/],
  [() => q.sequence(bytes).pattern("1,3"), /only the greedy queens have gaps/],
])("call %# is refused", (call, message) => {
  expect(call).toThrow(refusal(message));
});

test("an option that is undefined is absent", () => {
  const options = Object.assign(Object.create(null), {
    count: 2,
    from: undefined,
    other: undefined,
  });
  expect([...q.rows(options)]).toEqual([0n, 2n]);
});

test.each([
  ["maharaja", maharajaRule, undefined, 0],
  ["wythoff-value-1", { game: "wythoff", value: 1 }, undefined, 1],
  ["wythoff-value-1", { game: "wythoff", value: 1 }, 0, 0],
])("sequence answers for %s, case %#", (name, rule, value, layer) => {
  const { rowAt, columnAt, rows, pattern } = q.sequence(shipped(name), { value });
  const real = literalRows(rule, 20_000)[layer].map(BigInt);
  const columns = Array.from({ length: 300 }, (_, n) => BigInt(n));
  expect([...rows({ count: real.length })]).toEqual(real);
  expect(columns.map(rowAt)).toEqual(real.slice(0, 300));
  expect(real.slice(0, 300).map(columnAt)).toEqual(columns);
  const far = 10n ** 40n;
  const farRows = [...rows({ from: far, count: 50 })];
  expect(farRows.map(columnAt)).toEqual(columns.slice(0, 50).map((i) => far + i));
  const sides = real.map((row, n) => (row >= n ? "U" : "L")).join("");
  expect(pattern("L?L").first).toBe(BigInt(sides.search(/L.L/)));
});
