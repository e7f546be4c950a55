import { expect, test } from "vitest";
import { parent } from "../../../src/numbers/zeckendorf.ts";
import { checksumRows, formatRows } from "../../../src/sequence/rows/formats.ts";
import { rows } from "../../../src/sequence/rows/rows.ts";

function file(from, count, format) {
  const pieces = formatRows({ from, count, engine: "automaton" }, format);
  return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
}

function lines(from, count, separator) {
  return Array.from(
    rows({ from, count }),
    (row, i) => `${from + BigInt(i)}${separator}${row}\n`,
  ).join("");
}

test("a b-file and CSV have a line for each column", () => {
  expect(String(file(0n, 40_000n, "bfile"))).toBe(lines(0n, 40_000n, " "));
  expect(String(file(2n, 2n, "csv"))).toBe("column,row\n2,4\n3,1\n");
});

test("the digits are right wherever a column or a row of either side gains one", () => {
  for (let power = 1000n; power <= 10n ** 21n; power *= 10n) {
    for (const middle of [power, parent(power), power + parent(power)]) {
      expect(String(file(middle - 40n, 80n, "bfile"))).toBe(lines(middle - 40n, 80n, " "));
    }
  }
  const from = parent(2n ** 64n - 2n ** 20n) - 3000n;
  expect(String(file(from, 9000n, "bfile"))).toBe(lines(from, 9000n, " "));
});

test("u64 is little-endian, and refuses before it writes a row that does not fit", () => {
  for (const from of [0n, 10n ** 19n, parent(2n ** 64n) - 5100n]) {
    const bytes = file(from, 5000n, "u64");
    const read = Array.from({ length: bytes.length / 8 }, (_, i) => bytes.readBigUInt64LE(8 * i));
    expect(read.join()).toBe([...rows({ from, count: 5000 })].join());
  }
  const pieces = formatRows({ from: 0n, count: 2n ** 64n, engine: "automaton" }, "u64");
  expect(() => pieces.next()).toThrow("use the format bfile or csv");
});

test.each(["board", "chain", "automaton"])("the engine %s has the paper's checksums", (engine) => {
  expect(checksumRows({ from: 0n, count: 10n ** 6n, engine }).checksum).toBe("a1eacbe1584dcd3c");
  expect(checksumRows({ from: 0n, count: 10n ** 7n, engine }).checksum).toBe("e90ab7b7e59e99ad");
});

test.each([
  [0n, 0n],
  [7n, 3000n],
  [10n ** 40n, 3000n],
])("the checksum from column %s of %s rows is as defined", (from, count) => {
  let hash = 14695981039346656037n;
  for (const row of rows({ from, count })) hash = ((hash ^ row) * 1099511628211n) % 2n ** 64n;
  const { checksum } = checksumRows({ from, count, engine: "automaton" });
  expect(checksum).toBe(hash.toString(16).padStart(16, "0"));
});
