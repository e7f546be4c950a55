// How a worker gets at a certificate.

import { toUint8Array } from "js-base64";
import type { Embedded } from "../../certificate/embedded.ts";
import { toStateGraph } from "../../certificate/invariant.ts";
import { readVerified, sha256Hex } from "../../certificate/verified.ts";
import type { StateGraph } from "../../model/invariant/state-graph.ts";
import type { OnProgress } from "../../progress.ts";

/** A certificate that the page carries, or a file that the reader gave. */
export type Source = Embedded | File;

export async function read(source: Source): Promise<Uint8Array> {
  if (source instanceof File) return new Uint8Array(await source.arrayBuffer());
  const gzipped = toUint8Array(source.packed) as Uint8Array<ArrayBuffer>;
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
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
    toStateGraph(readVerified(await read(source), ["invariant"], onProgress));
  graphs.set(source.packed, graph);
  return graph;
}
