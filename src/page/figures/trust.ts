// What each kind takes on trust. The checker's own list cites the manual, which a reader may not have.
import type { Kind } from "../../certificate/formats.ts";

const PATCHES = [
  "A short argument on paper, which leads from finitely many tests to every column. Each piece stands near its line, so all that can meet on one row, diagonal or antidiagonal lie in a few short runs of columns, a patch. Far from the corner a patch depends only on the automaton’s states along one run, so finitely many patches stand for all. And the equations that give the constants have only one solution. No lemma of Ho’s paper (arXiv:2609.31336v1) is used.",
];

/** An item for each of the checker's, in its order. */
export const takenOnTrust: Record<Kind, string[]> = {
  invariant: [
    "Lemmas 2 to 4 and 16 of Ho’s paper (arXiv:2609.31336v1): the upper queens take their diagonals in order, every row gets a queen, the count of upper queens fixes which rows the lower ones hold, and one outcome of each step is what the real board does. Induction on the column then gives Lemma 5 (section 4).",
    "Lemmas 6 and 7, which turn Lemma 5 into an estimate for the number of upper queens, and the step from there to Theorem 1 (in outline at the end of section 3).",
  ],
  automaton: PATCHES,
  rule: PATCHES,
  tiles: [
    "A short argument on paper, which leads from finitely many runs to every column. The two lines climb by the same steps in every block of 34 or 55 columns, so one run of a tile stands for every block that has it. The board is a path in the graph of tiles. And a state knows every piece that can attack a square of the band. No lemma of Ho’s paper (arXiv:2609.31336v1) is used.",
  ],
  "n-queens-constant": [
    "Simkin’s theorem (“The number of n-queens configurations”, arXiv:2107.13460): the count has this form, and α is the least value of a certain functional, which gives a number to each way of spreading queens over a square.",
    "That the spreads used for the upper bound, which are Knuth’s (“Xqueens and Xqueenons”, 2021), are among those that Simkin allows.",
    "That the functional which the checker computes is Simkin’s. It was reconstructed from the published code of Nobel, Agrawal and Boyd, and has been compared term by term with Simkin’s Definition 2.9 as a later preprint restates it. Simkin’s own text has not been read.",
  ],
};
