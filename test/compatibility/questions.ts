// What the release is asked. Its answers are in answers.json, which record.ts writes.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/** Plain JSON, with a digest in place of bytes and long texts. */
function plain(value) {
  const replace = function (key, item) {
    const raw = this[key];
    if (raw instanceof Uint8Array || (typeof raw === "string" && raw.length > 2000)) {
      return `sha256 ${sha256(raw)}`;
    }
    if (ArrayBuffer.isView(raw)) return [...raw];
    return typeof item === "bigint" ? `${item}n` : item;
  };
  return JSON.parse(JSON.stringify(value, replace));
}

function failure(call) {
  try {
    return { returned: call() };
  } catch ({ name, code }) {
    return { name, code };
  }
}

const judged = ({ verdict, kind, obligations, facts, failure }) => {
  return { verdict, kind, obligations, facts, failed: failure?.obligation };
};

/** Each takes the library, and a function that reads a released certificate. */
export const calls = {
  check: (q, file) => judged(q.check(file("window-12"), { kind: "invariant" })),
  "check, another kind": (q, file) => judged(q.check(file("window-12"), { kind: "automaton" })),
  "check, an unknown kind": (q, file) => judged(q.check(file("window-12"), { kind: "other" })),
  "check, cut short": (q, file) => judged(q.check(file("window-12").subarray(0, -1))),
  "check, an undefined option": (q) => judged(q.check(Uint8Array.of(1), { kind: undefined })),
  certify: (q) => q.certify({ window: 12, start: undefined }),
  "certify, too short a window": (q) => failure(() => q.certify({ window: 4 })),
  "certify, too long a window": (q) => failure(() => q.certify({ window: 201 })),
  inspect: (q, file) => q.inspect(file("window-12"), { state: 23, vertex: 7, columns: 1000 }),
  "inspect, the automaton": (q, file) => {
    const { offsets, list, ...rest } = q.inspect(file("automaton"), { state: 5 });
    const exact = ({ frequency, ...item }) => ({ ...item, frequency: frequency.toFixed(9) });
    return { ...rest, offsets: offsets.map(exact), list: list.map(exact) };
  },
  bounds: (q, file) => q.bounds(file("window-12")),
  "bounds, the automaton": (q, file) => q.bounds(file("automaton"), { within: 0.001 }),
  diff: (q, file) => q.diff(file("window-12"), file("window-13")),
  sweep: (q) => q.sweep({ from: 12 }),
  trace: (q, file) => q.trace(file("window-12"), { from: 47, to: 48 }),
  exportCertificate: (q, file) => [
    ...["json", "history", "dot"].map((to) => q.exportCertificate(file("window-12"), { to })),
    ...["json", "dot", "walnut"].map((to) => q.exportCertificate(file("automaton"), { to })),
    q.exportCertificate(file("window-12"), { to: "dot", graph: "states", around: 5, radius: 1 }),
  ],
  importCertificate: (q, file) =>
    q.importCertificate(q.exportCertificate(file("window-12"), { to: "json" }), { from: "json" }),
  rowAt: (q) => [q.rowAt(10n ** 30n), failure(() => q.rowAt(5))],
  "rowAt and columnAt, given to map": (q) => [[1n, 2n].map(q.rowAt), [1n, 2n].map(q.columnAt)],
  rows: (q) => [
    ...["rule", "board", "chain", "automaton"].map((engine) => [
      ...q.rows({ from: 95, count: 5, engine }),
    ]),
    [...q.rows({ from: 10n ** 30n, count: 3n })],
  ],
  "rows, as an iterator": (q) => {
    const iterator = q.rows({ count: 4 })[Symbol.iterator]();
    return [iterator.next(), [...iterator], iterator.next().done];
  },
  "rows, in typed arrays": (q) => {
    const [rows, buffer] = [q.rows({ from: 7, count: 5 }), new BigUint64Array(3)];
    return [
      Array.from(rows.batches(buffer), (size) => buffer.slice(0, size)),
      Array.from(rows.views(), (view) => [...view]).flat(),
    ];
  },
  pattern: (q) => [q.pattern("ul lu"), q.pattern("LLLL"), q.pattern("2,3", { distance: 3 })],
  grundyTable: (q) => [
    q.grundyTable({ columns: 3, rows: 4 }),
    q.grundyTable({ game: "wythoff", columns: 3, rows: 4 }),
  ],
  QueensError: (q) => {
    const error = new q.QueensError("input", "why");
    return [error instanceof Error, error.name, error.code, error.message];
  },
};

export function callAnswer(name, library, root) {
  const file = (stem) => readFileSync(join(root, "certificates", `${stem}.msgpack`));
  return plain(calls[name](library, file));
}

/** Shell commands. Those that end in --json print JSON; the rest are held by their lines. */
export const commands = [
  ...["window-12", "window-13", "window-40", "automaton", "n-queens-constant"].map(
    (name) => `queens-check certificates/${name}.msgpack --json`,
  ),
  "queens-check --kind automaton - < certificates/window-12.msgpack | head -1",
  "queens-check missing.msgpack | head -1",
  "queens certify --window 13 -o - | sha256sum",
  "queens certify automaton -o - | sha256sum",
  "queens certify n-queens-constant --lower 8 --upper 8 -o - | queens-check - | head -1",
  "queens certify --window 11",
  "queens inspect window-12 --columns 1000",
  "queens inspect window-12 --state 23 --vertex 7",
  "queens inspect automaton --state 7",
  "queens inspect n-queens-constant --json",
  "queens bounds --within 1e-30",
  "queens bounds window-13 --json",
  "queens bounds n-queens-constant",
  "queens diff window-12 window-13",
  "queens diff window-12 window-13 --list | sha256sum",
  "queens sweep 11..12",
  "queens sweep 4 --chain --start 31",
  "queens trace 41..42 window-13",
  "queens export automaton --to walnut-queries",
  "queens export automaton --to dot --around 5 --radius 1",
  "queens export window-12 --to history | queens import - --from history -o - | sha256sum",
  "queens export automaton --to json | queens import - --from json -o - | sha256sum",
  "queens at 5 1e6 10^100",
  "queens at --row 8 --json",
  "queens rows --count 3 --from 10^20 --format csv",
  "queens rows --count 1e5 | sha256sum",
  "queens rows --count 1e6 --from 12345 --format u64 | sha256sum",
  "queens rows --count 1e6 --engine chain --checksum --json",
  "for id in $(queens oeis | grep -o '^A[0-9]*' | grep -v A307281); do queens oeis $id --count 12; done | sha256sum",
  "queens oeis A275888 --count 5 --json",
  "printf '1 1\\n2 3\\n3 5\\n' | queens compare - --sequence A065188 --json",
  "printf 'n,q\\n0,0\\n1,2\\n2,5\\n' | queens compare - --column q --json",
  "queens pattern ULLLU",
  "queens pattern 2301 --json",
  "queens pattern 3 --as gaps --fills | grep -A 3 ^Different",
  "queens pattern --values A275887 --json",
  "queens play 10 6",
  "queens play 10^30 1e29 --json",
  "queens play 100 70 --game wythoff",
  "queens count 8 --search",
  "queens count 1e6 --json",
  "queens page window-13 -o - | head -1",
];

/** `options` are those of spawnSync, for a folder with certificates/ and the commands on its path. */
export function commandAnswer(command, options) {
  const { status, stdout } = spawnSync("bash", ["-c", command], options);
  if (!command.endsWith("--json")) return { status, lines: stdout.split("\n") };
  // The wording of a verdict may improve.
  const { statement, trusted, ...json } = JSON.parse(stdout);
  return { status, json };
}
