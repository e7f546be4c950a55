// Tile graphs, as lists of [begin, end, first, second]: how to find, write and judge a small one.
import { encode } from "@msgpack/msgpack";
import { begin, range, run, s } from "./reference.ts";

export const ruleOf = (change) => ({ game: "wythoff", leaps: [], first: [], value: 0, ...change });

export function certificate(rule, tiles) {
  const bytes = Buffer.alloc(16 * tiles.length);
  for (const [i, number] of tiles.flat().entries()) bytes.writeUInt32LE(number, 4 * i);
  return { format: "greedy-queens", kind: "tiles", version: 1, rule: ruleOf(rule), tiles: bytes };
}

export const file = (rule, tiles) => encode(certificate(rule, tiles));

/** Numbers keys in order of first mention. */
function numbering() {
  const numbers = new Map();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).get(key);
}

/** The reference's runs under one rule, on states and words as text, each made once. */
function runner(rule) {
  const made = new Map();
  return (state, word) => {
    if (!made.has(state)) made.set(state, new Map());
    if (!made.get(state).has(word)) {
      const result = run(rule, JSON.parse(state), JSON.parse(word));
      const [end, ...words] = [result.state, ...result.words].map((x) => JSON.stringify(x));
      made.get(state).set(word, { end, words, faults: result.faults });
    }
    return made.get(state).get(word);
  };
}

/**
 * Guesses the graph from the first blocks, whatever faults their runs have. A cut is known by the
 * states of its first images, and cut 0 is kept apart.
 */
export function graphOf(change) {
  const [blocks, images] = [3000, 5];
  const rule = ruleOf(change);
  const [runOf, start, id] = [runner(rule), begin(rule), numbering()];
  const [states, words] = [start.state, start.word].map((x) => [null, null, JSON.stringify(x)]);
  const isLong = (k) => s(k + 1) === s(k) + 2;
  for (const k of range(2, blocks)) {
    const result = runOf(states[k], words[k]);
    states.push(result.end);
    words.push(...result.words.slice(0, isLong(k) ? 2 : 1));
  }
  const future = (k, depth) => (depth === 0 ? "" : `${id(states[k])} ${future(s(k), depth - 1)}`);
  const [cut, tile] = [numbering(), numbering()];
  const cutKey = (k) => (k === 2 ? "start" : future(k, images));
  const firstBlocks = [];
  const tileAt = (k) => {
    const t = tile(`${id(words[k])} ${cutKey(k)}`);
    firstBlocks[t] ??= k;
    return t;
  };
  tileAt(2);
  const tiles = [];
  for (const k of firstBlocks) {
    const cuts = [cut(cutKey(k)), cut(cutKey(k + 1))];
    if (k > blocks / 2 ** images) throw new Error("the graph is too large for so few blocks");
    tiles.push([...cuts, tileAt(s(k)), isLong(k) ? tileAt(s(k) + 1) : 0]);
  }
  return tiles;
}

/** The blocks below `end` as tiles of their own, and two tiles for all the rest. It fits any rule up to there. */
export function unrolled(end) {
  const isLong = (k) => s(k + 1) === s(k) + 2;
  const cut = (k) => Math.min(k, end) - 2;
  const tile = (k) => (k < end ? k : end + (isLong(k) ? 0 : 1)) - 2;
  const own = range(2, end).map((k) => [
    cut(k),
    cut(k + 1),
    tile(s(k)),
    isLong(k) ? tile(s(k) + 1) : 0,
  ]);
  const last = end - 2;
  return renumbered([...own, [last, last, last, last + 1], [last, last, last, 0]]);
}

/** The tiles that tile 0 leads to, with tiles and cuts numbered in order of first mention. */
export function renumbered(tiles) {
  const order = new Set([0]);
  for (const t of order) for (const child of childrenOf(tiles[t])) order.add(child);
  const [cut, tile] = [numbering(), numbering()];
  tile(0);
  return [...order].map((t) => {
    const [from, to, first, second] = tiles[t];
    return [cut(from), cut(to), tile(first), tile(second)];
  });
}

/** The graph in which cut `from` has become cut `to`. */
export function merged(tiles, from, to) {
  return renumbered(tiles.map((tile) => tile.map((x, i) => (i < 2 && x === from ? to : x))));
}

const childrenOf = ([, , first, second]) => (second ? [first, second] : [first]);

function shapeFaults(tiles) {
  const inOrder = (list) => [...new Set([0, ...list])].every((number, i) => number === i);
  const earlier = (t) => tiles.slice(0, t);
  return Object.entries({
    "shape: tile 0": tiles[0][3] === 0,
    "shape: no tile": tiles.flatMap(childrenOf).some((child) => child >= tiles.length),
    "shape: first child": tiles.some(([, , first]) => tiles[first]?.[3] === 0),
    "shape: second child": tiles.some(([, , , second]) => second && tiles[second]?.[3]),
    "shape: unnamed": tiles.some((_, t) => t > 0 && !earlier(t).flatMap(childrenOf).includes(t)),
    "shape: begin": tiles.some(([cut], t) => cut > 0 && earlier(t).every(([, end]) => end !== cut)),
    "shape: order of cuts": !inOrder(tiles.flatMap((tile) => tile.slice(0, 2))),
    "shape: order of children": !inOrder(tiles.flatMap(childrenOf)),
  }).flatMap(([clause, fails]) => (fails ? [clause] : []));
}

/** Every clause that a graph breaks, in the checker's order. It skips what it cannot work out. */
export function faultsOf(change, tiles) {
  const rule = ruleOf(change);
  const faults = new Set(shapeFaults(tiles));
  const give = (map, key, value, clause) => {
    if (!map.has(key)) map.set(key, value);
    if (map.get(key) !== value) faults.add(clause);
  };
  const image = new Map();
  for (const tile of tiles) {
    const children = childrenOf(tile).map((child) => tiles[child]);
    if (children.includes(undefined)) continue;
    give(image, tile[0], children[0][0], "cuts: begin");
    give(image, tile[1], children.at(-1)[1], "cuts: end");
    if (children[1] && children[0][1] !== children[1][0]) faults.add("cuts: meet");
  }
  give(image, tiles[0][0], tiles[0][1], "cuts: tile 0");

  const [runOf, start] = [runner(rule), begin(rule)];
  for (const fault of start.faults) faults.add(fault);
  const [states, words] = [start.state, start.word].map((x) => new Map([[0, JSON.stringify(x)]]));
  tiles.forEach((tile, t) => {
    if (!states.has(tile[0]) || !words.has(t)) return;
    if (JSON.parse(words.get(t))[0].length !== (tile[3] ? 55 : 34)) return;
    const result = runOf(states.get(tile[0]), words.get(t));
    for (const fault of result.faults) faults.add(fault);
    give(states, tile[1], result.end, tile[1] === 0 ? "states: cut 0" : "states");
    childrenOf(tile).forEach((child, i) => {
      const clause = child === 0 ? "tile 0" : ["first", "second"][i];
      give(words, child, result.words[i], `words: ${clause}`);
    });
  });
  return [...faults];
}
