import { html } from "./dom.ts";
import { sentence } from "./format.ts";
import { reveal } from "./sight.ts";

/** A text field, and the line that says what is wrong with its text. */
export class Field {
  readonly input: HTMLInputElement;
  readonly problem: HTMLElement = html("p", { class: "problem", role: "alert" });

  constructor(input: HTMLInputElement) {
    this.input = input;
  }

  set(text: string): void {
    this.input.value = text;
    this.input.ariaInvalid = "false";
    this.problem.textContent = "";
  }

  refuse(message: string): void {
    this.input.ariaInvalid = "true";
    this.problem.textContent = sentence(message);
    reveal(this.problem);
  }
}
