import { decode, encode } from "@msgpack/msgpack";
import { shipped } from "./run.ts";

/** A shipped certificate's value, read by the second MessagePack library. */
export function shippedValue(name) {
  return decode(shipped(name));
}

/** The bytes of a shipped certificate after a change to its value. */
export function changed(name, change) {
  const value = shippedValue(name);
  change(value);
  return encode(value);
}

/** Window 12 with a state edge left out, which fails `transitions`. */
export function forged() {
  return changed("window-12", ({ successors }) => {
    successors.find((list, i) => list.length === 2 && list[0] < i).shift();
  });
}

/** The same proof with its states numbered depth first. */
export function renumbered(name) {
  return changed(name, (value) => {
    const places = new Map();
    for (const stack = [0]; stack.length > 0; ) {
      const state = stack.pop();
      if (places.has(state)) continue;
      places.set(state, places.size);
      stack.push(...value.successors[state]);
    }
    const order = [...places.keys()];
    value.states = order.map((state) => value.states[state]);
    value.successors = order.map((state) =>
      value.successors[state].map((next) => places.get(next)).sort((a, b) => a - b),
    );
  });
}
