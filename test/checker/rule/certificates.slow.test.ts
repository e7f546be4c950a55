// Files of the kind `rule` that take long to make or to judge.
import { createHash } from "node:crypto";
import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { random, renumbered, split } from "./automata.ts";
import { corpus } from "./corpus.ts";
import { abridged, judge } from "./judge.ts";
import { rightForLong } from "./rule-forgeries.ts";
import { widest } from "./rule-truths.ts";
import { greedy, leaps23, ruleCertificate, value1, wythoff } from "./rules.ts";

test("the queens' automaton is verified as the rule `greedy`, with the same constants", () => {
  const bytes = encode(greedy());
  expect(createHash("sha256").update(bytes).digest("hex")).toMatch(/^4339fdc28d8d8092/);
  const { facts, obligations } = check(bytes);
  expect(obligations).toContain("antidiagonals");
  const queens = check(corpus[0].bytes()).facts;
  expect(facts).toEqual({ ...queens, rule: "greedy", windows: 21208 });
});

test("the widest patches are verified", () => {
  expect(judge(widest())).toBe("verified");
});

test.each(rightForLong)("not verified: %s", (_, make, failure) => {
  expect(abridged(judge(make())).slice(0, failure.length)).toBe(failure);
});

test("the corpus has different names, and each verdict and obligation", () => {
  expect(new Set(corpus.map(({ name }) => name)).size).toBe(corpus.length);
  const kind = corpus.filter(({ name }) => name.startsWith("rule: "));
  const outcomes = new Set(kind.map(({ verdict, obligation }) => obligation ?? verdict));
  expect(outcomes).toEqual(new Set(["verified", "limit", ...check(encode(greedy())).obligations]));
});

/** Whether two automata make the same claims in every column, by walking them side by side. */
function agree(these, those) {
  const pairs = new Map([["0,0", [0, 0]]]);
  for (const [u, v] of pairs.values()) {
    if (String(these[u][1]) !== String(those[v][1])) return false;
    for (const [t, child] of these[u][0].entries()) {
      const pair = [child, those[v][0][t]];
      pairs.set(String(pair), pair);
    }
  }
  return true;
}

test.each([
  ["wythoff", wythoff, 100],
  ["wythoff leap 2,3 leap 3,2", leaps23, 100],
  ["wythoff value 1", value1, 20],
])(
  "seeded changes deep in the automaton of %s are verified just if they change no claim",
  (name, sample, rounds) => {
    const below = random(name.length);
    const seen = new Set();
    for (let round = 0; round < rounds; round++) {
      const { rule, states } = sample();
      // A path of states that have one column each, most of it beyond `start`.
      let u = 1;
      for (let depth = 14 + below(10); depth > 0; depth--) {
        split(states, u, below(states[u][0].length));
        u = states.length - 1;
      }
      const [children, claims] = states[u];
      const claim = claims[below(claims.length)];
      if (round % 3 === 0) claim[1] += below(3) - 1;
      else if (round % 3 === 1) claim[0] = "UL"[below(2)];
      else children[0] = states[1 + below(states.length - 1)][0][0];
      const changed = renumbered(states);
      const isRight = agree(changed, sample().states);
      const expected = isRight ? /^verified$/ : /^(start|values|rows|diagonals|leaps|greedy): /;
      expect(judge(ruleCertificate(rule, changed)), `round ${round}`).toMatch(expected);
      seen.add(isRight);
    }
    expect(seen.size).toBe(2);
  },
);
