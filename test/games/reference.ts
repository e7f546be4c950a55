// The games as they are defined, slowly, to hold the product against.
import { floorPhi } from "../../src/numbers/integers.ts";

const steps = { left: [-1, 0], down: [0, -1], "down-left": [-1, -1], "up-left": [-1, 1] };

export function legalMoves(game, column, row) {
  const moves = [];
  for (const [direction, [across, up]] of Object.entries(steps)) {
    if (direction === "up-left" && game === "wythoff") continue;
    for (let k = 1; column + k * across >= 0 && row + k * up >= 0; k++) {
      moves.push({ direction, distance: k, column: column + k * across, row: row + k * up });
    }
  }
  return moves;
}

/** The Sprague-Grundy value as a function of column and row. */
export function valuesByDefinition(game) {
  const known = [];
  const value = (column, row) => {
    known[column] ??= [];
    if (known[column][row] === undefined) {
      const reached = new Set(legalMoves(game, column, row).map((to) => value(to.column, to.row)));
      let least = 0;
      while (reached.has(least)) least++;
      known[column][row] = least;
    }
    return known[column][row];
  };
  return value;
}

/** The row of Wythoff's losing square in column n, by his formula. */
export function wythoffPartner(n) {
  // k of the numbers 1..n are a smaller coordinate, and the other n - k are a larger one.
  const k = floorPhi(n + 1n) - (n + 1n);
  return floorPhi(k) === n ? n + k : k;
}
