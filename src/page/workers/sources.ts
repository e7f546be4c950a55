// How a worker gets at a certificate.

import type { Embedded } from "../../certificate/embedded.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { readVerified, sha256Hex } from "../../certificate/verified.ts";
import type { StateGraph } from "../../model/calculation/state-graph.ts";
import type { OnProgress } from "../../progress.ts";

/** A certificate that the page carries, or a file that the reader gave. */
export type Source = Embedded | File;

/** One byte more than the checker takes, which is enough for it to decline. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** The bytes, unless the file is so large that only its beginning is read. */
export async function read(source: Source): Promise<{ bytes: Uint8Array; whole: boolean }> {
  if (source instanceof File) {
    const head = source.size > MOST_BYTES ? source.slice(0, MOST_BYTES) : source;
    return { bytes: new Uint8Array(await head.arrayBuffer()), whole: head === source };
  }
  const text = atob(source.packed);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return { bytes: new Uint8Array(await new Response(stream).arrayBuffer()), whole: true };
}

/** Bytes that were judged, for the reader to save. */
export interface Kept {
  sha256: string;
  bytes: Blob;
}

export function keep(bytes: Uint8Array): Kept {
  return { sha256: sha256Hex(bytes), bytes: new Blob([bytes as Uint8Array<ArrayBuffer>]) };
}

const graphs = new Map<string, StateGraph>();

export async function graphOf(source: Embedded, onProgress: OnProgress): Promise<StateGraph> {
  const graph =
    graphs.get(source.packed) ??
    toStateGraph(readVerified((await read(source)).bytes, ["invariant"], onProgress));
  graphs.set(source.packed, graph);
  return graph;
}
