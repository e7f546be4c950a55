// Real files as they arrive broken, and certificates as other programs write them.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { decode, encode } from "@msgpack/msgpack";
import { Packr, pack } from "msgpackr";
import { expect, test } from "vitest";
import { hintOn } from "../../checker/hints.ts";
import { check } from "../../checker/index.ts";
import { root } from "./certificates.ts";
import { certificate } from "./n-queens-constant/witnesses.ts";

const proof = Buffer.from(certificate({}));
const value = decode(proof);
const json = JSON.stringify(value);
const judged = (bytes) => check(Buffer.from(bytes));
const latin1 = (text) => Buffer.from(text, "latin1");

test.each([
  ["nothing", "", /empty/],
  ["JSON", json, /JSON.*queens import FILE --from json/],
  ["JSON as Windows saves it", `\ufeff\r\n${json}`, /like JSON/],
  ["the paper's graph", '{"memory":12,"vertices":[]}', /--from history/],
  ["the paper's graph, laid out", '\ufeff {\r\n  "memory": 12 }', /--from history/],
  ["gzip", gzipSync(proof), /gzip.*gunzip/],
  ["zip", "PK\x03\x04\x14\0", /archive/],
  ["zstd", latin1("\x28\xb5\x2f\xfd"), /archive/],
  ["tar", `${"proof.msgpack".padEnd(257, "\0")}ustar`, /archive/],
  [
    "a Git LFS pointer",
    "version https://git-lfs.github.com/spec/v1\noid sha256:7e",
    /git lfs pull/,
  ],
  ["an error page", "<!DOCTYPE html>\n<title>404</title>", /HTML.*raw file/],
  ["an error page after empty lines", "\ufeff\n\n<html>", /HTML/],
  ["an error in words", "404: Not Found", /like text/],
  ["UTF-16", Buffer.from(`\ufeff${proof}`, "utf16le"), /converted as text/],
  ["bytes read as UTF-8", String(proof), /converted as text/],
  ["one letter before binary data", "a\0\0\0\0\0\0\0\0", /^if your own program/],
  ["half a file", proof.subarray(0, 99), /cut short/],
  ["msgpackr's records", new Packr().pack(value), /useRecords: false, variableMapSize: true/],
  ["msgpackr's map headers", pack(value), /variableMapSize: true/],
  [
    "floats",
    encode(value, { forceIntegerToFloat: true }),
    /docs\/reference\/format.md.*--from json/,
  ],
  ["sorted keys", encode(value, { sortKeys: true }), /docs\/reference\/format.md/],
])("%s is rejected, with a hint", (_, bytes, hint) => {
  expect(judged(bytes)).toMatchObject({
    verdict: "rejected",
    failure: { obligation: "encoding", hint: expect.stringMatching(hint) },
  });
});

test("only the beginning of a file says what it is", () => {
  const signs = 'version https://git-lfs \x1f\x8b PK\x03\x04 \xff\xfe <{"memory" \xd4r@..format';
  expect(judged(latin1(`\xc1${signs}`)).failure.hint).toMatch(/^if your own program/);
});

test("a file that is read gets no hint", () => {
  expect(judged(encode({ ...value, note: "" })).failure).not.toHaveProperty("hint");
});

test.each(readdirSync(`${root}certificates`).filter((name) => name.endsWith(".msgpack")))(
  "%s with CRLF for LF, as git would check it out, is told so",
  (name) => {
    const text = readFileSync(`${root}certificates/${name}`, "latin1");
    const { failure } = check(Buffer.from(text.replace(/(?<!\r)\n/g, "\r\n"), "latin1"));
    if (!text.includes("\n")) expect(failure).toBeUndefined();
    else expect(failure.hint).toMatch(/line endings.*`\*\.msgpack binary`/);
  },
);

test("one bare line feed rules that out", () => {
  expect(check(Uint8Array.of(0xc1, 13, 10, 10)).failure.hint).toMatch(/^if your own program/);
});

test("a fault in the making of a hint gives no hint", () => {
  expect(hintOn(null, { obligation: "encoding", message: "" })).toBeUndefined();
});

test("the options that docs/reference/format.md gives for JavaScript's libraries write the same bytes", () => {
  expect(new Packr({ useRecords: false, variableMapSize: true }).pack(value)).toEqual(proof);
  expect(Buffer.from(encode(value))).toEqual(proof);
});
