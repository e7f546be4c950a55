// The tuples found so far on a board, and two ways to look among them.
import { grown } from "../../../grown.ts";

const atLeast = (array: Int32Array, length: number): Int32Array =>
  length <= array.length ? array : grown(array, length);

export class Pieces {
  readonly width: number;
  count = 0;
  /** The entries of piece i begin at i * width. */
  entries: Int32Array = new Int32Array(64);
  private readonly indexes = new Map<string, Lines | Boxes>();

  constructor(width: number) {
    this.width = width;
  }

  add(tuple: ArrayLike<number>): void {
    const { width, count } = this;
    this.entries = atLeast(this.entries, (count + 1) * width);
    for (let i = 0; i < width; i++) this.entries[count * width + i] = tuple[i];
    for (const index of this.indexes.values()) index.add(count);
    this.count++;
  }

  bytes(): number {
    let bytes = this.entries.byteLength;
    for (const index of this.indexes.values()) bytes += index.bytes();
    return bytes;
  }

  at(piece: number): Int32Array {
    return this.entries.subarray(piece * this.width, (piece + 1) * this.width);
  }

  // Indexes are asked for before any piece is added.
  lines(weights: number[]): Lines {
    return this.index(String(weights), () => new Lines(this, weights));
  }

  boxes(): Boxes {
    return this.index("boxes", () => new Boxes(this));
  }

  private index<T extends Lines | Boxes>(name: string, make: () => T): T {
    if (!this.indexes.has(name)) this.indexes.set(name, make());
    return this.indexes.get(name) as T;
  }
}

/** Chains of pieces by the low bits of a weighted sum of their entries, such as row less column. */
export class Lines {
  /** The latest piece of each chain, and the one before each piece. A chain ends with -1. */
  latest: Int32Array = new Int32Array(64).fill(-1);
  before: Int32Array = new Int32Array(64);
  private readonly pieces: Pieces;
  private readonly weights: number[];

  constructor(pieces: Pieces, weights: number[]) {
    this.pieces = pieces;
    this.weights = weights;
  }

  bytes(): number {
    return this.latest.byteLength + this.before.byteLength;
  }

  add(piece: number): void {
    this.before = atLeast(this.before, piece + 1);
    if (2 * piece > this.latest.length) {
      this.latest = new Int32Array(2 * this.latest.length).fill(-1);
      for (let earlier = 0; earlier < piece; earlier++) this.link(earlier);
    }
    this.link(piece);
  }

  private link(piece: number): void {
    const { entries, width } = this.pieces;
    let key = 0;
    for (let i = 0; i < width; i++) key += Math.imul(this.weights[i], entries[piece * width + i]);
    key &= this.latest.length - 1;
    this.before[piece] = this.latest[key];
    this.latest[key] = piece;
  }
}

const [RANK, LEFT, RIGHT, CORNERS] = [0, 1, 2, 3];

/**
 * A tree of boxes around the pieces, for moves that fill a band or a cone. A node parts its pieces
 * by the highest bit in which they differ. It holds that bit's rank, two children, and its box.
 */
export class Boxes {
  /** Node 0 is only the parent of the root. A leaf has the rank -1. */
  private nodes: Int32Array = new Int32Array(64);
  private length = CORNERS;
  private readonly pieces: Pieces;

  constructor(pieces: Pieces) {
    this.pieces = pieces;
  }

  bytes(): number {
    return this.nodes.byteLength;
  }

  private node(rank: number, left: number, right: number, box: ArrayLike<number>): number {
    const at = this.length;
    this.length += CORNERS + box.length;
    this.nodes = atLeast(this.nodes, this.length);
    this.nodes.set([rank, left, right], at);
    this.nodes.set(box, at + CORNERS);
    return at;
  }

  add(piece: number): void {
    const tuple = this.pieces.at(piece);
    const width = tuple.length;
    const bit = (rank: number): number => (tuple[rank % width] >> (rank / width)) & 1;
    let added = this.node(-1, 0, 0, [...tuple, ...tuple]);
    let link = LEFT;
    for (let node = this.nodes[link]; node !== 0; node = this.nodes[link]) {
      const box = this.nodes.slice(node + CORNERS, node + CORNERS + 2 * width);
      let rank = -1;
      for (const [i, entry] of tuple.entries()) {
        rank = Math.max(rank, (31 - Math.clz32(entry ^ box[i])) * width + i);
        box[i] = Math.min(box[i], entry);
        box[width + i] = Math.max(box[width + i], entry);
      }
      if (rank > this.nodes[node + RANK]) {
        added = bit(rank) ? this.node(rank, node, added, box) : this.node(rank, added, node, box);
        break;
      }
      this.nodes.set(box, node + CORNERS);
      link = node + LEFT + bit(this.nodes[node + RANK]);
    }
    this.nodes[link] = added;
  }

  /**
   * Whether `take` accepts some piece whose entries p satisfy weights[j] . p + offsets[j] >= 0 for
   * all j. It is handed an array and the place in it where the piece's entries begin.
   */
  some(
    weights: number[][],
    offsets: number[],
    take: (entries: Int32Array, at: number) => boolean,
    node = this.nodes[LEFT],
  ): boolean {
    if (node === 0) return false;
    const { nodes } = this;
    const { width } = this.pieces;
    for (let j = 0; j < weights.length; j++) {
      let most = offsets[j];
      for (let i = 0; i < width; i++) {
        const weight = weights[j][i];
        most += weight * nodes[node + CORNERS + (weight > 0 ? width + i : i)];
      }
      if (most < 0) return false;
    }
    if (nodes[node + RANK] < 0) return take(nodes, node + CORNERS);
    return (
      this.some(weights, offsets, take, nodes[node + RIGHT]) ||
      this.some(weights, offsets, take, nodes[node + LEFT])
    );
  }
}
