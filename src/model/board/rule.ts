/** In Wythoff's game the queen moves left, down or down-left; in the greedy game also up-left. */
export type Game = "greedy" | "wythoff";

export const games: Game[] = ["greedy", "wythoff"];

/** A piece attacks the one square K columns right of it and L rows up. */
export type Leap = [K: number, L: number];

/** A way to place one piece of each layer 0..value in every column; docs/guide/rules.md defines it. */
export interface Rule {
  game: Game;
  /** Increasing, by K and then by L. */
  leaps: Leap[];
  /** The rows of the first columns. */
  first: number[];
  value: number;
}

export function plainRule(game: Game): Rule {
  return { game, leaps: [], first: [], value: 0 };
}

export const GREEDY: Rule = plainRule("greedy");

/** As a verdict gives it. */
export function formatRule({ game, leaps, first, value }: Rule): string {
  const clauses = [game, ...leaps.map((leap) => `leap ${leap}`)];
  if (first.length > 0) clauses.push(`first ${first}`);
  if (value > 0) clauses.push(`value ${value}`);
  return clauses.join(" ");
}

export function isGreedy(rule: Rule): boolean {
  return formatRule(rule) === formatRule(GREEDY);
}

/** How far up from a piece are the squares that it attacks so many columns to its right. */
export function attackedRises({ game, leaps }: Rule, across: number): number[] {
  const lines = game === "greedy" ? [0, across, -across] : [0, across];
  return [...lines, ...leaps.filter(([K]) => K === across).map(([, L]) => L)];
}

/** Whether the mirror image of every move in the main diagonal is a move too. */
export function hasSymmetricMoves(rule: Rule): boolean {
  const mirrored = ([K, L]: Leap): boolean =>
    L === 0 || (L > 0 && attackedRises(rule, L).includes(K));
  return rule.game === "wythoff" && rule.leaps.every(mirrored);
}
