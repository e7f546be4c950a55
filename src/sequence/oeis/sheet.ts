// Sorts the lines of somebody's text into headings, comments and terms.
import { InputError } from "../../errors.ts";
import { isBare, LONGEST } from "./number.ts";

/** A line without its comment, numbered from 1. */
export interface Line {
  number: number;
  text: string;
}

export interface Sheet {
  /** The titles and the header: every line with a letter or a digit above the terms. */
  headings: Line[];
  /** Every line from the first with terms on, but for empty rows and rules. */
  body: Line[];
  /** The lines whose comments hold digits. */
  comments: number[];
  /** Whether the terms stand in brackets or after a name, as a list does. */
  enclosed: boolean;
}

/** A code fence or a comment, or else a quoted text to keep. A spreadsheet's #N/A is no comment. */
const COMMENT = /^```\w*$|(?:^\s*"?|\s)#(?!N\/A|[A-Z/0]+[!?]).*|("[^"]*"?)/g;
/** An index and a term that need a space between them, as in "a(8)=92" or "8:92,". */
const PAIR = /^(\D*\d+[)\]"']? ?(?::|=>?|->)) *(-?\d+)\}?[,;]?$/;
/** How the terms begin in the OEIS's internal format, in its stripped file and in LODA. */
const ENTRY = /^%S +(?:A\d+ +)?|^A\d+ +,|^; +(?=(?:-?\d+, ?){2}[-\d, ]+$)/;
/** The rest of such an entry: the prefix of further terms, other fields, and instructions. */
const REST = /^%[TU] +(?:A\d+)?|^(?:%[^SVWX]|;(?! *\d[-\d, ]*$)|\s*[a-z]{3}(?: \$|$)).*/;
/** The name of a list, before three numbers or an open bracket: "A275895: 0, 2, 4", "q = [0,". */
const NAME =
  /^\s*\p{L}[^:=,;\t!<>]{0,80}(?::=|[:=])\s*(?=[[{(]? ?(?:-?\d+[,;\s] ?){2}-?\d|[[{(][^\]})]+$)/u;
const EMPTY_OR_RULE =
  /^[\s,;|"]*$|^(?=.*(?:---|===|\u2500))[^\p{L}\p{N}]*$|^\s*\\\w*(?:hline|rule)$/u;

const isFilled = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Up to its second number, with every run of words and every number made alike. */
const opening = (text: string): string | undefined =>
  /^\D*\d+\D+\d/
    .exec(text)?.[0]
    .replace(/"?\p{L}[\p{L} "]*/gu, "w")
    .replace(/ *-?\d+/g, "0");

/** Whether a line begins the terms. Only one with words in it can be a title instead. */
function holdsTerms(text: string, next?: string): boolean {
  const words = text.replace(NAME, "").match(/[^\s,;|"[\]{}()=*`$]+/g) ?? [];
  const bare = words.map((word) => isBare(word.replace(/:$/, "")));
  const numbers = bare.filter(Boolean).length;
  if (numbers > 0 && !/\p{L}/u.test(text)) return true;
  // "100 greedy queens" is a title, but "0,0,the first queen" and "0 O" are not.
  if (bare[0] ? !/^\W*\d+[.:]? +\p{L}{2}/u.test(text) : numbers > 2 && 2 * numbers > words.length)
    return true;
  // Such as "a(8) = 92" or "n=8 total=92": alone, or if the next line begins in the same way.
  if (next === undefined) return /\b\d+\W*[:=] *-?\d/.test(text);
  const label = /^\D*\p{L}\D*(?=\d)/u.exec(text)?.[0];
  if (label !== undefined && /^\D*/.exec(next)?.[0] === label && opening(next)) return true;
  return words.filter((word) => /\d/.test(word)).length > 1 && opening(text) === opening(next);
}

function linesOf(text: string): Pick<Sheet, "body" | "comments" | "enclosed"> {
  if (text.includes("\0")) throw new InputError("this is not UTF-8 text; save it as CSV in UTF-8");
  // Every cell is held in memory, and many more would exhaust the heap.
  const texts = text.split(/\r\n?|\n/, 2_500_002);
  if (texts.length > 2_500_001 || text.split(/[,;|]\s?|\t|[^\S\r\n]+/, 1e7 + 2).length > 1e7 + 1)
    throw new InputError("it is over the limit of 2500000 lines or 10^7 separators; split it up");
  // Where every line with a digit begins like "#8", that is an index.
  const numbered = texts.every((line) => /^\s*#\d/.test(line) || !/\d/.test(line));
  const entry = texts.findIndex((line) => ENTRY.test(line));
  const comments: number[] = [];
  const digits = (line: string): number => line.replace(/\D+/g, "").length;
  const body = texts.map((line, i) => {
    let kept = numbered ? line.replace(/#(?=\d)/, "n") : line;
    if (entry >= 0) kept = kept.replace(i === entry ? ENTRY : REST, "");
    kept = kept.replace(COMMENT, "$1");
    if (kept !== line && digits(kept) < digits(line.replace(/\bA\d+/, ""))) comments.push(i + 1);
    return { number: i + 1, text: kept.replace(PAIR, "$1 $2") };
  });
  return {
    body: body.filter(({ text }) => !EMPTY_OR_RULE.test(text)),
    comments,
    enclosed: entry >= 0,
  };
}

export function readSheet(text: string): Sheet {
  const { body: all, comments, enclosed: isEntry } = linesOf(text);
  const filled = all.filter((line) => isFilled(line.text));
  const start = filled.findIndex(({ text }, i) =>
    holdsTerms(text.slice(0, LONGEST), filled[i + 1]?.text.slice(0, LONGEST)),
  );
  if (start < 0) throw new InputError("there are no terms in it");
  const body = all.slice(
    all.indexOf(filled[start]),
    all.lastIndexOf(filled[filled.length - 1]) + 1,
  );
  // A list has its name and brackets once. A table has them on every line.
  const once = !/^ *[\p{L}[{(]/u.test(filled[start + 1]?.text ?? "");
  const named = once && (NAME.test(body[0].text) || /^ *[[{(]/.test(body[0].text));
  if (named) body[0].text = body[0].text.replace(NAME, "");
  return { headings: filled.slice(0, start), body, comments, enclosed: named || isEntry };
}
