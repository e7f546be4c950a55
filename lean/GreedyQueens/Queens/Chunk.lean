import GreedyQueens.Queens.Data.Cover
import GreedyQueens.Queens.Data.States
import GreedyQueens.Queens.Fast
/-! The kernel tests the runs in chunks, and gives its memory back after each. The chunks are in two files, for two cores. -/
namespace GreedyQueens.Queens

/-- The runs whose numbers are `i` modulo 8 pass their tests. -/
def Chunk (i : Nat) : Prop := Fast.runsPass automaton frame cover i 8 ((cover.size + 7 - i) / 8) = true

noncomputable instance (i : Nat) : Decidable (Chunk i) := inferInstanceAs (Decidable (_ = true))

end GreedyQueens.Queens
