import type { OnProgress } from "../progress.ts";

let progressShown = false;

function clearProgress(): void {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

/** Shows progress on a terminal, once the command has run for a second. */
export const showProgress: OnProgress = (() => {
  let due = 1000;
  process.on("exit", clearProgress);
  return ({ stage, done, total }) => {
    if (!process.stderr.isTTY || performance.now() < due) return;
    due = performance.now() + 100;
    const amount = total ? `${Math.floor((100 * done) / total)}%` : done;
    process.stderr.write(`\r\x1b[K${stage}: ${amount}`);
    progressShown = true;
  };
})();

/** A result, on standard output. */
export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${text}\n`);
}

/** A message, on standard error. */
export function printMessage(text: string): void {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

/** One line of JSON, with bigints as decimal strings so that no reader rounds them. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item)));
}

/** Prints a command's result as JSON if --json was given, and otherwise as `format` words it. */
export function report<T>(
  options: { json?: boolean },
  value: T,
  format: (value: T) => string,
): void {
  if (options.json) printJson(value);
  else print(format(value));
}

/** Lines up rows of cells. `align` has an "r" for each column that is flush right. */
export function table(rows: (string | number | bigint)[][], align = ""): string {
  const cells = rows.map((row) => row.map(String));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  }
  const pad = (cell: string, i: number): string =>
    align[i] === "r" ? cell.padStart(widths[i]) : cell.padEnd(widths[i]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
