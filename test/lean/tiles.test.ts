// The two checkers of the kind `tiles` give the same verdicts, obligations and facts.
import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { certify, check } from "../../src/index.ts";
import { outcome } from "../checker/certificates.ts";
import { random } from "../checker/rule/automata.ts";
import { corpus } from "../checker/tiles/corpus.ts";
import { greedy, others, wythoff } from "../checker/tiles/forgeries.ts";
import { certificate, file, merged, renumbered, unrolled } from "../checker/tiles/graphs.ts";
import { range } from "../checker/tiles/reference.ts";
import { expectAgreement } from "./agreement.ts";
import { withByteChanged } from "./changes.ts";

/** Makes so many files, which between them must end in each of the outcomes `reached`. */
function agreeAtRandom({ seed, count, reached }, make) {
  const below = random(seed);
  const cases = range(0, count).map((i) => [`seed ${seed}, file ${i}`, make(below)]);
  expectAgreement(cases);
  const outcomes = new Set(cases.map(([, bytes]) => outcome(check(bytes)).split(" ").at(-1)));
  expect([...outcomes]).toEqual(expect.arrayContaining(reached));
}

/** Up to `most` leaps, in order. Short ones change the board most, and long ones test the edges. */
function randomLeaps(most, below) {
  const leap = (reach) => [1 + below(reach), below(2 * reach + 1) - reach];
  const drawn = range(0, below(most + 1)).map(() => leap([3, 8, 32][below(3)]));
  const distinct = new Map(drawn.map((one) => [String(one), one]));
  return [...distinct.values()].sort(([k, l], [m, n]) => k - m || l - n);
}

test("the true files and the forgeries of the other checker's tests", () => {
  expectAgreement(
    corpus.map(({ name, bytes, verdict, obligation }) => [
      name,
      bytes(),
      obligation ? `${verdict} ${obligation}` : verdict,
    ]),
  );
});

test("what the explorer finds, for layers, leaps and first rows", () => {
  const rules = [
    "wythoff value 1",
    "wythoff value 2",
    "wythoff leap 1,2 leap 2,1",
    "wythoff leap 1,1 leap 32,32 value 1",
    "wythoff leap 31,-20",
    "greedy leap 1,3",
    "greedy first 2,0",
  ];
  const found = (rule) => certify({ kind: "tiles", rule, memory: 0.02 });
  expectAgreement(rules.map((rule) => [rule, found(rule), "verified"]));
});

test("the limit on tiles times layers", () => {
  const blank = (count) =>
    encode({ ...certificate({ value: 7 }, []), tiles: new Uint8Array(16 * count) });
  expectAgreement([
    ["at the limit", blank(2 ** 23), "rejected shape"],
    ["over it", blank(2 ** 23 + 1), "declined limit"],
  ]);
});

test("one byte changed", () => {
  const sample = file({ leaps: [[1, 1]], first: [1] }, unrolled(8));
  const reached = ["encoding", "schema", "rule", "shape"];
  agreeAtRandom({ seed: 1, count: 400, reached }, (below) => withByteChanged(sample, below));
});

test("a cut or a child changed, and the graph numbered anew", () => {
  const samples = [
    [{}, unrolled(6)],
    [{ first: [0, 6] }, unrolled(6)],
    [{ game: "greedy" }, greedy()],
  ];
  const reached = ["shape", "cuts", "verified"];
  agreeAtRandom({ seed: 2, count: 200, reached }, (below) => {
    const [rule, tiles] = samples[below(samples.length)];
    const [t, u, place] = [below(tiles.length), below(tiles.length), below(4)];
    if (below(3) === 0) return file(rule, merged(tiles, tiles[t][1], tiles[u][0]));
    return file(rule, renumbered(tiles.with(t, tiles[t].with(place, tiles[u][place]))));
  });
});

test("sound graphs under other rules, of up to eight layers", () => {
  const graphs = [wythoff(), unrolled(12), unrolled(200), greedy()];
  const reached = ["start", "states", "words", "verified"];
  agreeAtRandom({ seed: 3, count: 120, reached }, (below) => {
    const value = below(2) * below([3, 8][below(2)]);
    const rule = {
      game: ["greedy", "wythoff"][below(2)],
      leaps: randomLeaps([1, 4, 16][below(3)], below),
      first: value === 0 ? range(0, below(3)).map(() => below(18)) : [],
      value,
    };
    return file(rule, graphs[below(graphs.length)]);
  });
});

test("rules that leave the band, with a leap or a layer changed", () => {
  const leaving = others.filter(([, , , clause]) => clause.includes("diagonals"));
  const graph = unrolled(200);
  agreeAtRandom({ seed: 4, count: 60, reached: ["start", "diagonals", "words"] }, (below) => {
    const [, rule] = leaving[below(leaving.length)];
    const leaps = rule.leaps.toSpliced(below(rule.leaps.length), below(2));
    return file({ ...rule, leaps, value: below(3) }, graph);
  });
});
