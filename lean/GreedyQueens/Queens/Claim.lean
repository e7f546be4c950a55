import GreedyQueens.Queens.ChunksA
import GreedyQueens.Queens.ChunksB
import GreedyQueens.Queens.Constants
import GreedyQueens.Queens.Start
/-! The theorem: the shipped automaton passes every test, and its rule is that of the greedy queens. -/
namespace GreedyQueens.Queens
open Rule

theorem chunk : ∀ i < 8, Chunk i
  | 0, _ => chunk0 | 1, _ => chunk1 | 2, _ => chunk2 | 3, _ => chunk3
  | 4, _ => chunk4 | 5, _ => chunk5 | 6, _ => chunk6 | 7, _ => chunk7

/-- The hypothesis of the soundness proof, for the shipped automaton. -/
theorem tested : Tested queens automaton frame cover :=
  have run (j : Nat) (lt : j < cover.size) :=
    Fast.runsPass_sound (chunk (j % 8) (by omega)) (i := j / 8) (j := j) (by omega) (by omega)
  { shape, fits
    values := fun _ _ _ layer _ lower => absurd (Nat.lt_of_lt_of_le lower layer) (Nat.not_lt_zero _)
    start := fun _ layer => Nat.le_zero.1 layer ▸ start
    closed := ⟨by decide +kernel, rooted, fun j lt => (run j lt).1, fun j lt => (run j lt).2.1⟩
    runs := fun _ layer j lt => Nat.le_zero.1 layer ▸ (run j lt).2.2 }

/-- The greedy queens are the one layer of the rule `greedy`. -/
theorem solution_iff_greedy {q : Nat → Nat → Nat} : queens.Solution q ↔ Greedy (q 0) := by
  simp [Solution, Rule.Free, Rule.Attacks, queens, Greedy, GreedyQueens.Free, GreedyQueens.Attacks]

end Queens

open Queens in
/-- Theorem 1, the four best constants, every row and every diagonal, by the kernel alone. -/
theorem claim : Claim := by
  refine ⟨⟨_, solution_iff_greedy.1 tested.solution⟩, fun q greedy => ?_⟩
  have solution : Rule.queens.Solution fun _ => q := solution_iff_greedy.2 greedy
  have layer := Nat.zero_le Rule.queens.value
  have best := bestConstants shape q (tested.row_eq layer solution) (tested.side solution layer) greedy.on_main_diagonal
  exact ⟨theorem1_of_bestConstants best, best, fun y => (tested.one_per_row layer solution y).imp fun _ => And.left,
    fun d => (tested.one_per_diagonal layer solution d).imp fun _ => And.left⟩

/-- info: 'GreedyQueens.claim' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms claim

end GreedyQueens
