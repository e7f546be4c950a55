import { Surd } from "./surd.ts";

/** A verdict's fact as people write it: "1 - sqrt 5" for "(1 - 1 sqrt 5)/1". Any other is left alone. */
export function simpleFact(fact: number | string): number | string {
  const parts = /^\((-?\d+) ([+-]) (\d+) sqrt 5\)\/(\d+)$/.exec(String(fact));
  if (!parts) return fact;
  const [, a, sign, b, c] = parts;
  return Surd.fromTriple([a, sign + b, c]).toString();
}
