import GreedyQueens.Queens.Data.Cover
import GreedyQueens.Queens.Data.States
import GreedyQueens.Rule.Soundness
/-! The kernel runs the checker's smaller tests on the shipped automaton, as they are written. -/
namespace GreedyQueens.Queens
open Rule

set_option Elab.async false

theorem shape : automaton.Shape := by
  have : (checkShape automaton).isOk := by decide +kernel
  cases checked : checkShape automaton with
  | ok _ => exact shape_of_check checked
  | error _ => rw [checked] at this; cases this

theorem fits : frame.Fits queens automaton := by decide +kernel

theorem start : startPasses queens automaton frame 0 := by decide +kernel

theorem rooted : cover.rooted automaton frame := by decide +kernel

end GreedyQueens.Queens
