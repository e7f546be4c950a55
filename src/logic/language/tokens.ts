// A source as a stream of tokens, with the errors of a token that is not the one expected.
import { brief, InputError } from "../../errors.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { cureFor, FOREIGN_SIGNS, KEYWORDS } from "./cures.ts";
import { faultAt, MOST_LINE } from "./source.ts";
import type { Span } from "./syntax.ts";

const MOST_TOKENS = 10_000;
const MOST_DIGITS = 100;

interface Token extends Span {
  /** Empty at the end of the source. */
  text: string;
}

const SIGNS = [...FOREIGN_SIGNS, ":=", "<=", ">=", "!="]
  .map((sign) => sign.replace(/[|*\\]/g, "\\$&"))
  .join("|");
// A number runs on through its point or power, to be read or refused as a whole.
const TOKEN = new RegExp(
  `#[^\\r\\n]*|\\d\\w*(?:(?:[.^]|(?<=\\d[eE])\\+)\\d\\w*)*|\\w+|${SIGNS}|\\S`,
  "gu",
);

function quoted(text: string): string {
  if (text === "") return "the end of the text";
  if (/^\p{C}/u.test(text)) {
    const code = (text.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
    return `the invisible character U+${code}`;
  }
  return `"${brief(text)}"`;
}

export class Tokens {
  private readonly source: string;
  private readonly isQuestion: boolean;
  private readonly all: Token[] = [];
  private at = 0;

  /** A question's numbers may be typed as 10^30 or 1e30. A theory's are plain digits. */
  constructor(source: string, isQuestion: boolean) {
    this.source = source;
    this.isQuestion = isQuestion;
    for (const { 0: text, index: from } of source.matchAll(TOKEN)) {
      if (text.startsWith("#")) continue;
      if (this.all.length === MOST_TOKENS) {
        throw this.fault(`a text may have at most ${MOST_TOKENS} words and signs`, from);
      }
      this.all.push({ text, from, to: from + text.length });
    }
    const end = this.all.at(-1)?.to ?? 0;
    this.all.push({ text: "", from: end, to: end });
  }

  get next(): Token {
    return this.all[this.at];
  }

  /** From an offset to the end of the last token taken. */
  since(from: number): Span {
    return { from, to: this.all[this.at - 1].to };
  }

  take(text: string): boolean {
    if (this.next.text !== text) return false;
    this.at++;
    return true;
  }

  expect(text: string, purpose: string): void {
    if (!this.take(text)) throw this.unexpected(`"${text}" ${purpose}`);
  }

  fault(problem: string, from = this.next.from): InputError {
    return faultAt(this.source, from, problem);
  }

  unexpected(wanted: string, cure = cureFor(this.next.text)): InputError {
    const problem = `expected ${wanted}, but found ${quoted(this.next.text)}`;
    return this.fault(cure === undefined ? problem : `${problem}; ${cure}`);
  }

  get isAtName(): boolean {
    return /^[a-z]/i.test(this.next.text) && !KEYWORDS.has(this.next.text);
  }

  get isAtNumber(): boolean {
    return /^\d/.test(this.next.text);
  }

  name(wanted: string): string {
    if (this.next.text.length > MOST_LINE) {
      throw this.fault(`a name may have at most ${MOST_LINE} characters`);
    }
    if (this.isAtName) return this.all[this.at++].text;
    if (!KEYWORDS.has(this.next.text)) throw this.unexpected(wanted);
    throw this.unexpected(wanted, "that word is reserved, so choose another");
  }

  number(wanted: string): bigint {
    if (!this.isAtNumber) throw this.unexpected(wanted);
    const { text } = this.next;
    const product = /^(\d+)([a-z]\w*)$/i.exec(text);
    if (product && !/^e\d+$/i.test(product[2])) {
      throw this.fault(`${quoted(text)} is not a number; write "${product[1]} * ${product[2]}"`);
    }
    let value: bigint;
    try {
      value = parseNatural(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw this.fault(this.isQuestion ? error.message : `${quoted(text)} is not a whole number`);
    }
    if (value >= 10n ** BigInt(MOST_DIGITS)) {
      throw this.fault(`a number may have at most ${MOST_DIGITS} digits`);
    }
    if (!this.isQuestion && text !== String(value)) {
      throw this.fault(`a theory has its numbers in plain digits; write "${value}"`);
    }
    this.at++;
    return value;
  }
}
