// Certifying a rule that the reader picks or types, or showing one from a certificate.
import { SIDES } from "../../audit/bounds/limits.ts";
import { QueensError } from "../../errors.ts";
import { formatRule } from "../../model/board/rule.ts";
import { parseRule } from "../../model/board/rule-text.ts";
import { banner } from "../parts/banner.ts";
import { Picture } from "../parts/chart.ts";
import { byId, type Child, fill, html } from "../parts/dom.ts";
import { Field } from "../parts/field.ts";
import type { Source } from "../workers/sources.ts";
import { Task } from "../workers/task.ts";
import { bandChart, outOfReachAccount, piecesChart, ruleAccount } from "./rule-card.ts";

/** Rules that are certified in a few seconds. */
const ON_OFFER: Record<string, string> = {
  "wythoff leap 1,2 leap 2,1": "Maharaja Nim (knight’s leaps)",
  wythoff: "Wythoff’s game",
  greedy: "The greedy queens",
  "greedy first 1": "The queens, starting in row 1",
  "wythoff value 1": "Wythoff, values 0 and 1",
  "wythoff leap 2,3 leap 3,2": "Wythoff with leaps of 2 by 3",
  "wythoff leap 3,5 leap 5,3": "Wythoff with leaps of 3 by 5",
  "wythoff leap 4,6 leap 6,4": "Wythoff with leaps of 4 by 6",
};

export class RuleFigure {
  private readonly task = new Task("rule-figure", "Stopped, which proves nothing about the rule.");
  private readonly choice = byId<HTMLSelectElement>("rule-choice");
  private readonly field = new Field(byId<HTMLInputElement>("rule-text"));
  private readonly rays = new Picture(byId("rule-rays"));
  private readonly bands = SIDES.map((side) => [side, new Picture(byId(`rule-${side}`))] as const);
  /** What each option of the choice stands for. The last option is for any other rule. */
  private readonly sources: (string | Source)[] = [];
  private shown?: string | Source;

  /** `certificates` are of kind rule. The figure opens on the first, if there is one. */
  constructor(certificates: Source[]) {
    this.choice.append(html("option", { disabled: true }, "A rule of your own"));
    for (const source of [...certificates, ...Object.keys(ON_OFFER)]) this.list(source);
    this.choice.onchange = () => this.show(this.sources[this.choice.selectedIndex]);
    const form = byId("rule-controls");
    form.append(this.field.problem);
    form.onsubmit = (event) => {
      event.preventDefault();
      try {
        this.show(formatRule(parseRule(this.field.input.value)));
      } catch (error) {
        if (!(error instanceof QueensError)) throw error;
        this.field.refuse(error.message);
      }
    };
  }

  /** Settles when the figure has been drawn. */
  start(): Promise<void> {
    if (!this.shown) this.show(this.sources[0]);
    return this.task.rested;
  }

  /** Shows a certificate of kind rule, which stays among the choices. */
  offer(source: Source): void {
    if (!this.sources.includes(source)) this.list(source);
    if (source !== this.shown) this.show(source);
  }

  private list(source: string | Source): void {
    const name = typeof source === "string" ? ON_OFFER[source] : `The file ${source.name}`;
    this.choice.add(html("option", {}, name), this.sources.push(source) - 1);
  }

  private show(source: string | Source): void {
    this.shown = source;
    const typed = typeof source === "string";
    const name = typed ? source : source.name;
    const listed = this.sources.indexOf(source);
    this.choice.selectedIndex = listed < 0 ? this.sources.length : listed;
    this.field.set(typed ? source : "");
    const say = (tone: string, word: string, account?: Child): void => {
      fill(byId("rule-banner"), banner(tone, word, html("bdi", {}, name)));
      fill(byId("rule-account"), account);
    };
    say("unchecked", "No verdict yet");
    for (const picture of [this.rays, ...this.bands.map(([, band]) => band)]) {
      picture.show(() => undefined);
    }
    this.task.run(typed ? "Certifying" : "Checking", "solve", source, (result) => {
      if ("outOfReach" in result) {
        say("declined", "OUT OF REACH", outOfReachAccount(result.outOfReach));
        return;
      }
      if (!typed) this.field.set(String(result.verdict.facts.rule));
      say("verified", "VERIFIED", ruleAccount(name, result));
      this.rays.show((width) => piecesChart(result.layers, width));
      for (const [side, band] of this.bands) {
        band.show((width) => bandChart(result.layers, side, width));
      }
    });
  }
}
