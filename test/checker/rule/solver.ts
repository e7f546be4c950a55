// The exact ranges of any automaton, by policy iteration. It shares no arithmetic with the checker.
// A number [a, b, c] is (a + b sqrt 5)/c, in lowest terms with c > 0.

const ZERO = [0n, 0n, 1n];
const ONE = [1n, 0n, 1n];

function gcd(a, b) {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function reduced(a, b, c) {
  const factor = gcd(gcd(c, a), b) * (c < 0n ? -1n : 1n);
  return [a / factor, b / factor, c / factor];
}

function compare([a, b, c], [d, e, f]) {
  const [x, y] = [a * f - d * c, b * f - e * c];
  return Math.sign(Number(x * x > 5n * y * y ? x : y));
}

/** t/phi^2 - x/phi. */
function image([a, b, c], t) {
  const shift = BigInt(t) * c;
  return reduced(3n * shift + a - 5n * b, b - a - shift, 2n * c);
}

/** The x that comes back to itself through these digits. */
function fixedPoint(digits) {
  const [a, b, c] = digits.reduce(image, ZERO);
  const [d, e, f] = digits.reduce((x) => image(x, 0), ONE);
  const [g, h] = [f - d, -e];
  return reduced(f * (a * g - 5n * b * h), f * (b * g - a * h), c * (g * g - 5n * h * h));
}

/** The values of all ends, if each is the image of the one end that it has chosen. */
function evaluate(choices) {
  const values = [];
  for (let first = 0; first < choices.length; first++) {
    const seen = new Set();
    let end = first;
    for (; !values[end] && !seen.has(end); end = choices[end].from) seen.add(end);
    const chain = [...seen];
    values[end] ??= fixedPoint(
      chain
        .slice(chain.indexOf(end))
        .map((member) => choices[member].t)
        .reverse(),
    );
    for (const at of chain.reverse()) values[at] = image(values[choices[at].from], choices[at].t);
  }
  return values;
}

/** The fields `low` and `high`. End 2v is low(v), and end 2v + 1 is high(v). */
export function solveRanges(states) {
  const options = Array.from({ length: 2 * states.length }, () => []);
  for (const [u, [children]] of states.entries()) {
    for (const [t, v] of children.entries()) {
      options[2 * v].push({ from: 2 * u + 1, t });
      options[2 * v + 1].push({ from: 2 * u, t });
    }
  }
  const choices = options.map((list) => list[0]);
  for (;;) {
    const values = evaluate(choices);
    let improved = false;
    for (const [end, list] of options.entries()) {
      // All of an end's options have the same digit, so the best is the most extreme source.
      for (const option of list) {
        if (compare(values[option.from], values[choices[end].from]) === (end % 2 ? -1 : 1)) {
          choices[end] = option;
          improved = true;
        }
      }
    }
    const field = (parity) => states.map((_, v) => values[2 * v + parity].map(String));
    if (!improved) return { low: field(0), high: field(1) };
  }
}

/** A certificate's number, moved by (da + db sqrt 5)/10^40. */
export function nudged(number, da, db) {
  const [a, b, c] = number.map(BigInt);
  const scale = 10n ** 40n;
  return reduced(a * scale + BigInt(da) * c, b * scale + BigInt(db) * c, c * scale).map(String);
}

/** The fields `low` and `high` as the checker's `checkRanges` takes them. */
export function asIntegers({ low, high }) {
  return { low: low.map((x) => x.map(BigInt)), high: high.map((x) => x.map(BigInt)) };
}
