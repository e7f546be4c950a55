// Reads one cell of somebody's table as a whole number.
import { InputError, quoted } from "../../../errors.ts";

/** No index or term within the sequences' limits is longer. */
export const LONGEST = 1500;
const NUMERIC = /^[-+\u2212]?\.?\p{Nd}[\p{Nd}.,'\u2019_\s]*(?:e[-+]?\d+)?$/iu;
const NO_VALUE = /^(?:nan|none|null|#?n\/a|-?inf(?:inity)?|#[a-z/0]+[!?])$/i;
const THOUSANDS = /^-?[1-9]\d{0,2}([.,'\u2019_\s])\d{3}(?:\1\d{3})*(?=$|(?!\1)[.,]0+$)/;

export const fault = (line: number, why: string): Error => new InputError(`line ${line}: ${why}`);

/** A cell without its spaces, its quotation marks, or the emphasis of Markdown or LaTeX. */
export const plain = (cell: string): string => cell.trim().replace(/^([*_`$"]{1,2})(.+)\1$/, "$2");

/** Whether a cell is meant as a number and nothing else, sound or not. */
export const isBare = (cell: string): boolean => NUMERIC.test(cell) || NO_VALUE.test(cell);

/** An index without what stands around it in "8:", "a(8)", "n=8" or "8x8". */
export const bareIndex = (cell: string): string =>
  /^(?:\p{L}*[([=])?(\d+)(?:[x\u00d7]\1)?[)\]]?[.:]?$/u.exec(cell)?.[1] ?? cell;

/** The whole number in a cell, in any spelling that can mean only one. */
export function wholeNumber(cell: string, line: number, separator = " "): bigint {
  const refuse = (cause: string): Error => fault(line, `${quoted(cell)} ${cause}`);
  if (cell.length > LONGEST) throw refuse("is too long; put separators between the terms");
  if (/^-?\d+$/.test(cell)) return BigInt(cell);
  const text = cell.replace(/^\u2212/, "-").replace(/^\+(?=\d)/, "");
  const [grouped, mark] = THOUSANDS.exec(text) ?? [];
  // Where commas separate the cells, a comma in a number is no decimal mark.
  if (mark && mark !== separator && /^-?\d+[.,]\d+$/.test(text))
    throw fault(line, `in "${cell}" the "${mark}" may mark thousands or decimals; leave it out`);
  if (grouped) return BigInt(grouped.replace(/[^-\d]/g, ""));
  const [, whole, tail = "", power = 0] = /^(-?\d+)(?:[.,](\d+))?(?:e\+?(\d+))?$/i.exec(text) ?? [];
  const shift = Number(power);
  if (shift > tail.length) throw refuse("may have lost digits; write the numbers out in full");
  if (whole && !/[1-9]/.test(tail.slice(shift))) return BigInt(whole + tail.slice(0, shift));
  throw cell === "" ? fault(line, "a number is missing") : refuse("is not a whole number");
}
