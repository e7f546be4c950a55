// True certificates of the kind `rule`: [name, how it is made, some of its facts].
import { idleLeaps, leaps } from "./rule-forgeries.ts";
import { leaps23, move, playedOut, ruleCertificate, under, withClaims, wythoff } from "./rules.ts";

const [hundred] = playedOut({ game: "wythoff" }, 100);

/** The rows 1, 0, 2 fill the same rows and diagonals as Wythoff's 0, 2, 1. */
function otherOpening() {
  const claim = (n, ...both) => [n, (claims) => claims.fill(both)];
  const { states } = withClaims(wythoff, claim(1, "L", 0), claim(2, "U", -1));
  states[0][1] = [["U", 1]];
  return ruleCertificate({ first: [1] }, states);
}

export const truths = [
  [
    "the leaps 2,3 and 3,2",
    leaps23,
    { rule: "wythoff leap 2,3 leap 3,2", states: 85, windows: 471 },
  ],
  [
    "another opening",
    otherOpening,
    { rule: "wythoff first 1", upperHighDecimal: "1.000000000000" },
  ],
  [
    "100 first rows",
    () => under(wythoff, { first: hundred }),
    { rule: `wythoff first ${hundred}` },
  ],
  [
    "leaps that never matter, with the same K and with L < 0",
    () => under(wythoff, { leaps: leaps("1,-2 1,0 2,0"), first: [0, 2] }),
    { rule: "wythoff leap 1,-2 leap 1,0 leap 2,0 first 0,2" },
  ],
  [
    "a state for column 10^30 alone",
    () => withClaims(wythoff, move(10n ** 30n, 0)),
    { rule: "wythoff" },
  ],
];

/** True with the most leaps and the greatest W, which takes seconds. */
export const widest = () => under(wythoff, { leaps: [...idleLeaps(14), ...leaps("64,0 64,64")] });
