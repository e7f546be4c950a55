// One rule's verdict, pieces and theorem, in a figure whose parts have ids with a common prefix.
import { SIDES } from "../../audit/bounds/limits.ts";
import { banner } from "../parts/banner.ts";
import { Picture } from "../parts/chart.ts";
import { byId, type Child, code, fill, html } from "../parts/dom.ts";
import type { Solved } from "../workers/rule-job.ts";
import type { Source } from "../workers/sources.ts";
import { Task } from "../workers/task.ts";
import { bandChart, outOfReachAccount, piecesChart, ruleAccount } from "./rule-card.ts";

/** A source's bytes never change, so neither figure need check them again. */
const solutions = new WeakMap<Source, Solved>();

export class RuleView {
  private readonly prefix: string;
  private readonly task: Task;
  private readonly pictures: Picture[];
  private shown?: string | Source;

  constructor(prefix: string) {
    this.prefix = prefix;
    const whenStopped = "Stopped, which proves nothing about the rule.";
    this.task = new Task(`${prefix}-figure`, { whenStopped });
    const holders = ["rays", ...SIDES].map((name) => html("div", { id: `${prefix}-${name}` }));
    fill(byId(`${prefix}-pictures`), holders[0], html("div", {}, holders.slice(1)));
    this.pictures = holders.map((holder) => new Picture(holder));
  }

  /** A search is running or paused. */
  get isSearching(): boolean {
    return typeof this.shown === "string" && ["working", "stopped"].includes(`${this.task.state}`);
  }

  /** `then` is given the rule of a certificate, once that is verified. */
  show(source: string | Source, then?: (rule: string) => void): void {
    const isSame = source === this.shown;
    this.shown = source;
    if (isSame && (typeof source === "string" || !solutions.has(source))) this.task.carryOn();
    else if (typeof source === "string") this.search(source);
    else this.check(source, then);
  }

  private search(rule: string): void {
    this.blank("unchecked", "No verdict yet", rule);
    this.task.run("Certifying", "search", rule, (result) => {
      if ("verdict" in result) this.draw(rule, result);
      else this.blank("declined", "OUT OF REACH", rule, outOfReachAccount(result.outOfReach));
    });
  }

  private check(source: Source, then?: (rule: string) => void): void {
    const show = (solved: Solved): void => {
      solutions.set(source, solved);
      this.draw(source.name, solved);
      then?.(String(solved.verdict.facts.rule));
    };
    const known = solutions.get(source);
    if (known) {
      show(known);
      this.task.finish();
    } else {
      this.blank("unchecked", "No verdict yet", source.name);
      this.task.run("Checking", "solution", source, show);
    }
  }

  /** Takes away the last verdict, and abandons any that is on its way. */
  refuse(): void {
    this.shown = undefined;
    this.blank("declined", "No verdict", "That is not a rule.");
    this.task.finish();
  }

  private say(tone: string, word: string, about: Child, account?: Child): void {
    fill(byId(`${this.prefix}-banner`), banner(tone, word, about));
    fill(byId(`${this.prefix}-account`), account);
  }

  private blank(tone: string, word: string, name: string, account?: Child): void {
    this.say(tone, word, html("bdi", {}, name), account);
    for (const picture of this.pictures) picture.show(() => undefined);
  }

  private draw(name: string, solved: Solved): void {
    const rule = String(solved.verdict.facts.rule);
    const about = [html("bdi", {}, name), name !== rule && [", for the rule ", code(rule)]];
    const whose = this.prefix === "rule" ? "The rule’s" : "The game’s";
    this.say("verified", "VERIFIED", about, ruleAccount(name, whose, solved));
    const [rays, ...bands] = this.pictures;
    rays.show((width) => piecesChart(solved.pieces, width));
    for (const i of bands.keys())
      bands[i].show((width) => bandChart(solved.pieces, SIDES[i], width));
  }
}
