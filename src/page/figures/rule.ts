// Certifying a rule that the reader picks or types, or showing one from a certificate.
import type { Embedded } from "../../certificate/embedded.ts";
import { QueensError } from "../../errors.ts";
import { formatRule, GREEDY } from "../../model/board/rule.ts";
import { parseRule } from "../../model/board/rule-text.ts";
import { byId, html } from "../parts/dom.ts";
import { Field } from "../parts/field.ts";
import type { Source } from "../workers/sources.ts";
import { RuleView } from "./rule-view.ts";

/** Rules that are certified in a few seconds, but for the last. */
const ON_OFFER: Record<string, string> = {
  "wythoff leap 1,2 leap 2,1": "Maharaja Nim (knight’s leaps)",
  wythoff: "Wythoff’s game",
  greedy: "The greedy queens",
  "greedy first 1": "The queens, starting in row 1",
  "wythoff value 1": "Wythoff, values 0 and 1",
  "wythoff leap 2,3 leap 3,2": "Wythoff with leaps of 2 by 3",
  "wythoff leap 3,5 leap 5,3": "Wythoff with leaps of 3 by 5",
  "wythoff leap 4,6 leap 6,4": "Wythoff with leaps of 4 by 6",
  "greedy leap 3,2": "Queens with a leap (tiles, slow)",
};

export class RuleFigure {
  private readonly view = new RuleView("rule");
  private readonly choice = byId<HTMLSelectElement>("rule-choice");
  private readonly field = new Field(byId<HTMLInputElement>("rule-text"));
  /** What each option of the choice stands for. The last option is for any other rule. */
  private readonly sources: (string | Source)[] = [];
  private readonly opening: string | Source;
  private started = false;

  /** Opens on the first of the certificates that is about another rule than the queens'. */
  constructor(certificates: Embedded[]) {
    const given = certificates.filter(({ rule }) => rule !== undefined);
    const offered = Object.keys(ON_OFFER);
    this.opening = given.find(({ rule }) => rule !== formatRule(GREEDY)) ?? offered[0];
    this.choice.append(html("option", { disabled: true }, "A rule of your own"));
    for (const source of [...given, ...offered]) this.offer(source);
    this.choice.onchange = () => this.show(this.sources[this.choice.selectedIndex]);
    const form = byId("rule-controls");
    form.append(this.field.problem);
    form.onsubmit = (event) => {
      event.preventDefault();
      try {
        this.show(formatRule(parseRule(this.field.input.value)));
      } catch (error) {
        if (!(error instanceof QueensError)) throw error;
        this.choose(undefined);
        this.view.refuse();
        this.field.refuse(error.message);
      }
    };
  }

  start(): void {
    if (!this.started) this.show(this.opening);
  }

  /** Adds a rule, or a certificate of kind rule or tiles, to the choices. */
  offer(source: string | Source): void {
    if (this.sources.includes(source)) return;
    const name = typeof source === "string" ? ON_OFFER[source] : `The file ${source.name}`;
    this.choice.add(html("option", {}, name), this.sources.push(source) - 1);
  }

  /** Shows it too, unless that would throw away a search. */
  suggest(source: Source): void {
    if (this.view.isSearching) this.offer(source);
    else this.show(source);
  }

  private choose(source?: string | Source): void {
    this.started = true;
    const listed = source === undefined ? -1 : this.sources.indexOf(source);
    this.choice.selectedIndex = listed < 0 ? this.sources.length : listed;
  }

  show(source: string | Source): void {
    if (typeof source !== "string") this.offer(source);
    this.choose(source);
    this.field.set(typeof source === "string" ? source : "");
    // What the reader types during the check stays.
    this.view.show(source, (rule) => this.field.set(this.field.input.value || rule));
  }
}
