import type { Progress } from "../../progress.ts";
import { byId, html } from "../parts/dom.ts";
import { grouped, sentence } from "../parts/format.ts";
import { keepInSight, reveal } from "../parts/sight.ts";
import type { Input, JobName, Output } from "./jobs.ts";
import { Lane } from "./lane.ts";

type State = "working" | "done" | "stopped" | "failed";

interface Options {
  whenStopped?: string;
  /** The work is a series of short jobs, so a stop loses only the one that was running. */
  inSteps?: boolean;
  /** The part of the picture that the figure's controls act on. */
  subject?: () => Element | null;
}

function progressText({ stage, done, total }: Progress): string {
  if (total) return `stage ${stage}, ${Math.floor((100 * done) / total)}%`;
  return stage === "views"
    ? `${grouped(done)} views met`
    : `stage ${stage}, ${grouped(done)} so far`;
}

/** Settles once the task of a figure has nothing to do. */
export function rested(figure: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (figure.dataset.state && figure.dataset.state !== "working") resolve();
    };
    new MutationObserver(look).observe(figure, { attributeFilter: ["data-state"] });
    look();
  });
}

/**
 * The work behind a figure, with the line that shows its progress and lets the reader stop it. The
 * figure's `data-state` tells the style sheet when its picture is out of date.
 */
export class Task {
  private again = (): void => {};
  /** The job is a search, which a stop only pauses. */
  private searching = false;
  private readonly lane = new Lane();
  private readonly figure: HTMLElement;
  private readonly bar = html("progress", { "aria-label": "Progress" });
  private readonly text = html("span");
  private readonly problem = html("span", { role: "alert" });
  private readonly button = html("button", { type: "button" });

  private readonly status: HTMLElement;
  private readonly options: Options;
  /** The control that the reader used last, until it has been answered. */
  private asker?: Element;

  constructor(figureId: string, options: Options = {}) {
    this.figure = byId(figureId);
    this.options = options;
    this.status = this.figure.querySelector(".status") as HTMLElement;
    this.status.tabIndex = -1;
    // The button comes first, where no change of the text can move it.
    this.status.append(this.button, this.bar, this.text, this.problem);
    for (const type of ["click", "change"]) {
      const note = ({ target, isTrusted }: Event): void => {
        if (isTrusted) this.asker = (target as Element).closest(".controls, .status") ?? undefined;
      };
      this.figure.addEventListener(type, note, { capture: true });
    }
    // Some buttons are answered without a job.
    this.figure.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("button:not(.status *)")) this.answer();
    });
    this.button.onclick = () => (this.state === "working" ? this.stop() : this.again());
  }

  get state(): State | undefined {
    return this.figure.dataset.state as State | undefined;
  }

  /** Starts a job in place of any that is running. `show` is not called if it is replaced or stopped. */
  run<Name extends JobName>(
    label: string,
    name: Name,
    input: Input<Name>,
    show: (output: Output<Name>) => void,
  ): void {
    this.again = () => this.run(label, name, input, show);
    this.searching = name === "search";
    this.enter("working", `${label}…`);
    if (this.awaited()) reveal(this.status);
    this.lane.start(name, input, (reply) => {
      if ("progress" in reply) this.advance(label, reply.progress);
      else if ("error" in reply) this.enter("failed", "", sentence(reply.error));
      else {
        this.enter("done");
        show(reply.output as Output<Name>);
      }
      if (this.state !== "working") this.settle();
    });
  }

  /** Answers a request for the very job that was run last, and keeps the work that has been done on it. */
  carryOn(): void {
    if (this.state === "stopped" || this.state === "failed") this.again();
    this.answer();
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
  }

  /** A reader has asked for the work, and has not moved on. */
  private awaited(): boolean {
    const { top = 0, bottom = 0 } = this.asker?.getBoundingClientRect() ?? {};
    return bottom > 0 && top < innerHeight;
  }

  /** Brings the answer on screen. */
  private answer(): void {
    if (!this.awaited()) return;
    const answer = this.problem.textContent ? this.status : this.figure.querySelector(".answer");
    if (answer) reveal(answer);
    const subject = this.state === "done" && this.options.subject?.();
    if (subject) keepInSight(subject);
  }

  private stop(): void {
    if (this.searching) this.pause();
    else this.lane.stop();
    this.enter("stopped", this.options.whenStopped ?? "Stopped.");
  }

  private pause(): void {
    const [restart, reached] = [this.again, this.text.textContent];
    this.lane.pause();
    this.again = () => {
      this.again = restart;
      this.enter("working", reached);
      this.lane.resume();
    };
  }

  private advance(label: string, progress: Progress): void {
    if (progress.total) this.bar.value = progress.done / progress.total;
    else this.bar.removeAttribute("value");
    this.text.textContent = `${label}: ${progressText(progress)}`;
  }

  private enter(state: State, text = "", problem = ""): void {
    // The button shows only while there is work to stop or resume. Its line keeps the focus meanwhile.
    if (state === "done" && document.activeElement === this.button) {
      this.status.focus({ preventScroll: true });
    }
    this.figure.dataset.state = this.status.dataset.work = state;
    if (state !== "done" && document.activeElement === this.status) {
      this.button.focus({ preventScroll: true });
    }
    this.bar.removeAttribute("value");
    this.text.textContent = text;
    this.problem.textContent = problem;
    const resumes = state === "stopped" && (this.searching || this.options.inSteps);
    this.button.textContent = state === "working" ? "Stop" : resumes ? "Carry on" : "Start again";
  }
}
