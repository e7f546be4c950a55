import GreedyQueens.Queens.Chunk
/-! The kernel runs the smaller tests on the shipped automaton, and finds the four constants of the statement. -/
namespace GreedyQueens.Queens

set_option Elab.async false

noncomputable def constants : Constants := ranges.constants automaton 0 (hints.endsOf 0)

theorem started : Kernel.Start Rule.queens automaton hints := by decide +kernel

theorem stated : Kernel.Stated Rule.queens automaton hints [constants] := by decide +kernel

theorem best : AreBest constants := by decide +kernel

end GreedyQueens.Queens
