// The two games, the n-queens count and its constant.
import { grundyTable } from "../../src/games/grundy.ts";
import { play } from "../../src/games/play.ts";
import { plainSolution } from "../../src/model/automaton/shipped.ts";
import { games } from "../../src/model/board/rule.ts";
import { type Figure, medianSeconds, timeCommand } from "./measure.ts";

export async function* figures(): AsyncGenerator<Figure> {
  for (const game of games) {
    const time = medianSeconds(() => grundyTable({ game, columns: 2000, rows: 2000 }), 3);
    const job = `\`grundyTable\`, ${game}, 2000 by 2000`;
    yield { job, measured: `${time.toFixed(2)} s` };
  }
  const square = { column: 10n ** 1000n, row: 7n ** 1183n };
  for (const game of games) {
    const solution = plainSolution(game);
    const time = 1000 * medianSeconds(() => play(solution, square), 21);
    yield {
      job: `winning moves once loaded, ${game}, 1000 digits`,
      measured: `${time.toFixed(1)} ms`,
    };
    yield timeCommand(`queens play 10^1000 7^1183 --game ${game}`, 5);
  }
  yield timeCommand("queens count 16", 3);
  yield timeCommand("queens count 1e6", 5);
  yield timeCommand("queens certify n-queens-constant", 1);
  yield timeCommand("queens-check certificates/n-queens-constant.msgpack", 1);
}
