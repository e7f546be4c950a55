// Finding a tile certificate, and each checker on it.
import { existsSync } from "node:fs";
import { FIND } from "../tiles/prove.ts";
import { VERIFY } from "./checkers.ts";
import { costOf, type Figure, formatCosts, inTurns, programOf, scratch } from "./measure.ts";

export function headings(): string[] {
  return ["Finding", "`queens-check`", "`queens-verify`"];
}

export function timeTiles(rule: string, memory: number, rounds: number): Figure {
  const file = scratch("tiles");
  const programs = [
    [...FIND, rule, String(memory)],
    programOf("queens-check"),
    ...(existsSync(VERIFY) ? [[VERIFY]] : []),
  ];
  const jobs = programs.map((program) => () => costOf([...program, file]));
  const [found, checked, verified = "not built"] = inTurns(jobs, rounds).map(formatCosts);
  return { job: `\`${rule}\``, measured: [found, checked, verified] };
}

export async function* figures(): AsyncGenerator<Figure> {
  yield timeTiles("greedy leap 1,2", 1, 3);
}
