// Rules as they are defined, to hold the product against. Nothing here comes from src/.
import fc from "fast-check";

export const maharajaRule = {
  game: "wythoff",
  leaps: [
    [1, 2],
    [2, 1],
  ],
};

export function textOfRule({ game, leaps = [], first = [], value = 0 }) {
  const opening = first.length > 0 ? `first ${first}` : "";
  return `${game} ${leaps.map((leap) => `leap ${leap}`).join(" ")} ${opening} value ${value}`;
}

/** The rows of each layer. Every row is tried from the least unused one up, 32 at a time. */
export function literalRows({ game, leaps = [], first = [], value = 0 }, columns) {
  const layers = [];
  const set = (bits, i) => {
    bits[i >> 5] |= 1 << i;
  };
  const from = (bits, i) => (bits[i >> 5] >>> i) | ((bits[(i >> 5) + 1] << 1) << (31 - i));
  for (let v = 0; v <= value; v++) {
    const [rows, diagonals, antidiagonals] = [0, 1, 2].map(() => new Int32Array(columns + 99));
    const q = [];
    for (let n = 0, least = 0; n < columns; n++) {
      const barred = [...layers.map((lower) => lower[n]), ...leaps.map(([K, L]) => q[n - K] + L)];
      let y = first[n] ?? least;
      while (n >= first.length) {
        const taken = from(rows, y) | from(diagonals, y - n + columns) | from(antidiagonals, y + n);
        if (taken === -1) y += 32;
        else if (taken & 1 || barred.includes(y)) y++;
        else break;
      }
      q.push(y);
      set(rows, y);
      set(diagonals, y - n + columns);
      if (game === "greedy") set(antidiagonals, y + n);
      while (from(rows, least) & 1) least++;
    }
    layers.push(q);
  }
  return layers;
}

/** The squares that one move of a rule's game reaches. */
export function targets({ game, leaps = [] }, column, row) {
  const steps = [[1, 0], [0, 1], [1, 1], ...(game === "greedy" ? [[1, -1]] : [])];
  const all = leaps.map(([K, L]) => [column - K, row - L]);
  for (const [K, L] of steps) {
    for (let k = 1; k <= column + row; k++) all.push([column - k * K, row - k * L]);
  }
  return all.filter(([x, y]) => x >= 0 && y >= 0);
}

/** The Sprague-Grundy value as a function of column and row, from the moves alone. */
export function gameValues(rule) {
  const known = new Map();
  const value = (column, row) => {
    const key = 1000 * row + column;
    if (!known.has(key)) {
      const reached = new Set(targets(rule, column, row).map(([x, y]) => value(x, y)));
      let least = 0;
      while (reached.has(least)) least++;
      known.set(key, least);
    }
    return known.get(key);
  };
  return value;
}

const leap = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -3, max: 5 }));
const leaps = fc.array(leap, { maxLength: 2 });

export const smallRules = fc.oneof(
  fc.record({ game: fc.constant("wythoff"), leaps }),
  fc.record({
    game: fc.constant("wythoff"),
    leaps: fc.array(leap, { maxLength: 1 }),
    value: fc.constant(1),
  }),
  fc.record({
    game: fc.constantFrom("wythoff", "greedy"),
    first: fc.array(fc.nat(5), { maxLength: 2 }),
  }),
);
