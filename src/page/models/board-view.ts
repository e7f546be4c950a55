// The squares around the two rays at one column, with the queens that attack them.
import { certifiedPieces, laidOutPieces } from "../../games/pieces.ts";
import { shippedAutomaton } from "../../model/automaton/shipped.ts";
import { layOutRule } from "../../model/board/layout.ts";
import { GREEDY } from "../../model/board/rule.ts";
import type { Square } from "../../model/board/square.ts";
import { max } from "../../numbers/integers.ts";
import { firstChild, parent } from "../../numbers/zeckendorf.ts";
import type { OnProgress } from "../../progress.ts";

const COLUMNS = 16;
const COLUMNS_BEHIND = 12n;
/** The rows shown around each ray. */
const BAND = 12;
/** From this column on, the automaton stands in for the rule. */
const RULE_COLUMNS = 2000n;

const SLOPES = { row: 0n, diagonal: 1n, antidiagonal: -1n } as const;
export type Line = keyof typeof SLOPES;

export interface FarAttacker extends Square {
  line: Line;
}

export interface BoardView {
  /** The queen of the column asked for. */
  queen: Square;
  by: "rule" | "automaton";
  columns: bigint[];
  /** Increasing: a band around each ray, with a gap between them once the rays have parted. */
  rows: bigint[];
  /** The queens of `columns`, up to and with `queen`. */
  queens: Square[];
  /** `attackers[i][j]` are those up to and with `queen`, and left of column i, that attack square (i, j). */
  attackers: FarAttacker[][][];
}

function run(first: bigint, length: number): bigint[] {
  return Array.from({ length }, (_, i) => first + BigInt(i));
}

/** The board just after column n has got its queen. */
export function viewBoard(n: bigint, onProgress?: OnProgress): BoardView {
  const columns = run(max(0n, n - COLUMNS_BEHIND), COLUMNS);
  const lower = max(0n, parent(n) - 6n);
  const upper = max(lower + BigInt(BAND), firstChild(n) - 8n);
  const rows = [...run(lower, BAND), ...run(upper, BAND)];
  const by = n < RULE_COLUMNS ? "rule" : "automaton";
  const pieces =
    by === "rule"
      ? laidOutPieces(layOutRule(GREEDY, n + 1n)[0])
      : certifiedPieces(shippedAutomaton);
  const queens = pieces.run(columns[0], Number(n - columns[0]) + 1);
  // A far look-up is slow, and many squares share each line.
  const known = new Map<string, Square | undefined>();
  function attackerOn(line: Line, { column, row }: Square): FarAttacker[] {
    const intercept = row - SLOPES[line] * column;
    const key = line + intercept;
    if (!known.has(key)) known.set(key, pieces.on(SLOPES[line], intercept));
    const queen = known.get(key);
    return queen && queen.column < column && queen.column <= n ? [{ ...queen, line }] : [];
  }
  const lines = Object.keys(SLOPES) as Line[];
  const attackers = columns.map((column, done) => {
    onProgress?.({ stage: "attackers", done, total: COLUMNS });
    return rows.map((row) => lines.flatMap((line) => attackerOn(line, { column, row })));
  });
  return { queen: queens[queens.length - 1], by, columns, rows, queens, attackers };
}
