// The real board's way through the states, column by column.
import type { Embedded } from "../../certificate/embedded.ts";
import { ColumnField } from "../parts/column-field.ts";
import { byId, fill, refill } from "../parts/dom.ts";
import type { ForkedStep, Output } from "../workers/jobs.ts";
import { Task } from "../workers/task.ts";
import { nearQueens } from "./near-queens.ts";
import { recordList } from "./records.ts";
import { account, outcome } from "./step-account.ts";
import { drawTape } from "./tape.ts";

/** The columns traced at once, on either side of the one asked for. */
const REACH = 150;

export function calculationFigure(source: Embedded): void {
  const task = new Task("calculation-figure");
  const start = source.start as number;
  const field = new ColumnField("calculation-controls", {
    first: BigInt(start),
    least: BigInt(start),
    exponent: 6,
    onChange: (column) => seek(Number(column), () => true),
  });
  const last = Number(field.most);
  let traced: Output<"steps"> = { steps: [], word: new Uint8Array() };

  function show(step: ForkedStep): void {
    if (field.column !== BigInt(step.column)) field.set(BigInt(step.column));
    fill(byId("calculation-tape"), drawTape(step, traced.word));
    fill(byId("calculation-state"), `Before column ${step.column}: state ${step.index}`);
    fill(byId("calculation-records"), recordList(step));
    refill(byId("calculation-near"), nearQueens(step));
    refill(byId("calculation-account"), account(step));
    fill(byId("calculation-answer"), outcome(step));
    task.finish();
  }

  /** Shows the first step from a column on that suits, or else the last of all. */
  function seek(column: number, suits: (step: ForkedStep) => boolean): void {
    const at = traced.steps.findIndex((step) => step.column === column);
    if (at < 0) {
      const [from, to] = [Math.max(start, column - REACH), Math.min(last, column + REACH)];
      task.run("Following the board", "steps", { source, from, to }, (output) => {
        traced = output;
        seek(column, suits);
      });
      return;
    }
    const ahead = traced.steps.slice(at);
    const found = ahead.find((step) => suits(step) || step.column === last);
    if (found) show(found);
    else seek(column + ahead.length, suits);
  }

  const forks = ({ branches }: ForkedStep): boolean => branches.length > 1;
  byId("next-fork").onclick = () => seek(Math.min(last, Number(field.column) + 1), forks);
  seek(start, forks);
}
