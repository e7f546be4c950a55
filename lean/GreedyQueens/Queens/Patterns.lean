import GreedyQueens.Queens.Data.Followers
import GreedyQueens.Queens.Data.States
import GreedyQueens.Sides.Decide
import GreedyQueens.Sides.Repeats
import GreedyQueens.Sides.Witness
/-! The kernel looks for patterns in the sides of the shipped automaton. -/
namespace GreedyQueens.Queens
open Sides

set_option Elab.async false

def forbidden : List Pattern := [[(false, [4])], [(true, [6])]] ++ [1, 2, 3].flatMap fun k => [exactly k 10, twelve k]

/-- Eleven levels down, a block has 144 columns or more. -/
theorem forbidden_absent : absent automaton followers.get 11 forbidden := by decide +kernel

theorem opening_seen : begins opening (sidesOf automaton (Rule.firstStates automaton 20)) := by decide +kernel

theorem lowers_seen : ∀ k ≤ 3, seenAt automaton (between false k) [0, 11, 2, 4969][k]! := by decide +kernel

theorem uppers_seen : ∀ k ≤ 5, seenAt automaton (between true k) [3, 10, 30, 33, 4, 42][k]! := by decide +kernel

/-- How often a length repeats, the length, and the column at which that is first seen. -/
def repetitions : List (Nat × Nat × Nat) :=
  [(1, 2, 54), (2, 1, 8), (3, 2, 224), (4, 1, 99), (5, 1, 24), (6, 1, 149), (7, 1, 444), (8, 1, 1235), (9, 1, 3782), (11, 1, 1592)]

theorem repetitions_seen : ∀ m ≤ 11, 1 ≤ m ∧ m ≤ 9 ∨ m = 11 → ∃ found ∈ repetitions,
    let (times, k, column) := found
    times = m ∧ k ∈ [1, 2, 3] ∧ seenAt automaton (exactly k m) column := by decide +kernel

end GreedyQueens.Queens
