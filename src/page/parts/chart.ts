// Charts, which Observable Plot draws.
import { type PlotOptions, plot } from "@observablehq/plot";
import { type Child, fill } from "./dom.ts";

/** Fills an element now, and again when its width changes. */
export class Picture {
  private readonly holder: HTMLElement;
  private draw?: (width: number) => Child;
  private width = 0;

  constructor(holder: HTMLElement) {
    this.holder = holder;
    new ResizeObserver(() => {
      if (holder.clientWidth !== this.width) requestAnimationFrame(() => this.redraw());
    }).observe(holder);
  }

  show(draw: (width: number) => Child): void {
    this.draw = draw;
    this.redraw();
  }

  private redraw(): void {
    this.width = this.holder.clientWidth;
    if (this.draw && this.width > 0) fill(this.holder, this.draw(this.width));
  }
}

interface ChartOptions extends PlotOptions {
  width: number;
  height: number;
  /** What the chart shows, for a reader who cannot see it. */
  ariaLabel: string;
}

export function chart(options: ChartOptions): ReturnType<typeof plot> {
  const element = plot({
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 44,
    marginRight: 16,
    className: "chart",
    ...options,
    x: { labelAnchor: "center", labelArrow: "none", ...options.x },
    y: { labelArrow: "none", ...options.y },
  });
  // The page's policy allows only its own style sheet.
  element.querySelector("style")?.remove();
  // It is one image, whose parts have no names of their own.
  element.setAttribute("role", "img");
  for (const part of element.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  return element;
}
