// Reads a rule as people type it.
import { InputError, requireInteger } from "../../errors.ts";
import { attackedRises, type Game, games, type Leap, type Rule } from "./rule.ts";

const GRAMMAR = "greedy|wythoff [leap K,L]... [first R0,R1,...] [value G]";

/** What the checker takes. */
const MOST = { value: 7, leaps: 16, reach: 64, first: 100, row: 2 ** 32 - 1 };
const MAX_LENGTH = 10_000;

interface Clause {
  word: string;
  numbers: number[];
}

function outsideGrammar(fault: string): never {
  throw new InputError(`${fault}; a rule is ${GRAMMAR}`);
}

function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** Each word with the numbers after it. Spaces, commas, brackets and the like only separate. */
function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  const plain = text.toLowerCase().replace(/[-\u2212]\s*/g, "-");
  for (const token of plain.match(/\p{L}+|[^\p{L}\s,;:=()[\]]+/gu) ?? []) {
    if ([...games, "leap", "first", "value"].includes(token)) {
      clauses.push({ word: token, numbers: [] });
    } else if (!/^[-+]?\d+$/.test(token)) {
      outsideGrammar(`${quoted(token)} is neither a word of a rule nor a whole number`);
    } else if (clauses.length === 0) {
      outsideGrammar(`the number ${quoted(token)} belongs to no clause`);
    } else {
      // Adding 0 turns -0 into 0.
      clauses[clauses.length - 1].numbers.push(Number(token) + 0);
    }
  }
  return clauses;
}

function gameOf(clauses: Clause[]): Game {
  const named = clauses.filter(({ word }) => games.includes(word as Game));
  if (named.length !== 1) outsideGrammar(`the rule names ${named.length} games, and needs one`);
  if (named[0].numbers.length > 0) outsideGrammar(`"${named[0].word}" takes no numbers`);
  return named[0].word as Game;
}

function leapsOf(clauses: Clause[]): Leap[] {
  const leaps = new Map<string, Leap>();
  for (const { word, numbers } of clauses) {
    if (word !== "leap") continue;
    if (numbers.length !== 2) outsideGrammar(`a leap takes two numbers, not ${numbers.length}`);
    requireInteger("a leap's K", numbers[0], 1, MOST.reach);
    requireInteger("a leap's L", numbers[1], -MOST.reach, MOST.reach);
    leaps.set(String(numbers), numbers as Leap);
  }
  if (leaps.size > MOST.leaps) throw new InputError(`a rule has at most ${MOST.leaps} leaps`);
  return [...leaps.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** The numbers of a clause that may be given once. */
function numbersOf(clauses: Clause[], name: string): number[] | undefined {
  const found = clauses.filter(({ word }) => word === name);
  if (found.length > 1) outsideGrammar(`"${name}" is given more than once`);
  if (found[0]?.numbers.length === 0) outsideGrammar(`"${name}" is given without a number`);
  return found[0]?.numbers;
}

function requireOpening(rule: Rule): void {
  const { first, value } = rule;
  if (first.length > 0 && value > 0) throw new InputError('"first" is allowed only with value 0');
  if (first.length > MOST.first) throw new InputError(`"first" has at most ${MOST.first} rows`);
  for (const [n, y] of first.entries()) {
    requireInteger('a row of "first"', y, 0, MOST.row);
    const x = first.findIndex((row, x) => x < n && attackedRises(rule, n - x).includes(y - row));
    if (x < 0) continue;
    throw new InputError(
      `in "first", the piece in column ${x}, row ${first[x]} attacks that in column ${n}, row ${y}`,
    );
  }
}

/** In any letter case or spacing, with the clauses and leaps in any order. */
export function parseRule(text: string): Rule {
  if (text.length > MAX_LENGTH) throw new InputError(`a rule has at most ${MAX_LENGTH} characters`);
  const clauses = clausesOf(text);
  const [value, ...more] = numbersOf(clauses, "value") ?? [0];
  if (more.length > 0) outsideGrammar('"value" takes one number');
  requireInteger("the value", value, 0, MOST.value);
  const first = numbersOf(clauses, "first") ?? [];
  const rule = { game: gameOf(clauses), leaps: leapsOf(clauses), first, value };
  requireOpening(rule);
  return rule;
}
