import GreedyQueens.Queens.Data.Ranges
import GreedyQueens.Queens.Data.States
import GreedyQueens.Ranges.Best
import GreedyQueens.Ranges.PackedSound

/-! The kernel checks the ranges of the shipped automaton, and finds the four constants of the statement. -/
namespace GreedyQueens.Queens
open Ranges

-- One at a time, so that the memory of each is given back.
set_option Elab.async false

theorem ranges_solve : allBelow (ranges.stateSolves automaton) automaton.size := by decide +kernel

theorem ranges_within : allBelow (ranges.stateWithin automaton) automaton.size := by decide +kernel

/-- If the automaton gives `q`, then `q` has the best constants. -/
theorem bestConstants (shape : automaton.Shape) (q : Nat → Nat) (row : ∀ n, (q n : Int) = automaton.row 0 n)
    (side : ∀ n, ((automaton.state (automaton.stateOf n)).claim 0).upper ↔ n ≤ q n)
    (diagonal : ∀ n, q n = n ↔ n = 0) : BestConstants q :=
  have spans := ranges.spans shape (by decide +kernel) ranges_solve ranges_within row side
  bestConstants_of_spans diagonal (by decide +kernel) spans.1 spans.2

end GreedyQueens.Queens
