/** How far a stage of some long work has come. `total` is absent when it cannot be known. */
export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

export type OnProgress = (progress: Progress) => void;
