// The graph in the file, and the two obligations that are about it alone.
import { allocate, ensure, reject } from "../verdict.ts";

/** Its two cuts and its children. A short tile has `second` = 0. */
export type Tile = Record<"begin" | "end" | "first" | "second", number>;

export class Graph {
  readonly tiles: number;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.tiles = bytes.length / 16;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  tile(t: number): Tile {
    return {
      begin: this.view.getUint32(16 * t, true),
      end: this.view.getUint32(16 * t + 4, true),
      first: this.view.getUint32(16 * t + 8, true),
      second: this.view.getUint32(16 * t + 12, true),
    };
  }
}

export function isLong({ second }: Tile): boolean {
  return second !== 0;
}

/**
 * shape: tile 0 is long. Children are tiles, first children long and second children short. Each
 * tile but 0 is a child of an earlier one, and each begins at cut 0 or where an earlier one ends.
 * Cuts and children are numbered in order of first mention. Returns the number of cuts.
 */
export function checkShape(graph: Graph): number {
  ensure(isLong(graph.tile(0)), "shape", "tile 0 is not long");
  // So far the tiles below `named` and the cuts below `cuts` are known.
  let named = 1;
  let cuts = 1;
  for (let t = 0; t < graph.tiles; t++) {
    const tile = graph.tile(t);
    const fail = (why: string): never => reject("shape", `tile ${t}: ${why}`);
    if (t >= named) fail("it is not a child of an earlier tile");
    if (tile.begin >= cuts) fail("it begins neither at cut 0 nor where an earlier tile ends");
    if (tile.end > cuts) fail(`its end, cut ${tile.end}, is numbered out of order`);
    if (tile.end === cuts) cuts++;
    for (const child of isLong(tile) ? [tile.first, tile.second] : [tile.first]) {
      if (child >= graph.tiles) fail(`its child ${child} is no tile`);
      if (child > named) fail(`its child ${child} is numbered out of order`);
      if (child === named) named++;
    }
    if (!isLong(graph.tile(tile.first))) fail("its first child is not long");
    if (isLong(tile) && isLong(graph.tile(tile.second))) fail("its second child is long");
  }
  return cuts;
}

/**
 * cuts: one function has image(begin 0) = end 0, and takes each tile's begin to that of its first
 * child, and its end to that of its last child. A second child begins where the first ends.
 */
export function checkCuts(graph: Graph, cuts: number): void {
  const UNKNOWN = -1;
  const image = new Int32Array(allocate(4 * cuts).buffer).fill(UNKNOWN);
  image[graph.tile(0).begin] = graph.tile(0).end;
  for (let t = 0; t < graph.tiles; t++) {
    const tile = graph.tile(t);
    const fail = (why: string): never => reject("cuts", `tile ${t}: ${why}`);
    const first = graph.tile(tile.first);
    const last = isLong(tile) ? graph.tile(tile.second) : first;
    if (image[tile.begin] !== first.begin) fail("its first child begins off its begin's image");
    if (image[tile.end] === UNKNOWN) image[tile.end] = last.end;
    if (image[tile.end] !== last.end) fail("its last child ends off its end's image");
    if (isLong(tile) && last.begin !== first.end) fail("its children do not meet");
  }
}
