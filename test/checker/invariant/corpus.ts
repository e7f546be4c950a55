// Forged certificates, each named for its one fault, by the obligation that must reject it:
// [name, a function that makes the certificate, part of the message].
import { decode, encode } from "@msgpack/msgpack";
import { startingBoard } from "../../support/reference/board.ts";
import {
  addEdge,
  close,
  reach,
  removeEdge,
  toCertificate,
  toProof,
} from "../../support/reference/proof.ts";
import { meetsCondition15, name } from "../../support/reference/step.ts";
import { window12 } from "../certificates.ts";

const [w, z, R, D, A, Hin, Q, Hout] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The window-12 certificate after `change`. */
const edit = (change) => () => {
  const certificate = decode(window12);
  change(certificate);
  return certificate;
};
const fields = (values) => edit((certificate) => Object.assign(certificate, values));
const vertex = (i, record) => edit(({ history }) => history.splice(i, 1, record));
const record = (i, which, value) => edit(({ states }) => states[i].splice(which, 1, value));
const withSets = (...sizes) =>
  edit(({ states }) => states[1].splice(R, 3, ...sizes.map((size) => [...Array(size).keys()])));
const listing = (i, list) => edit(({ successors }) => successors.splice(i, 1, list));

/** The same for changes to the proof, in which vertices may come and go. */
const rework = (change) => () => {
  const proof = toProof(decode(window12));
  return toCertificate(change(proof) ?? proof);
};

/** Adds the path from a vertex that has these labels. */
function addPath(graph, from, labels) {
  const word = from + labels;
  for (let i = 0; i < labels.length; i++) addEdge(graph, word.slice(i, i + 12), labels[i]);
}

const withoutViolators = { keep: meetsCondition15 };

// Some facts about window 12: 2092 vertices and 7014 states; state i < 23 has the one successor
// i + 1, and state 23 forks to 24 and 25; state 18 is the first to ask the graph for a symbol.
const corpus = {
  schema: [
    ["a string for the window", fields({ window: "12" }), ""],
    ["an array for the start", fields({ start: [30] }), ""],
    ["a map for the states", fields({ states: { length: 1 } }), ""],
    ["an array for the labels", vertex(0, ["001230232032", ["3"]]), ""],
    ["a string for w", record(0, w, "0"), ""],
    ["a string for a set", record(0, R, ""), ""],
    ["a string in a set", record(0, D, ["1"]), ""],
    ["an array for the queue", record(0, Q, [..."00322301212"]), ""],
    ["a string for a successor", listing(0, ["1"]), ""],
    ["a ninth record", edit(({ states }) => states[0].push(0)), ""],
    ["no successors", edit((certificate) => delete certificate.successors), ""],
    ["a claim of the file's own", fields({ bound: 3 }), ""],
  ],

  parameters: [
    ["a window as long as m", fields({ window: 19 }), "m = 19 is not more than the window"],
    [
      "start 28, where U(m - 1) = 9, closed from there",
      rework(({ graph }) => close({ window: 12, start: 28, graph })),
      "before column 28, U(m - 1) is less than 12",
    ],
    [
      "window 11, with its violating successors left out",
      () => toCertificate(close({ window: 11, start: 30 }, withoutViolators)),
      "the window, 11, is less than 12",
    ],
  ],

  history: [
    ...[
      ["a short vertex", "33333333333"],
      ["a long vertex", "3333333333333"],
      ["a vertex that begins with 4", "433333333333"],
      ["a vertex that ends with a newline", "33333333333\n"],
    ].map(([fault, word]) => [
      fault,
      edit(({ history }) => history.push([word, ""])),
      "vertex 2092 is not 12 symbols",
    ]),
    [
      "a vertex listed twice",
      edit(({ history }) => history.push(history.at(-1))),
      "vertex 323230122301 is repeated or out of order",
    ],
    [
      "two vertices out of order",
      edit(({ history }) => history.splice(0, 2, history[1], history[0])),
      "vertex 001230232032 is repeated or out of order",
    ],
    ...[
      ["a label listed twice", "122"],
      ["two labels out of order", "21"],
      ["the label 4", "124"],
    ].map(([fault, labels]) => [
      fault,
      rework(({ graph }) => void graph.set("002302303230", labels)),
      "vertex 002302303230: labels are not increasing symbols",
    ]),
    ["an edge to no vertex", vertex(0, ["001230232032", "03"]), "edge 0 ends at no vertex"],
  ],

  start: [
    ["no states at all", fields({ states: [], successors: [] }), "there is no state 0"],
    ...[
      ["first", "230122230121", "2"],
      ["last", "230032230121", "2"],
    ].map(([which, from, label]) => [
      `the ${which} edge of the starting word missing, and the states recomputed`,
      rework((proof) => {
        removeEdge(proof.graph, from, label);
        return reach(proof);
      }),
      `the queen word needs the edge ${label} from vertex ${from}`,
    ]),
    ["no graph at all", fields({ history: [] }), "the queen word needs the edge"],
    [
      "another start state, that of column 31, with all that it reaches",
      rework((proof) => reach(proof, { first: proof.states[1] })),
      'state 0 is not [0,-1,[],[1],[],"230121212223","00322301212","300322301212"], the state',
    ],
    ["another start column", fields({ start: 31 }), "the state before column 31"],
    [
      "a start state whose queue is cut short, with all that it reaches",
      rework((proof) => reach(proof, { first: { ...startingBoard(12, 30).state, Q: "0" } })),
      "state 0 is not",
    ],
    ...[
      ["w = 1", w, 1],
      ["z = 80", z, 80],
      ["another R", R, [1]],
      ["another D", D, []],
      ["another D of the same size", D, [2]],
      ["another A", A, [1]],
      ["another Hin", Hin, 0],
      ["Hin out of range", Hin, -1],
      ["an empty queue", Q, ""],
      ["another Hout", Hout, 0],
      ["Hout out of range", Hout, 2092],
    ].map(([fault, which, value]) => [
      `a start state with ${fault}`,
      record(0, which, value),
      "state 0 is not",
    ]),
  ],

  states: [
    ["a successor list too few", edit((c) => c.successors.pop()), "not one successor list per"],
    ["a successor list too many", edit((c) => c.successors.push([])), "not one successor list per"],
    ["a negative Hin", record(1, Hin, -1), "state 1: Hin or Hout is out of range"],
    ["Hout past the last vertex", record(1, Hout, 2092), "state 1: Hin or Hout is out of range"],
    ["a negative successor", listing(1, [-1, 2]), "state 1: a successor is out of range"],
    ["a successor past the last state", listing(1, [2, 7014]), "a successor is out of range"],
    ["a member of R twice", record(1, R, [1, 1]), "state 1: R, D or A does not increase"],
    ["D out of order", record(1, D, [2, 1]), "state 1: R, D or A does not increase"],
    ["A out of order at its end", record(1, A, [1, 3, 2]), "R, D or A does not increase"],
    ["sets of 101 members", withSets(34, 34, 33), "state 1: R, D and A have over 100 members"],
    ["a successor twice", listing(1, [2, 2]), "state 1: its successors do not increase"],
    ["successors out of order", listing(23, [25, 24]), "state 23: its successors do not increase"],
    [
      "a state that only itself reaches",
      edit(({ states, successors }) => {
        states.push(states[0].with(z, 80));
        successors.push([7014]);
      }),
      "state 7014 is not a successor of an earlier state",
    ],
    [
      "a state listed twice",
      edit(({ states, successors }) => {
        states.push(states[1]);
        successors.push(successors[1]);
        successors[0].push(7014);
      }),
      "state 7014 is listed twice",
    ],
  ],

  transitions: [
    [
      "a listed state with z = 80",
      edit(({ states, successors }) => {
        states.push(states[1].with(z, 80));
        successors.push([]);
        successors[0].push(7014);
      }),
      "state 0 lists state 7014, which is not its successor",
    ],
    ["sets of 100 members", withSets(34, 33, 33), "state 0 lists state 1, which is not its"],
    ["a false successor", listing(1, [0, 2]), "state 1 lists state 0, which is not its successor"],
    ...[
      ["z = 80", z, 80],
      ["another w", w, -1],
      ["another R", R, [1]],
      ["another D", D, [1]],
      ["another A", A, [1]],
      ["another Hin", Hin, 0],
      ["a longer queue", Q, "03223012121"],
      ["another Hout", Hout, 0],
    ].map(([fault, which, value]) => [
      `a successor with ${fault}`,
      record(1, which, value),
      "state 0 lists state 1, which is not its successor",
    ]),
    [
      "only the start state",
      rework((proof) => reach(proof, { keep: () => false })),
      "state 0 does not list its successor [-2,-1,",
    ],
    [
      "a branch left out, with all that only it reaches",
      rework((proof) => reach(proof, { keep: (next) => name(next) !== name(proof.states[25]) })),
      "state 23 does not list its successor",
    ],
    [
      "a graph on which the row search never ends",
      rework(({ graph }) => addPath(graph, "003223012121", "1".repeat(13))),
      "state 18: the search for a free row goes past mu = 6",
    ],
    [
      "a successor of the last state left out",
      listing(7013, [966]),
      "state 7013 does not list its successor",
    ],
  ],

  output: [
    [
      "the start state's output edge removed, and the states recomputed without it",
      rework((proof) => {
        removeEdge(proof.graph, "300322301212", "1");
        return reach(proof, { keep: () => false });
      }),
      "state 0 writes 1, no label of 300322301212",
    ],
    [
      "an output edge removed, and the states recomputed without it",
      rework((proof) => {
        removeEdge(proof.graph, "002302303230", "1");
        const keep = (next, { Hout }) => Hout !== "002302303230" || !next.Hout.endsWith("1");
        return reach(proof, { keep });
      }),
      "writes 1, no label of 002302303230",
    ],
    [
      "an output edge removed, and the states that follow it kept",
      rework((proof) => {
        removeEdge(proof.graph, "002302303230", "2");
        return reach(proof);
      }),
      "writes 2, no label of 002302303230",
    ],
  ],

  // The bounds z <= 5 and those on R and D are broken in false-board.test.ts.
  "condition-15": [
    [
      "a path that leads to z = -5, with that successor listed",
      rework((proof) => {
        addPath(proof.graph, "300322301212", "3330");
        return reach(proof);
      }),
      "a successor of state 18 has w = -2, z = -5, R = {}, D = {1}",
    ],
    [
      "label 0 added to 023032032032, and the graph closed without the one successor with w = 5",
      rework((proof) => {
        addEdge(proof.graph, "023032032032", "0");
        return close(proof, withoutViolators);
      }),
      "has w = 5, z = 2, R = {}, D = {1,2,3,4}",
    ],
  ],
};

export const forgeries = Object.entries(corpus).flatMap(([obligation, list]) =>
  list.map(([fault, forge, message]) => {
    return { obligation, fault, message, bytes: () => encode(forge()) };
  }),
);
