import GreedyQueens.Ranges.Best
import GreedyQueens.Ranges.Packed
import GreedyQueens.Ranges.Sound

/-! The kernel's form of `ranges` establishes what the command's form does. -/
namespace GreedyQueens.Ranges

private theorem signed_square (a c : Nat) :
    ((c : Int) - a) * ((c : Int) - a).natAbs = ((c - a) ^ 2 : Nat) - ((a - c) ^ 2 : Nat) := by
  obtain h | h := Nat.le_total a c <;> obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  · rw [show ((a + k : Nat) : Int) - a = k by omega, show a + k - a = k by omega, show a - (a + k) = 0 by omega]
    simp [Int.pow_succ]
  · rw [show (c : Int) - (c + k : Nat) = -k by omega, show c + k - c = k by omega, show c - (c + k) = 0 by omega]
    simp [Int.pow_succ, Int.neg_mul]

/-- `rootLe` compares any two numbers whose difference is its own, up to a positive factor. -/
theorem le_of_rootLe {a b c d m : Nat} {x y : Golden} (h : rootLe a b c d) (hm : 0 < m)
    (scaled : y * m - x * m = ⟨(c - a : Int), (d - b : Int)⟩) : x ≤ y := by
  have : (a - c) ^ 2 + 5 * (b - d) ^ 2 ≤ (c - a) ^ 2 + 5 * (d - b) ^ 2 := Nat.le_of_ble_eq_true h
  rw [← Golden.mul_le_mul_iff (Golden.natCast_lt.2 hm), Golden.le_def, scaled, ← nonNeg_iff, NonNeg, Int.mul_assoc,
    signed_square, signed_square]
  omega

namespace Packed
variable {P : Packed} {A : Automaton} {layer i j u v t : Nat}

section
variable (pos : 0 < P.denominator)
include pos

theorem le_of_belowChild (h : P.belowChild i v j u t) : (P.number i v).val ≤ descend (P.number j u).val t := by
  have : (P.denominator : Rat) ≠ 0 := by simp; omega
  refine le_of_rootLe h (Nat.mul_pos Nat.two_pos pos) ?_
  ext <;> simp [Surd.val, number, descend, Rat.intCast_natCast] <;> grind

theorem le_of_aboveChild (h : P.aboveChild i v j u t) : descend (P.number j u).val t ≤ (P.number i v).val := by
  have : (P.denominator : Rat) ≠ 0 := by simp; omega
  refine le_of_rootLe h (Nat.mul_pos Nat.two_pos pos) ?_
  ext <;> simp [Surd.val, number, descend, Rat.intCast_natCast] <;> grind

theorem le_of_shiftedLe (h : P.shiftedLe A layer i u v) :
    (P.number i u).val + shift A layer u ≤ (P.number i v).val + shift A layer v := by
  have : (P.denominator : Rat) ≠ 0 := by simp; omega
  refine le_of_rootLe h pos ?_
  generalize shift A layer u = k, shift A layer v = l
  have difference : k + (l.sub k).toNat = l + (k.sub l).toNat := by
    change k + (l - k).toNat = l + (k - l).toNat; omega
  generalize (l.sub k).toNat = up, (k.sub l).toNat = down at difference
  have := congrArg (Int.cast (R := Rat)) difference
  simp only [Rat.intCast_add, Rat.intCast_natCast] at this
  ext <;> simp [Surd.val, number, Rat.intCast_natCast] <;> grind

end

theorem of_boundsFrom {children : List Nat} {first : Nat} (h : P.boundsFrom u children first)
    (edge : children[t]? = some v) : P.belowChild 0 v 2 u (first + t) ∧ P.aboveChild 2 v 0 u (first + t) := by
  induction children generalizing first t with
  | nil => simp at edge
  | cons child rest ih =>
    change (P.belowChild 0 child 2 u first && P.aboveChild 2 child 0 u first && P.boundsFrom u rest (first + 1)) = true at h
    simp only [Bool.and_eq_true] at h
    cases t with
    | zero => exact Option.some.inj edge ▸ h.1
    | succ t => exact (by omega : first + 1 + t = first + (t + 1)) ▸ ih h.2 (t := t) edge

theorem of_hinted {test : Nat → Nat → Bool} (h : P.hinted A i v test) :
    ∃ u < A.size, ∃ t, (A.state u).children[t]? = some v ∧ test u t := by
  simp only [hinted, Bool.and_eq_true, Nat.blt_eq, List.head?_drop, Option.any_eq_true, Nat.beq_eq] at h
  obtain ⟨⟨inside, _, edge, rfl⟩, passes⟩ := h
  exact ⟨_, inside, _, edge, passes⟩

theorem equations (framed : P.Framed) (each : ∀ v < A.size, P.stateSolves A v) :
    Equations A (fun v => (P.number 0 v).val) (fun v => (P.number 2 v).val) := by
  obtain ⟨pos, origin⟩ := framed
  simp only [stateSolves, Bool.and_eq_true] at each
  refine ⟨Surd.zero_val ▸ ⟨(Surd.le_iff pos Nat.one_pos).1 origin.1, (Surd.le_iff Nat.one_pos pos).1 origin.2⟩,
    fun u hu t v edge => ?_, fun v hv => ?_, fun v hv => ?_⟩
  · obtain ⟨⟨bounds, -⟩, -⟩ := each u hu
    have := Nat.zero_add t ▸ of_boundsFrom bounds edge
    exact ⟨le_of_belowChild pos this.1, le_of_aboveChild pos this.2⟩
  · obtain ⟨⟨-, lowHint⟩, -⟩ := each v hv
    obtain ⟨u, hu, t, edge, met⟩ := of_hinted lowHint
    exact ⟨u, hu, t, edge, le_of_aboveChild pos met⟩
  · obtain ⟨u, hu, t, edge, met⟩ := of_hinted (each v hv).2
    exact ⟨u, hu, t, edge, le_of_belowChild pos met⟩

/-- Two states of a side whose ends hold those of all its states give its hull. -/
theorem isHull {upper : Bool} {least greatest : Nat} (pos : 0 < P.denominator)
    (ends : ∀ v ∈ [least, greatest], v < A.size ∧ ((A.state v).claim layer).upper = upper)
    (within : ∀ v, v < A.size ∧ ((A.state v).claim layer).upper = upper →
      P.shiftedLe A layer 0 least v ∧ P.shiftedLe A layer 2 v greatest) :
    IsHull A layer upper (fun v => (P.number 0 v).val) (fun v => (P.number 2 v).val)
      (P.shifted A layer 0 least) (P.shifted A layer 2 greatest) := by
  refine ⟨pos, pos, fun x => ?_, fun x => ?_⟩ <;> rw [shifted, Surd.addInt_val pos]
  · exact ⟨fun h v hv => Std.le_trans h (le_of_shiftedLe pos (within v hv).1), fun all => all _ (ends _ (by simp))⟩
  · exact ⟨fun h v hv => Std.le_trans (le_of_shiftedLe pos (within v hv).2) h, fun all => all _ (ends _ (by simp))⟩

/-- If the tests pass, the constants, however they are written, are those of the rows that the automaton gives. -/
theorem areConstants {ends : Ends} {k : Constants} (shape : A.Shape) (framed : P.Framed) (sided : ends.Sided A layer)
    (solves : ∀ v < A.size, P.stateSolves A v) (within : ∀ v < A.size, P.stateWithin A layer ends v)
    (same : (P.constants A layer ends).Same k) : AreConstants A layer k := fun q row side => by
  have ⟨above, below⟩ := (equations framed solves).spans shape (k := P.constants A layer ends)
    (isHull framed.1 sided.1 fun v hv => by simpa [stateWithin, hv.2] using within v hv.1)
    (isHull framed.1 sided.2 fun v hv => by simpa [stateWithin, hv.2] using within v hv.1) row side
  exact ⟨k, rfl, ⟨same.upperLow.right_pos, same.upperHigh.right_pos, same.lowerLow.right_pos, same.lowerHigh.right_pos⟩,
    above.same same.upperLow same.upperHigh, below.same same.lowerLow same.lowerHigh⟩

end Packed
end GreedyQueens.Ranges
