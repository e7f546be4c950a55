// Small witnesses. The values beside them in the tests come from mpmath at 70 digits, which summed
// over every triangle and strip of the square instead of using the checker's shortened formulas.
import { encode } from "@msgpack/msgpack";

/** The optima of the grid 3, the least that has an upper bound. */
export const grid3 = {
  lower: {
    n: 3,
    R: "10431129864 15069771121 10431129864".split(" "),
    D: "3405317350 1895755084 1141378518 1141378518 1895755084 3405317350".split(" "),
    claim: "1853112513333",
  },
  upper: {
    n: 3,
    A: "31255918557 71368681663 56741368772".split(" "),
    B: "3639716716 6133713848 3639716716".split(" "),
    C: "3445844025 1487443873 761054990 992928164 2155931058".split(" "),
    claim: "1954223815754",
  },
};

/** The optima of the grid 4, each with the strongest claim that it proves. */
export const grid4 = {
  lower: {
    n: 4,
    R: "9979817556 15810035384 15810035384 9979817556".split(" "),
    D: "3711193688 2431251543 1446440668 1001048693 1001048693 1446440668 2431251543 3711193688".split(
      " ",
    ),
    claim: "1886459759892",
  },
  upper: {
    n: 4,
    A: "28304178374 58806119371 71448184034 46332368554".split(" "),
    B: "3250063889 5803805285 5803805285 3250063889".split(" "),
    C: "3737547424 2244458160 1133614588 763773289 897639295 1505364167 2758002233".split(" "),
    claim: "1948695730557",
  },
};

/** The certificate of the grid 4, with these fields of its halves replaced. */
export function certificate({ lower = {}, upper = {} } = {}) {
  return encode({
    format: "greedy-queens",
    kind: "n-queens-constant",
    version: 1,
    lower: { ...grid4.lower, ...lower },
    upper: { ...grid4.upper, ...upper },
  });
}

/** The entries that stand for these multiples of 2^-32. */
export function entries(...values) {
  return values.map((value) => BigInt(value * 2 ** 32));
}

/** Those entries as a certificate writes them. */
export function texts(...values) {
  return entries(...values).map(String);
}

/** Claims that every bound proves. */
export const weakest = { lower: `-${"9".repeat(100)}`, upper: "9".repeat(100) };
