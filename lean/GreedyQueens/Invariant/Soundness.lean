import GreedyQueens.Invariant.Proof.Induction
import GreedyQueens.Invariant.Proof.Estimate
/-!
The checker of the kind `invariant` is sound. With any accepted file, this is a proof of Theorem 1 that does not use the
automaton. The mathematics and the numbers of the lemmas are Boon Suan Ho's; docs/proofs/invariant.md has the calculation.

The file lists a graph of words and a set of states. The real board is *on track* before a column if its word has so far
followed the graph, and its eight records are a listed state. A step of the calculation forks on the symbols that it has
not yet read, and the checker follows every branch, so it follows the real one.

1. There is exactly one greedy sequence, and the checker lays it out (`queen_greedy`, `greedy_unique`, Proof/Greedy.lean).
2. With no certificate: an upper queen is in row n + U(n), every row is used, and the rows of the lower queens follow
   from U (`lemma2`, `lemma3`, `lemma4`, Proof/Rows.lean).
3. True pieces of the queen word tell the step where the upper queens attack (`stored_iff`, Proof/Word.lean), and the
   records tell it where the lower ones do (`Records.attacked_iff`, Proof/Records.lean).
4. So the branch that is answered with the real symbols writes the real symbol, and ends in the real next state
   (`lemma16`, Proof/RealBranch.lean).
5. The obligations say that the listed states lead only to each other (`closed_of_checks`), and that the board is on
   track at `start` (`tracks_start`). So it is on track for ever (`tracks_from`, all in Proof/Induction.lean).
6. Every listed state meets Condition 15, so the magnitude of the j-th lower queen is within 4 of j
   (`Records.discrepancy`, Proof/Records.lean; `lemma5`, Proof/Induction.lean).
7. That places the lower queens' columns, and gives a recurrence for U (`lemma6`, `lemma7`, Proof/Columns.lean).
8. The recurrence contracts by 1/φ², so U(n) is within 5/φ of n/φ (`excess_bound`), which is Theorem 1
   (`theorem1`, both in Proof/Estimate.lean).
-/
namespace GreedyQueens.Invariant

/-- If `check` accepts a certificate, its claim holds. -/
theorem sound {c : Certificate} {result : Result} (accepted : check c = .ok result) : c.Claim := by
  simp only [check, bind_eq_ok, exists_unit, checkBelow_eq_ok] at accepted
  obtain ⟨-, -, parameters, accepted⟩ := accepted
  obtain ⟨-, start, accepted⟩ := accepted
  obtain ⟨states, steps, -⟩ := accepted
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
