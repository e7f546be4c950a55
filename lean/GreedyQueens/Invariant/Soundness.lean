import GreedyQueens.Invariant.Proof.Induction
import GreedyQueens.Invariant.Proof.Estimate
/-! The checker of the kind `invariant` is sound. With any accepted file, this is a proof of Theorem 1
that does not use the automaton. -/
namespace GreedyQueens.Invariant

/-- If `check` accepts a certificate, its claim holds. -/
theorem sound {c : Certificate} {result : Result} (accepted : check c = .ok result) : c.Claim := by
  simp only [check, bind_eq_ok, exists_unit, checkBelow_eq_ok] at accepted
  obtain ⟨-, -, parameters, -, start, states, steps, -⟩ := accepted
  refine ⟨⟨_, queen_greedy 0⟩, fun q hq => ?_⟩
  rw [greedy_unique (queen_greedy _) hq] at parameters start
  have closed := closed_of_checks states steps
  have first := tracks_start hq closed parameters start
  have tracks : ∀ n ≥ c.start.toNat, c.Tracks q n := fun _ => tracks_from closed first
  have h5 := lemma5 start tracks
  obtain ⟨_, _, _, _, track⟩ := first
  have := track.window
  have := track.gap
  refine ⟨c.window.toNat, c.start.toNat, by omega, by omega, by omega, fun i positive => ?_, fun n later => ?_,
    h5, theorem1 hq h5⟩
  · obtain ⟨_, _, _, _, track⟩ := tracks (c.start.toNat + (i + c.window.toNat)) (by omega)
    exact listed_of_mem_graph (track.follows i positive (by omega))
  · obtain ⟨_, m, d, ⟨i, hi, rfl⟩, track⟩ := tracks n later
    exact ⟨c.states[i]!, by simp [hi], m, d, track.records, track.bounded⟩

/-- info: 'GreedyQueens.Invariant.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms sound

end GreedyQueens.Invariant
