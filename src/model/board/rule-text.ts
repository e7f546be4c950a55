// Reads a rule as people type it.
import { InputError, quoted, requireInteger } from "../../errors.ts";
import { attackedRises, type Game, games, type Leap, type Rule } from "./rule.ts";

const GRAMMAR = "greedy|wythoff [leap K,L]... [first R0,R1,...] [value G]";
const NAMES = [...games, "maharaja", "misere"];
const WORDS = [...NAMES, "leap", "first", "value"];

/** What the checker takes. */
const MOST = { value: 7, leaps: 16, reach: 64, first: 100, row: 2 ** 32 - 1 };
const MAX_LENGTH = 10_000;

interface Clause {
  word: string;
  numbers: number[];
  /** How many of the numbers stand before each bracket. */
  brackets: number[];
}

function outsideGrammar(fault: string): never {
  throw new InputError(`${fault}; a rule is ${GRAMMAR}`);
}

/** In lower case, without accents, and without the words that only make it English. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[-\u2212]\s*/g, "-")
    .replace(/(?<=\p{L})['\u2019]s\b|\b(?:the|game|nim|queens|with|and)\b/gu, " ")
    .replace(/\bleaps\b/g, "leap");
}

/** "1,000" would be read as 1 and 0, which is another rule. */
function refuseThousands(text: string): void {
  const [marked] = /(?<!\d)(?:0|[1-9]\d*)[,\s]+0\d+/.exec(text) ?? [];
  if (marked === undefined) return;
  throw new InputError(
    `${quoted(marked)} looks like one number, but in a rule commas and spaces separate numbers; ` +
      "write each without marks between its thousands, and without leading zeros",
  );
}

/** Each word with the numbers after it. Spaces, commas, brackets and the like only separate. */
function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  for (const token of text.match(/\p{L}+|[^\p{L}\s,;:=()[\]]+|[()[\]]/gu) ?? []) {
    const clause = clauses.at(-1);
    if (WORDS.includes(token)) {
      clauses.push({ word: token, numbers: [], brackets: [] });
    } else if ("()[]".includes(token)) {
      clause?.brackets.push(clause.numbers.length);
    } else if (!/^[-+]?\d+$/.test(token)) {
      outsideGrammar(`${quoted(token)} is neither a word of a rule nor a whole number`);
    } else if (!clause) {
      outsideGrammar(`the number ${quoted(token)} belongs to no clause`);
    } else if (NAMES.includes(clause.word)) {
      outsideGrammar(`"${clause.word}" takes no numbers`);
    } else {
      // Adding 0 turns -0 into 0.
      clause.numbers.push(Number(token) + 0);
    }
  }
  return clauses;
}

/**
 * Adds what the names stand for. Only (0, 0) has no move, so misere play makes it winning and (0, 1)
 * losing, in every game. Either name is Wythoff's game unless another is given.
 */
function spelledOut(clauses: Clause[]): Clause[] {
  const has = (name: string): boolean => clauses.some(({ word }) => word === name);
  const clause = (word: string, ...numbers: number[]): Clause => ({ word, numbers, brackets: [] });
  const added: Clause[] = [];
  if (has("maharaja")) added.push(clause("leap", 1, 2, 2, 1));
  if (has("misere") && has("first")) outsideGrammar('"misere" is "first 1", and takes no other');
  if (has("misere")) added.push(clause("first", 1));
  const implied = has("maharaja") || (has("misere") && !has("greedy"));
  if (implied && !has("wythoff")) added.push(clause("wythoff"));
  return [...clauses, ...added];
}

function gameOf(clauses: Clause[]): Game {
  const named = clauses.filter(({ word }) => games.includes(word as Game));
  if (named.length !== 1) outsideGrammar(`the rule names ${named.length} games, and needs one`);
  return named[0].word as Game;
}

function leapsOf(clauses: Clause[]): Leap[] {
  const leaps = new Map<string, Leap>();
  for (const { word, numbers, brackets } of clauses) {
    if (word !== "leap") continue;
    const count = numbers.length;
    if (count === 0 || count % 2 === 1) outsideGrammar(`a leap takes two numbers, not ${count}`);
    if (count > 2 && brackets.some((before) => before % 2 === 1)) {
      outsideGrammar("a bracket cuts a leap in two");
    }
    for (let i = 0; i < count; i += 2) {
      const leap: Leap = [numbers[i], numbers[i + 1]];
      requireInteger("a leap's K", leap[0], 1, MOST.reach);
      requireInteger("a leap's L", leap[1], -MOST.reach, MOST.reach);
      leaps.set(String(leap), leap);
    }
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

/** In any letter case or spacing, with the clauses and leaps in any order, or by a game's name. */
export function parseRule(text: string): Rule {
  if (text.length > MAX_LENGTH) throw new InputError(`a rule has at most ${MAX_LENGTH} characters`);
  refuseThousands(text);
  const clauses = spelledOut(clausesOf(plain(text)));
  const [value, ...more] = numbersOf(clauses, "value") ?? [0];
  if (more.length > 0) outsideGrammar('"value" takes one number');
  requireInteger("the value", value, 0, MOST.value);
  const first = numbersOf(clauses, "first") ?? [];
  const rule = { game: gameOf(clauses), leaps: leapsOf(clauses), first, value };
  requireOpening(rule);
  return rule;
}
