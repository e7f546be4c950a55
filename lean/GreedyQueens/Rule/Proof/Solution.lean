import GreedyQueens.Rule.Proof.Cover
import GreedyQueens.Rule.Proof.Run
import GreedyQueens.Rule.Proof.Unique
/-! From the tests to the rule: every column is settled, and so the automaton gives the rule's one solution. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {c : Cover}

/-- All that the checker tests, but for the ranges. -/
structure Tested (r : Rule) (A : Automaton) (f : Frame) (c : Cover) : Prop where
  shape : A.Shape
  fits : f.Fits r A
  values : ∀ state < A.size, ∀ v ≤ r.value, ∀ u < v, (A.state state).claim u ≠ (A.state state).claim v
  start : ∀ v ≤ r.value, startPasses r A f v
  closed : c.Closed A f
  runs : ∀ v ≤ r.value, ∀ j < c.size, RunPasses r A f v (c.run j).states

namespace Tested

variable (tested : Tested r A f c) {v : Nat} (layer : v ≤ r.value)
include tested layer

/-- A column is settled by the start, or else by a run that holds the window around its grandparent. -/
theorem settled (n : Nat) : Settled r A f.B v n := by
  have h := tested.shape
  by_cases early : n < A.s (A.s (f.far + f.left))
  · exact settled_of_start h (tested.start v layer) early
  have far := h.le_p_iff.2 (h.le_p_iff.2 (Nat.le_of_not_lt early))
  have pos : 0 < f.far := by have := tested.fits.left; have := tested.fits.far; omega
  have width : f.width = f.left + 1 + f.right := rfl
  obtain ⟨j, a, y, run⟩ := tested.closed.covered h pos (x := A.p (A.p n) - f.left) (by omega)
  have := run.far
  have := run.low
  have := run.high
  refine settled_of_bands h tested.fits layer far fun upper => ?_
  refine bandMet_transfer h tested.fits layer run.same (by omega) (by omega) (fun n' centre => ?_) (by omega)
  exact bandMet_of_run h tested.fits layer (run.real ▸ tested.runs v layer j run.listed) ⟨run.far, by omega, by omega⟩ upper

/-- Two layers never share a square: it would give them the same side, and then the same offset. -/
theorem apart {u : Nat} (lower : u < v) (n : Nat) : A.row u n ≠ A.row v n := fun same => by
  have side : A.upper u n = A.upper v n := by
    rw [Bool.eq_iff_iff, (tested.settled (by omega) n).side, (tested.settled layer n).side, same]
  refine tested.values _ (tested.shape.stateOf_lt n) v layer u lower ?_
  simp only [Automaton.upper] at side
  simp only [Automaton.row, side, Int.add_right_inj] at same
  show Placement.mk _ _ = Placement.mk _ _
  congr 1

theorem toNat_row (n : Nat) : (A.row v n).toNat = A.row v n := Int.toNat_of_nonneg (tested.settled layer n).onBoard

theorem free_iff (n z : Nat) : r.Free (fun v n => (A.row v n).toNat) v n z ↔
    ¬ ((∃ u < v, A.row u n = z) ∨ ∃ m, r.Has m ∧ Taken (A.row v) m n z) := by
  have (u : Nat) (lower : u < v) := tested.toNat_row (v := u) (by omega) n
  simp only [Free, attacks_iff, tested.toNat_row layer, Taken, not_or]
  exact and_congr (by grind only) (by clear this; grind only)

/-- No line holds two pieces of a layer. -/
theorem same_line {m : Move} (has : r.Has m) {x n : Nat} (hit : m.Hits x (A.row v x) n (A.row v n)) : n ≤ x :=
  Nat.le_of_not_lt fun lt => (tested.settled layer n).safe m has ⟨x, lt, hit⟩

omit layer in
theorem solution : r.Solution fun v n => (A.row v n).toNat := fun v layer n => by
  have settled := tested.settled layer n
  have onBoard := settled.onBoard
  simp only [tested.free_iff layer, tested.toNat_row layer, Classical.not_not]
  refine ⟨?_, ?_⟩
  · rintro (⟨u, lower, same⟩ | ⟨m, has, taken⟩)
    · exact tested.apart layer lower n same
    · exact settled.safe m has taken
  split
  · have := settled.fixed ‹_›; omega
  · refine fun z below => blocked_below tested.shape (tested.settled layer) (by omega) (by omega) (by omega) ?_
    have bound := (row_bounds tested.shape tested.fits layer n).2
    have := (tested.shape.parent n).2.1
    split at bound <;> omega

variable {q : Nat → Nat → Nat} (solution : r.Solution q)
include solution

theorem row_eq (n : Nat) : q v n = A.row v n := by
  rw [solution.unique tested.solution layer, tested.toNat_row layer]

theorem one_per_row (y : Nat) : ExactlyOne fun n => q v n = y := by
  obtain ⟨n, hn⟩ := exists_row tested.shape (tested.settled layer) y
  simp only [← Int.natCast_inj (n := y), tested.row_eq layer solution]
  exact ⟨n, hn, fun x hx => Nat.le_antisymm (tested.same_line layer (m := .row) trivial (hn.trans hx.symm))
    (tested.same_line layer (m := .row) trivial (hx.trans hn.symm))⟩

theorem one_per_diagonal (d : Int) : ExactlyOne fun n => (q v n : Int) - n = d := by
  obtain ⟨n, hn⟩ := exists_diagonal tested.shape (tested.settled layer) d
  simp only [tested.row_eq layer solution]
  refine ⟨n, hn, fun x hx => Nat.le_antisymm ?_ ?_⟩ <;>
    exact tested.same_line layer (m := .diagonal) trivial (by simp only [Move.Hits] at *; omega)

end Tested
end GreedyQueens.Rule
