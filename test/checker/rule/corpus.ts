// The files of this folder's tests in one list, for any checker of the kinds `rule` and `automaton`.
// `obligation` is where this checker stops: "limit" for a declined file, and none for a verified one.
// A wrong piece may break several patch obligations, and another checker may name any of them.
import { encode } from "@msgpack/msgpack";
import { certificateOf, committedBytes, guessedBytes } from "./automata.ts";
import * as automaton from "./forgeries.ts";
import * as rule from "./rule-forgeries.ts";
import { truths, widest } from "./rule-truths.ts";
import { greedy, value1, wythoff } from "./rules.ts";

/** `failure` is "verified", or a string or pattern that begins with an obligation or "declined". */
export function entry(name, bytes, failure) {
  const [word] = /[a-z]+/.exec(String(failure));
  if (word === "verified") return { name, bytes, verdict: word };
  if (word === "declined") return { name, bytes, verdict: word, obligation: "limit" };
  return { name, bytes, verdict: "rejected", obligation: word };
}

const listed = (kind, list, finish = (certificate) => certificate) =>
  list.map(([name, make, failure]) =>
    entry(`${kind}: ${name}`, () => encode(finish(make())), failure),
  );

const samples = [...Object.entries({ wythoff, greedy, value1, widest }), ...truths];

/** Each is { name, bytes(), verdict, obligation }. The bytes are made when asked for. */
export const corpus = [
  entry("automaton: the committed one", () => committedBytes, "verified"),
  entry("automaton: guessed from 10^8 columns", () => guessedBytes, "rows"),
  ...listed("automaton", [...automaton.early, ...automaton.mistyped, ...automaton.wrongRanges]),
  ...listed("automaton", [...automaton.nearlyRight, ...automaton.rightForLong], certificateOf),
  ...listed(
    "rule",
    samples.map(([name, make]) => [name, make, "verified"]),
  ),
  ...listed("rule", [...rule.early, ...rule.late, ...rule.rightForLong]),
];
