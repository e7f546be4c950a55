// Choosing, dropping and damaging certificates.
import { distinctName, type Embedded } from "../../certificate/embedded.ts";
import { button, byId, fill, html } from "../parts/dom.ts";
import type { Input, Judgement } from "../workers/jobs.ts";
import type { Source } from "../workers/sources.ts";
import { Task } from "../workers/task.ts";
import { verdictCard } from "./verdict-card.ts";

/** Steps of 1/phi spread one damage after another evenly over the certificate. */
const STRIDE = 0.618034;

/** Calls `take` with the files dropped anywhere on the page. */
function acceptDrops(take: (files: File[]) => void): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
    byId("verdict-figure").scrollIntoView();
  });
}

/** `onRule` is given each certificate of kind rule that the reader chooses, once it is verified. */
export function verdictFigure(
  certificates: Embedded[],
  onRule: (source: Source) => void,
): Promise<void> {
  const task = new Task("verdict-figure");
  const [card, damages, spoken] = ["verdict-card", "damages", "verdict-spoken"].map(byId);
  let damaged = 0;

  function judge(input: Input<"judge">, kind?: string, then?: (judged: Judgement) => void): void {
    const name = input.harm ? `${input.source.name}, damaged` : input.source.name;
    fill(card, verdictCard(name, kind));
    fill(spoken);
    task.run("Checking", "judge", input, (judgement) => {
      fill(card, verdictCard(name, kind, judgement));
      fill(spoken, `${name}: ${judgement.verdict.verdict}`);
      then?.(judgement);
    });
  }

  function load(source: Source): void {
    fill(damages, html("span", { class: "aside" }, "A verified certificate can be damaged here."));
    judge({ source }, source instanceof File ? undefined : source.kind, (judgement) => {
      if (judgement.damages.length === 0) return;
      const { kind } = judgement.verdict;
      if (kind === "rule") onRule(source);
      const harm = (name: string): void =>
        judge({ source, harm: { name, place: (++damaged * STRIDE) % 1 } }, kind);
      fill(
        damages,
        judgement.damages.map((name) => button(name, () => harm(name))),
        button("Undo the damage", () => judge({ source }, kind)),
      );
    });
  }

  /** Adds sources to the choice, and loads the first. */
  function offer(sources: Source[]): void {
    const radios = sources.map((source) => {
      const radio = html("input", { type: "radio", name: "certificate", autocomplete: "off" });
      radio.onchange = () => load(source);
      byId("sources").append(html("label", {}, radio, html("bdi", {}, source.name)));
      return radio;
    });
    radios[0]?.click();
  }

  const names = certificates.map(({ name }) => name);
  function offerFiles(files: File[]): void {
    offer(
      files.map((file) => {
        const name = distinctName(file.name, names);
        names.push(name);
        return new File([file], name);
      }),
    );
  }

  const chooser = byId<HTMLInputElement>("chooser");
  chooser.onchange = () => {
    offerFiles([...(chooser.files ?? [])]);
    // Otherwise the same file, changed on disk, could not be chosen again.
    chooser.value = "";
  };
  byId("choose").onclick = () => chooser.click();
  acceptDrops(offerFiles);
  offer(certificates);
  return task.rested;
}
