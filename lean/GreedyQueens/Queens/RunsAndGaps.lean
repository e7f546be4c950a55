import GreedyQueens.Queens.Claim
import GreedyQueens.Queens.Patterns
/-!
The corollary on runs and gaps, by the kernel alone. The automaton gives each queen's side. Eight patterns never occur in
those sides (`never_of_absent`, Sides/Decide.lean), and twenty others do (`occurs_of_seenAt`, Sides/Witness.lean). That settles
the runs and gaps (`Longest.runs`, `Longest.gaps`, Sides/Runs.lean) and the repeats (`Listed.repeats`, Sides/Repeats.lean).
-/
namespace GreedyQueens
open Queens Sides

theorem runsAndGaps {q : Nat → Nat} (greedy : Greedy q) : RunsAndGaps q := by
  have side := tested.side (q := fun _ => q) (solution_iff_greedy.2 greedy) (Nat.zero_le _)
  have uppers : (fun n => n ≤ q n) = (automaton.upper 0 · = true) := funext fun n => propext (side n).symm
  have lowers : (fun n => q n < n) = (automaton.upper 0 · = false) := funext fun n => by
    rw [← Bool.not_eq_true, side n, Nat.not_le]
  have never {pattern : Pattern} := never_of_absent shape forbidden_absent (pattern := pattern)
  have lower : Longest (automaton.upper 0) false 3 := ⟨never (by decide), fun k le => occurs_of_seenAt shape (lowers_seen k le)⟩
  have upper : Longest (automaton.upper 0) true 5 := ⟨never (by decide), fun k le => occurs_of_seenAt shape (uppers_seen k le)⟩
  constructor <;> simp only [uppers, lowers]
  · exact lower.runs
  · exact upper.runs
  · exact lower.gaps
  · exact upper.gaps
  · exact exists_listsRuns lower upper
  intro start length lists
  have opens := occurs_of_run (Rule.firstStates_eq shape 20 ▸ opening_seen)
  refine Listed.repeats ⟨lists, lower, upper, opens⟩ (fun k mem => ?_) fun m listed => ?_
  · constructor <;> exact never (List.mem_append_right _ (List.mem_flatMap.2 ⟨k, mem, by simp⟩))
  · obtain ⟨⟨_, k, _⟩, -, -, mem, seen⟩ := repetitions_seen m (by omega) listed
    exact ⟨k, mem, occurs_of_seenAt shape seen⟩

/-- info: 'GreedyQueens.runsAndGaps' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms runsAndGaps

end GreedyQueens
