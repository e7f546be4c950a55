// The files of this folder's tests in one list, for any checker of the kind `tiles`.
// `obligation` is where this checker stops: "limit" for a declined file, and none for a verified one.
import { entry } from "../rule/corpus.ts";
import { alone, aloneAndLarge, early, others, truths, value2 } from "./forgeries.ts";
import { file } from "./graphs.ts";

const listed = ([name, rule, tiles], failure) =>
  entry(`tiles: ${name}`, () => file(rule, tiles()), failure);

/** Each is { name, bytes(), verdict, obligation }. The bytes are made when asked for. */
export const corpus = [
  ...truths.map((item) => listed(item, "verified")),
  listed(["three layers", { value: 2 }, value2], "verified"),
  listed(["the tiles of three layers for four", { value: 3 }, value2], "words"),
  ...[...alone, ...aloneAndLarge, ...others].map((item) => listed(item, item[3])),
  ...early.map(([name, bytes, failure]) => entry(`tiles: ${name}`, bytes, failure)),
];
