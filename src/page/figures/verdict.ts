// Choosing, dropping and damaging certificates.
import { distinctName, type Embedded } from "../../certificate/embedded.ts";
import { FOLDER } from "../limits.ts";
import { button, byId, fill, html } from "../parts/dom.ts";
import type { Harm, Judgement } from "../workers/jobs.ts";
import { Task } from "../workers/task.ts";
import { Batch, copyFiles, type Entry, record } from "./batch.ts";
import type { RuleFigure } from "./rule.ts";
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
    const files = [...event.dataTransfer.items]
      .filter(({ kind }) => kind === "file")
      .map((item) => {
        const file = item.getAsFile() as File;
        return item.webkitGetAsEntry()?.isDirectory
          ? new File([], file.name, { type: FOLDER })
          : file;
      });
    take(files);
    byId("verdict-figure").scrollIntoView();
  });
}

/** Each verified certificate of a rule that the reader gives is passed on to `rules`. */
export function verdictFigure(certificates: Embedded[], rules: RuleFigure): void {
  const task = new Task("verdict-figure");
  const batch = new Batch((source) => rules.offer(source));
  const [card, damages, spoken] = ["verdict-card", "damages", "verdict-spoken"].map(byId);
  let damaged = 0;

  function judge(entry: Entry, harm?: Harm, then?: (judged: Judgement) => void): void {
    const { source, verdict } = entry;
    const name = harm ? `${source.name}, damaged` : source.name;
    const kind = source instanceof File ? verdict?.kind : source.kind;
    fill(card, verdictCard(name, kind));
    fill(spoken);
    task.run("Checking", "judge", harm ? { source, harm } : entry, (judgement) => {
      if (!harm) record(entry, judgement);
      // Some damage leaves a proof, which may be of another rule.
      const judged = harm && judgement.file ? new File([judgement.file.bytes], name) : entry.source;
      const showPieces = (): void => rules.show(judged);
      fill(card, verdictCard(name, kind, judgement, showPieces));
      fill(spoken, `${name}: ${judgement.verdict.verdict}`);
      batch.update();
      then?.(judgement);
    });
    batch.update(entry);
  }

  function load(entry: Entry): void {
    fill(damages, html("span", { class: "aside" }, "A verified certificate can be damaged here."));
    judge(entry, undefined, ({ verdict, damages: names }) => {
      if (verdict.verdict !== "verified") return;
      if (entry.kept && "rule" in verdict.facts) rules.suggest(entry.source);
      const harm = (name: string): void => judge(entry, { name, place: (++damaged * STRIDE) % 1 });
      fill(
        damages,
        names.map((name) => button(name, () => harm(name))),
        button("Undo the damage", () => judge(entry)),
      );
    });
  }

  /** Adds to the choices, and loads the first. */
  function offer(entries: Entry[]): void {
    const radios = entries.map((entry) => {
      const radio = html("input", { type: "radio", name: "certificate", autocomplete: "off" });
      radio.onchange = () => load(entry);
      byId("sources").append(html("label", {}, radio, html("bdi", {}, entry.source.name)));
      return radio;
    });
    radios[0]?.click();
  }

  const names = certificates.map(({ name }) => name);
  function offerFiles(files: File[]): void {
    const entries = files.map((file) => {
      const name = distinctName(file.name, names);
      names.push(name);
      return { source: new File([file], name, { type: file.type }) };
    });
    copyFiles(entries);
    if (entries.length > 1) batch.add(entries);
    offer(entries);
  }

  const chooser = byId<HTMLInputElement>("chooser");
  chooser.onchange = () => {
    offerFiles([...(chooser.files ?? [])]);
    // Otherwise the same file, changed on disk, could not be chosen again.
    chooser.value = "";
  };
  byId("choose").onclick = () => chooser.click();
  acceptDrops(offerFiles);
  offer(certificates.map((source) => ({ source })));
}
