import GreedyQueens.Tiles.Proof.Column
import GreedyQueens.Tiles.Proof.Moving
/-! A run that begins in the true state, and reads the true word of a block, lays out the children of that block. -/
namespace GreedyQueens.Tiles

/-- One layer has been followed as far as column `m`, and `σ` is its state there. -/
structure Reached (r : Rule) (q : Nat → Nat) (m : Nat) (σ : State) : Prop where
  orderly : Orderly q m
  state : σ = stateBefore r q m

/-- The step `j` of a run is true to column `m`, in layer `v`. -/
structure Run.TrueAt (run : Run) (r : Rule) (q : Nat → Nat → Nat) (v j m : Nat) : Prop where
  piece : run.piece v j = placement m (q v m)
  emitted : run.emitted v j = letter (q v) m
  next : Reached r (q v) (m + 1) (run.state v (j + 1))

/-- `word` is the word of block `k`. -/
def WordOf (r : Rule) (q : Nat → Nat → Nat) (k : Nat) (word : Nat → Nat → Letter) : Prop :=
  ∀ v ≤ r.value, ∀ i < blockLength k, word v i = letter (q v) (blockStart k + i)

theorem far_of_two_le {k : Nat} (le : 2 ≤ k) : 186 ≤ blockStart (s k) := by
  have := s_stretch le
  rw [s_two] at this
  rw [blockStart_s]; omega

namespace Run.Follows

variable {r : Rule} {q : Nat → Nat → Nat} {run : Run} {word : Nat → Nat → Letter} {k : Nat}
  (follows : run.Follows r word (childColumns k)) (bounded : Bounded r) (solution : r.Solution q) (le : 2 ≤ k)
  (reads : WordOf r q k word)
include follows bounded solution le reads

/-- One column, layer by layer. -/
theorem column {j : Nat} (lt : j < childColumns k)
    (reached : ∀ v ≤ r.value, Reached r (q v) (blockStart (s k) + j) (run.state v j)) (v : Nat) (layer : v ≤ r.value) :
    run.TrueAt r q v j (blockStart (s k) + j) := by
  have far : 186 ≤ blockStart (s k) + j := Nat.le_add_right_of_le (far_of_two_le le)
  have range := p_range lt
  have moved := (s_p_placed (k := k) (m := 186 + j) (m' := blockStart (s k) + j) (by omega) (by omega) (by omega)).1
  have same := alike lt
  generalize blockStart (s k) + j = m at *
  induction v using Nat.strongRecOn with
  | ind v lower =>
    obtain ⟨orderly, state⟩ := reached v layer
    have prepared : (run.state v j).prepare r (186 + j) (word v (p (186 + j) - 115)) = trueState r (q v) m (p m + 17) := by
      rw [same.prepare, state, reads v layer _ (by omega), show blockStart k + (p (186 + j) - 115) = p m + 16 by omega,
        prepare_true far orderly.inBand]
    have step := same.step bounded (follows.step v layer j lt)
    rw [prepared] at step
    have piece := step.piece_eq bounded far (solution v layer m) orderly fun P =>
      exists_congr fun u => and_congr_right fun below => by rw [(lower u below (by omega)).piece]
    rw [piece] at step
    refine ⟨piece, step.emitted_eq far orderly, step.orderly orderly, ?_⟩
    rw [follows.next v layer j lt, prepared, piece, same.shift, shift_true far]

theorem trueAt (reached : ∀ v ≤ r.value, Reached r (q v) (blockStart (s k)) (run.state v 0)) :
    ∀ j < childColumns k, ∀ v ≤ r.value, run.TrueAt r q v j (blockStart (s k) + j) := by
  intro j lt
  induction j with
  | zero => exact follows.column bounded solution le reads lt reached
  | succ j ih => exact follows.column bounded solution le reads lt fun v layer => (ih (by omega) v layer).next

end Run.Follows
end GreedyQueens.Tiles
