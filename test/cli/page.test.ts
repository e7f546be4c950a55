import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { changed, forged } from "../support/certificates.ts";
import { queens, scratch, shipped } from "../support/run.ts";

function carried(page) {
  return JSON.parse(/<script type="application\/json" id="certificates">([^<]*)</.exec(page)[1]);
}

test("the page holds the released certificates, its licences and a strict policy, in 4 MiB", () => {
  const { status, stdout: page, stderr, bytes } = queens(["page", "-o", "-"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(bytes.length).toBeLessThan(4 * 2 ** 20);
  const certificates = carried(page);
  expect(certificates.map(({ name }) => name).join(" ")).toBe(
    "window-12 automaton n-queens-constant tiles window-13 window-40",
  );
  for (const { name, packed } of certificates) {
    expect(gunzipSync(Buffer.from(packed, "base64")).equals(shipped(name))).toBe(true);
  }
  const notices = /<pre>([^<]*)<\/pre>/.exec(page)[1];
  for (const name of [
    "@observablehq/plot",
    "d3-scale",
    "internmap",
    "isoformat",
    "msgpackr",
    "@noble/hashes",
  ]) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^]{0,80}Copyright`, "m"));
  }
  expect(notices).not.toContain("csv-parse");
  const hash = createHash("sha256").update(/<script>(.*)<\/script>/s.exec(page)[1]);
  const policy = /Content-Security-Policy" content="(.*?)"/.exec(page)[1];
  expect(policy).toContain(`default-src 'none'; script-src 'sha256-${hash.digest("base64")}' `);
  expect(policy.replace(" 'wasm-unsafe-eval';", ";")).not.toMatch(/unsafe|http|\*/);
});

test("given files come first, once each and without their folder, and a missing kind is added", () => {
  const cwd = scratch();
  const file = join(cwd, "<b>$'.msgpack");
  writeFileSync(file, shipped("window-13"));
  const { status, stderr } = queens(["page", file, "window-13", "-o", "a.html"], { cwd });
  expect(status).toBe(0);
  expect(stderr).toMatch(/kind automaton, so automaton is added.\nWrote a.html/);
  const page = readFileSync(join(cwd, "a.html"), "utf8");
  expect(carried(page).map(({ name, window }) => [name, window])).toEqual([
    ["<b>$'.msgpack", 13],
    ["automaton", undefined],
  ]);
  expect(page).not.toContain(cwd);
});

test("two files of one name get two names", () => {
  const files = ["window-13", "maharaja"].map((name) => {
    const file = join(scratch(), "automaton");
    writeFileSync(file, shipped(name));
    return file;
  });
  const { stdout } = queens(["page", ...files, "-o", "-"]);
  expect(carried(stdout).map(({ name, kind }) => [name, kind])).toEqual([
    ["automaton", "invariant"],
    ["automaton (2)", "rule"],
    ["automaton (3)", "automaton"],
  ]);
});

test("a rule's certificate is carried with its rule, on which the page opens", () => {
  const cwd = scratch();
  const { stderr } = queens(["page", "tiles", "maharaja", "-o", "a.html"], { cwd });
  expect(stderr).toContain('It opens on the game "greedy".');
  expect(carried(readFileSync(join(cwd, "a.html"), "utf8")).map(({ rule }) => rule)).toEqual([
    "greedy",
    "wythoff leap 1,2 leap 2,1",
    undefined,
    undefined,
  ]);
});

test.each([
  [2 ** 20 + 1, 7, /kind tiles has 1,048,577 tiles in 8 layers, over the limit .* for the page/],
  [2 ** 20, 7, /the checker rejected the certificate \(shape\)/],
  [2 ** 22, 0, /over the limit of 64 MiB for the page/],
])(
  "%i tiles of value %i are measured against the page before they are checked",
  (count, value, message) => {
    const cwd = scratch();
    const bytes = changed("tiles", (certificate) => {
      certificate.rule.value = value;
      certificate.tiles = new Uint8Array(16 * count);
    });
    writeFileSync(join(cwd, "large"), bytes);
    const { status, stderr } = queens(["page", "large", "-o", "a.html"], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, ["large"]]);
    expect(stderr).toMatch(message);
  },
);

test.each([
  [["window-12", "-", "-o", "a.html"], /-: the checker rejected the certificate \(transitions\)/],
  [["-o", "mine.msgpack"], /mine.msgpack looks like a certificate/],
  [["window-12"], /required option '-o/],
])("page %j is refused and writes nothing", (args, message) => {
  const cwd = scratch();
  const input = args.includes("-") ? forged() : undefined;
  const { status, stderr } = queens(["page", ...args], { cwd, input });
  expect([status, readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toMatch(message);
});
