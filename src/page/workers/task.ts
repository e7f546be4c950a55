import type { Progress } from "../../progress.ts";
import { byId, html, reveal } from "../parts/dom.ts";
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

  private readonly status: HTMLElement;
  private readonly whenStopped: string;
  /** The control that the reader used last, until it has been answered. */
  private asker?: Element;

  constructor(figureId: string, whenStopped = "Stopped.") {
    this.figure = byId(figureId);
    this.whenStopped = whenStopped;
    this.rested = new Promise((resolve) => {
      this.rest = resolve;
    });
    this.status = this.figure.querySelector(".status") as HTMLElement;
    this.status.tabIndex = -1;
    this.status.append(this.bar, this.text, this.problem, this.button);
    for (const type of ["click", "change"]) {
      const note = ({ target, isTrusted }: Event): void => {
        if (isTrusted) this.asker = (target as Element).closest(".controls, .status") ?? undefined;
      };
      this.figure.addEventListener(type, note, { capture: true });
    }
    // Some buttons are answered without a job.
    this.figure.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("button")) this.answer();
    });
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
      if (!this.working) this.settle();
    });
  }

  /** Abandons any job, because the figure already has what it needs. */
  finish(): void {
    this.lane.stop();
    this.enter("done");
    this.settle();
  }

  private settle(): void {
    this.answer();
    this.asker = undefined;
    this.rest();
  }

  /** Brings the answer on screen, unless the reader who asked for it has moved on. */
  private answer(): void {
    const { top = 0, bottom = 0 } = this.asker?.getBoundingClientRect() ?? {};
    const answer = this.problem.textContent ? this.status : this.figure.querySelector(".answer");
    if (answer && bottom > 0 && top < innerHeight) reveal(answer);
  }

  private stop(): void {
    this.lane.stop();
    this.enter("stopped", this.whenStopped);
    this.rest();
  }

  private advance(label: string, { stage, done, total }: Progress): void {
    if (total) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
    const amount = total ? `${Math.floor((100 * done) / total)}%` : `${grouped(done)} so far`;
    this.text.textContent = `${label}: stage ${stage}, ${amount}`;
  }

  private enter(state: State, text = "", problem = ""): void {
    // The button shows only while there is work to stop or resume. Its line keeps the focus meanwhile.
    if (state === "done" && document.activeElement === this.button) {
      this.status.focus({ preventScroll: true });
    }
    this.figure.dataset.state = state;
    if (state !== "done" && document.activeElement === this.status) {
      this.button.focus({ preventScroll: true });
    }
    this.bar.removeAttribute("value");
    this.text.textContent = text;
    this.problem.textContent = problem;
    this.button.textContent = state === "working" ? "Stop" : "Carry on";
  }
}
