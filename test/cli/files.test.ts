import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBytes, writeOutput } from "../../src/cli/files.ts";
import { scratch } from "../support/run.ts";

test("a write that fails leaves the old file, and no draft", async () => {
  const folder = scratch();
  const file = join(folder, "kept.txt");
  writeFileSync(file, "old");
  function* failing() {
    yield "half";
    throw new Error("midway");
  }
  await expect(writeOutput(file, failing())).rejects.toThrow("midway");
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["kept.txt"], "old"]);
});

test("a link is followed and a file keeps its mode", async () => {
  const folder = scratch();
  const [file, link] = [join(folder, "file"), join(folder, "link")];
  writeFileSync(file, "old");
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeOutput(link, "new");
  expect([
    readFileSync(file, "utf8"),
    statSync(file).mode & 0o777,
    lstatSync(link).isSymbolicLink(),
  ]).toEqual(["new", 0o600, true]);
});

test("the maker of chunks may reuse its buffer", async () => {
  const file = join(scratch(), "chunks");
  function* reused() {
    const buffer = new Uint8Array(3);
    for (const letter of "abcd") yield buffer.fill(letter.charCodeAt(0));
  }
  await writeOutput(file, reused());
  expect(readFileSync(file, "utf8")).toBe("aaabbbcccddd");
});

test("errors name the file and the cause", async () => {
  const folder = scratch();
  await expect(writeOutput(join(folder, "no", "file"), "")).rejects.toThrow(
    /cannot write .*no.file: no such file/,
  );
  await expect(writeOutput(folder, "")).rejects.toThrow(/cannot write .*directory/);
  const huge = join(folder, "huge");
  writeFileSync(huge, "");
  truncateSync(huge, 64 * 2 ** 20 + 1);
  await expect(readBytes(huge)).rejects.toThrow(/over the limit of 64 MiB/);
});
