import type { Progress } from "../../progress.ts";
import { byId, html } from "../parts/dom.ts";
import { grouped, sentence } from "../parts/format.ts";
import type { Input, JobName, Output } from "./jobs.ts";
import { Lane } from "./lane.ts";

type State = "working" | "done" | "stopped" | "failed";

/**
 * The work behind a figure, with the line that shows its progress and lets the reader stop it. The
 * figure's `data-state` tells the style sheet when its picture is out of date.
 */
export class Task {
  /** Settles when the figure first has nothing to do. */
  readonly rested: Promise<void>;
  private rest = (): void => {};
  private again = (): void => {};
  private readonly lane = new Lane();
  private readonly figure: HTMLElement;
  private readonly bar = html("progress", { "aria-label": "Progress" });
  private readonly text = html("span");
  private readonly problem = html("span", { role: "alert" });
  private readonly button = html("button", { type: "button" });

  constructor(figureId: string) {
    this.figure = byId(figureId);
    this.rested = new Promise((resolve) => {
      this.rest = resolve;
    });
    const status = this.figure.querySelector(".status");
    status?.append(this.bar, this.text, this.problem, this.button);
    this.button.onclick = () => (this.working ? this.stop() : this.again());
  }

  get working(): boolean {
    return this.figure.dataset.state === "working";
  }

  /** Starts a job in place of any that is running. `show` is not called if it is replaced or stopped. */
  run<Name extends JobName>(
    label: string,
    name: Name,
    input: Input<Name>,
    show: (output: Output<Name>) => void,
  ): void {
    this.again = () => this.run(label, name, input, show);
    this.enter("working", `${label}…`);
    this.lane.start(name, input, (reply) => {
      if ("progress" in reply) this.advance(label, reply.progress);
      else if ("error" in reply) this.enter("failed", "", sentence(reply.error));
      else {
        this.enter("done");
        show(reply.output as Output<Name>);
      }
      if (!this.working) this.rest();
    });
  }

  /** Abandons any job, because the figure already has what it needs. */
  finish(): void {
    this.lane.stop();
    this.enter("done");
  }

  private stop(): void {
    this.lane.stop();
    this.enter("stopped", "Stopped.");
    this.rest();
  }

  private advance(label: string, { stage, done, total }: Progress): void {
    if (total) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
    const amount = total ? `${Math.floor((100 * done) / total)}%` : grouped(done);
    this.text.textContent = `${label}: ${stage}, ${amount}`;
  }

  private enter(state: State, text = "", problem = ""): void {
    this.figure.dataset.state = state;
    this.bar.removeAttribute("value");
    this.text.textContent = text;
    this.problem.textContent = problem;
    this.button.textContent = state === "working" ? "Stop" : "Carry on";
  }
}
