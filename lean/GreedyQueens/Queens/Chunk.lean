import GreedyQueens.Queens.Data.Hints
import GreedyQueens.Queens.Data.States
/-! The kernel tests the automaton in chunks, and gives its memory back after each. The chunks are in two files, for two cores. -/
namespace GreedyQueens.Queens

/-- The states and runs whose numbers are `i` modulo 8 pass their tests. -/
abbrev Chunk (i : Nat) : Prop := Kernel.Chunk Rule.queens automaton hints 8 i

end GreedyQueens.Queens
