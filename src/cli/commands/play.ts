import { InputError } from "../../errors.ts";
import { heightNeeded, valuesOf } from "../../games/grundy.ts";
import { type Move, requireGame } from "../../games/moves.ts";
import { endsPlay, type Outcome, play } from "../../games/play.ts";
import { plainSolution } from "../../model/automaton/shipped.ts";
import type { Solution } from "../../model/automaton/solution.ts";
import { formatRule, type Game, type Rule } from "../../model/board/rule.ts";
import { parseRule } from "../../model/board/rule-text.ts";
import type { Square } from "../../model/board/square.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { type LayerOptions, layerOptions, openSolution, ruleOption } from "../layer.ts";
import { jsonOption, option, type Subcommand } from "../options.ts";
import { lines, report, showProgress } from "../output.ts";

/** The value of a winning square takes a whole table, which is quick up to this column and row. */
const REACH = 2000;

interface Options extends LayerOptions {
  game: string;
  rule?: string;
  json?: boolean;
}

/** A plain game is named by `game` alone. */
type Answer = Square & Outcome & { game: Game; rule?: string; observed?: boolean };

const NAMES = { greedy: "The greedy game", wythoff: "Wythoff's game" };
const PILES: Record<string, string> = { left: "the first pile", down: "the second pile" };

function valueInReach(rule: Rule, { column, row }: Square): number | undefined {
  if (column > REACH || row > REACH) return undefined;
  const [c, r] = [Number(column), Number(row)];
  if (heightNeeded(rule, c + 1, r) > 2 * REACH) return undefined;
  return valuesOf(rule, c + 1, r + 1, showProgress)[c][r];
}

function describeMove({ direction, distance, column, row }: Move, counters: boolean): string {
  const move = `  ${direction}${direction === "leap" ? "" : ` ${distance}`} to (${column}, ${row})`;
  if (!counters) return move;
  const piles = PILES[direction] ?? "each pile";
  return `${move}: take ${distance} ${distance === 1n ? "counter" : "counters"} from ${piles}`;
}

function describe(rule: Rule, answer: Answer): string {
  const { game, column, row, winner, moves, declared, toValue } = answer;
  const name = answer.rule ? `The game of "${answer.rule}"` : NAMES[game];
  const by = [".", ", by this move:"][moves.length] ?? ", by any of these moves:";
  const unknown = answer.rule
    ? `more than ${rule.value}`
    : `not 0; it is worked out only up to column and row ${REACH}`;
  return lines(
    `${name} at (${column}, ${row}): the player to move ${winner === "first" ? "wins" : "loses"}${by}`,
    ...moves.map((move) => describeMove(move, !answer.rule && game === "wythoff")),
    declared &&
      `"first" declares row ${rule.first[Number(column)]} of this column losing, and its other rows winning.`,
    declared && endsPlay(rule) && "Play has ended here.",
    rule.first.length === 0 && `Sprague-Grundy value: ${answer.value ?? unknown}`,
    toValue && `Moves to a square of value ${toValue.value}:${toValue.moves[0] ? "" : " none"}`,
    ...(toValue?.moves ?? []).map((move) => describeMove(move, false)),
    answer.observed &&
      `Observed: the rule was laid out up to column ${column}, with no certificate.`,
  );
}

async function gameOf(options: Options): Promise<Solution | { rule: Rule }> {
  const { game, rule, certificate, value } = options;
  if (rule !== undefined) return { rule: parseRule(rule) };
  if (certificate !== undefined) return openSolution(certificate);
  if (value) throw new InputError("--value needs a --certificate or a --rule with that layer");
  return plainSolution(requireGame(game.toLowerCase()));
}

async function run(x: string, y: string, options: Options): Promise<void> {
  const from = { column: parseNatural(x), row: parseNatural(y) };
  const solution = await gameOf(options);
  const { rule } = solution;
  const outcome = play(solution, from, options.value, showProgress);
  if (!options.certificate && rule.first.length === 0) outcome.value ??= valueInReach(rule, from);
  const named = (options.rule ?? options.certificate) && formatRule(rule);
  const observed = options.rule ? true : undefined;
  const answer = { game: rule.game, rule: named, ...from, ...outcome, observed };
  report(options, answer, () => describe(rule, answer));
}

export const command: Subcommand = {
  description: "say who wins with the queen on a square, and by which moves",
  arguments: {
    "<X>": "the column, from 0 up to 10^100000; or the first pile of Wythoff's Nim",
    "<Y>": "the row, likewise; or the second pile",
  },
  options: [
    option("--game <GAME>", "wythoff moves left, down or down-left; greedy also up-left")
      .default("greedy")
      .conflicts(["certificate", "rule"]),
    ruleOption,
    jsonOption,
    ...layerOptions("also list the moves to a square of this value"),
  ],
  examples: [
    "queens play 10 6",
    "queens play 10^100 1e99 --game wythoff",
    "queens play 8 9 --certificate maharaja",
    "queens play 2 2 --rule misere",
  ],
  run,
};
