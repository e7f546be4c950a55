import { QueensError } from "../../errors.ts";
import { parseNatural } from "../../numbers/parse.ts";
import { button, byId, fill, html } from "./dom.ts";
import { sentence } from "./format.ts";

interface Options {
  first: bigint;
  least?: bigint;
  /** The last column is 10 to this power. */
  exponent: number;
  /** Columns that one press leads to, as they would be typed. */
  examples?: string[];
  onChange(column: bigint): void;
}

/** The controls that choose a column: back, forward, and a field for any number. */
export class ColumnField {
  column: bigint;
  readonly most: bigint;
  private readonly options: Options;
  private readonly problem = html("p", { class: "problem", role: "alert" });
  private readonly field = html("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
  });

  constructor(formId: string, options: Options) {
    this.options = options;
    this.column = options.first;
    this.most = 10n ** BigInt(options.exponent);
    this.field.value = String(this.column);
    const form = byId<HTMLFormElement>(formId);
    const others = [...form.children];
    fill(
      form,
      html(
        "span",
        { class: "group" },
        button("← Back", () => this.step(-1n)),
        button("Next →", () => this.step(1n)),
        others,
      ),
      html(
        "span",
        { class: "group" },
        html("label", {}, "Column ", this.field),
        html("button", { type: "submit" }, "Go"),
      ),
      options.examples &&
        html(
          "span",
          { class: "group" },
          options.examples.map((text) => button(power(text), () => this.enter(text))),
        ),
      this.problem,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.enter(this.field.value);
    };
  }

  /** Shows a column as the chosen one, without a call of `onChange`. */
  set(column: bigint, text = String(column)): void {
    this.column = column;
    this.field.value = text;
    this.complain("");
  }

  private allows(column: bigint): boolean {
    return column >= (this.options.least ?? 0n) && column <= this.most;
  }

  private step(by: bigint): void {
    if (!this.allows(this.column + by)) return;
    this.set(this.column + by);
    this.options.onChange(this.column);
  }

  private enter(text: string): void {
    let column: bigint;
    try {
      column = parseNatural(text);
    } catch (error) {
      if (!(error instanceof QueensError)) throw error;
      this.complain(sentence(error.message));
      return;
    }
    if (this.allows(column)) {
      this.set(column, text);
      this.options.onChange(column);
    } else {
      const { least = 0n, exponent } = this.options;
      this.complain(`This figure shows the columns from ${least} to 10^${exponent}.`);
    }
  }

  private complain(message: string): void {
    this.problem.textContent = message;
    this.field.ariaInvalid = String(message !== "");
  }
}

/** "10^6" with its exponent raised, and still read out as a power. */
function power(text: string): HTMLElement {
  const [base, exponent] = text.split("^");
  return html("span", { role: "math", "aria-label": text }, base, html("sup", {}, exponent));
}
