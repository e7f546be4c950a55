/** A mutant, named so that it keeps its name when other lines change. */
export interface Mutant {
  file: string;
  /** The lines that it changes, with « and » around the part that is replaced. */
  source: string;
  replacement: string;
}

/** An entry of equivalent-mutants.json. */
export interface Equivalent extends Mutant {
  /** Why no input tells the mutant from the original. */
  proof: string;
}

/** Lines and columns count from 0. */
interface Position {
  line: number;
  column: number;
}

export function quote(
  text: string,
  { start, end }: { start: Position; end: Position },
  replacement: string,
): Omit<Mutant, "file"> {
  const lines = text.split("\n").slice(start.line, end.line + 1);
  const mark = (i: number, column: number, sign: string): void => {
    lines[i] = lines[i].slice(0, column) + sign + lines[i].slice(column);
  };
  mark(lines.length - 1, end.column, "»");
  mark(0, start.column, "«");
  const oneLine = (code: string): string => code.replace(/\s+/g, " ").trim();
  return { source: oneLine(lines.join(" ")), replacement: oneLine(replacement) };
}

/** Pairs survivors with entries, one to one. An entry without a proof excuses nothing. */
export function compare(
  survivors: Mutant[],
  listed: Equivalent[],
): { unlisted: Equivalent[]; stale: Equivalent[] } {
  const stale = [...listed];
  const unlisted: Equivalent[] = [];
  for (const mutant of survivors) {
    const at = stale.findIndex(
      ({ file, source, replacement }) =>
        file === mutant.file && source === mutant.source && replacement === mutant.replacement,
    );
    const [entry] = at < 0 ? [] : stale.splice(at, 1);
    if (!entry?.proof) unlisted.push({ ...mutant, proof: "" });
  }
  return { unlisted, stale };
}
