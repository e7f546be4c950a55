// Reads two columns of a table. Whatever leaves a choice is put to the user.
import { brief, InputError, quoted } from "../../../errors.ts";
import type { Cells } from "./cells.ts";
import { bareIndex, fault, wholeNumber } from "./number.ts";
import type { Given, Table } from "./read.ts";

const INDEX = /^\W*(?:n|index|(?:board )?size)\W*$/i;
const AXIS = { column: /^\W*(?:col|column|c|x)(?: \w)?\W*$/i, row: /^\W*(?:row|r|y)(?: \w)?\W*$/i };

export const OTHER_SHAPES = "--shape list, --shape pairs or --shape grid";

/** The columns, from 0, in which some cell passes a test. */
function columnsWith(test: RegExp, rows: { cells: string[] }[]): number[] {
  const found: boolean[] = [];
  for (const { cells } of rows) for (const at of cells.keys()) found[at] ||= test.test(cells[at]);
  return [...found.keys()].filter((at) => found[at]);
}

/** The places of the terms and of the indices, if there are any. */
function choose({ rows, header }: Cells, given: Given): [number, number?] {
  const { column, index, shape, indexedBy } = given;
  // A column with a name and nothing in it may be the one that was meant.
  const all = columnsWith(/./, [{ cells: header }, ...rows]);
  function refuse(advice: string): never {
    const names = all.map((at) => `${at + 1}${header[at] ? ` (${quoted(header[at])})` : ""}`);
    throw new InputError(`it has the columns ${brief(names.join(", "), 120)}; ${advice}`);
  }
  function find(name: string): number {
    const nameOf = (at: number): string => (/^\d+$/.test(name) ? `${at + 1}` : header[at] || "?");
    const found = all.filter((at) => nameOf(at).toLowerCase() === name.trim().toLowerCase());
    return found.length === 1 ? found[0] : refuse(`no one is ${quoted(name)}; give a number`);
  }
  if (all.length !== 2 && shape === "pairs" && !(column && index))
    refuse("name that of a with --index, and that of b with --column");
  if (all.length > 3 && rows.length === 2 && column === undefined)
    refuse(`a table must run down the page; turn it, or give --column, ${OTHER_SHAPES}`);
  if (all.length !== 2 && column === undefined)
    refuse(`name that of the terms with --column, or give ${OTHER_SHAPES}`);
  const terms = column === undefined ? undefined : find(column);
  if (terms !== undefined && (all.length === 1 || index === "none")) return [terms];
  const isCalled = (name = ""): unknown =>
    INDEX.test(name) || (indexedBy && AXIS[indexedBy].test(name));
  const called = all.filter((at) => at !== terms && isCalled(header[at]));
  const [indices = all[0], rival] = index === undefined ? called : [find(index)];
  if (indices === terms || rival)
    refuse("name that of the indices with --index, or give --index none");
  return [terms ?? all[all[0] === indices ? 1 : 0], indices];
}

export function readTable(table: Cells, given: Given): Table {
  const { rows, header, separator } = table;
  // A cell too many may be half of a number. Between spaces, one too few moves the others along.
  const width = Math.max(header.length, rows[0].cells.length);
  for (const { number, cells } of rows) {
    if (
      separator === " " ? cells.length !== width : cells.slice(width).some((it) => /^\d/.test(it))
    )
      throw fault(
        number,
        `${width} cells are due here; put # before any title, or give ${OTHER_SHAPES}`,
      );
  }
  const [terms, index] = choose(table, given);
  const entries = rows.map(({ number: line, cells }) => {
    const at =
      index === undefined ? index : wholeNumber(bareIndex(cells[index] ?? ""), line, separator);
    return { line, index: at, term: wholeNumber(cells[terms] ?? "", line, separator) };
  });
  const others = columnsWith(/\d/, rows).filter((at) => at !== terms && at !== index);
  const unread = others.map((at) => at + 1);
  return {
    entries,
    columns: { index: index === undefined ? index : index + 1, terms: terms + 1, unread },
  };
}
