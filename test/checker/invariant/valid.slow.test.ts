import { readFileSync } from "node:fs";
import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { check } from "../../../checker/index.ts";
import { addEdge, close, toCertificate, toProof } from "../../support/reference/proof.ts";
import { certificatePath, window12 } from "../certificates.ts";

test("the reference, from the rule alone, writes the bytes of window 12", () => {
  const bytes = encode(toCertificate(close({ window: 12, start: 30 })));
  expect(window12.equals(bytes)).toBe(true);
});

test.each([
  [13, 30, 2536, 3077, 7774, 9034],
  [40, 80, 16876, 17499, 29267, 30000],
])("window %i is verified", (window, start, vertices, historyEdges, states, stateEdges) => {
  expect(check(readFileSync(certificatePath(`window-${window}`)))).toMatchObject({
    verdict: "verified",
    facts: { window, start, vertices, historyEdges, states, stateEdges },
  });
});

test.each([
  [12, 47],
  [12, 600],
  [18, 30],
])("the reference's proof for window %i and start %i is verified", (window, start) => {
  expect(check(encode(toCertificate(close({ window, start }))))).toMatchObject({
    verdict: "verified",
    facts: { window, start },
  });
});

test("a larger graph that brings new states is verified", () => {
  const proof = toProof(decode(window12));
  addEdge(proof.graph, "002323003203", "0");
  const { verdict, facts } = check(encode(toCertificate(close(proof))));
  expect(verdict).toBe("verified");
  expect(facts.states).toBe(7017);
});
