// The files of this folder's tests in one list, for any checker of the kind `tiles`.
// `obligation` is where this checker stops: "limit" for a declined file, and none for a verified one.
import { entry } from "../rule/corpus.ts";
import { alone, aloneAndLarge, early, others, truths } from "./forgeries.ts";
import { file } from "./graphs.ts";

const listed = ([name, rule, tiles], failure) =>
  entry(`tiles: ${name}`, () => file(rule, tiles()), failure);

/** Each is { name, bytes(), verdict, obligation }. The bytes are made when asked for. */
export const corpus = [
  ...truths.map((item) => listed(item, "verified")),
  ...[...alone, ...aloneAndLarge, ...others].map((item) => listed(item, item[3])),
  ...early.map(([name, bytes, failure]) => entry(`tiles: ${name}`, bytes, failure)),
];
