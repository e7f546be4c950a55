import GreedyQueens.Statement
import GreedyQueens.Arithmetic.Golden

/-! The value of a `Surd`. Through it, the order in the statement is the order of `Golden`. -/
namespace GreedyQueens
open Lean.Grind

instance (a b : Int) : Decidable (NonNeg a b) := inferInstanceAs (Decidable (_ ≤ _))
instance : DecidableLE Surd := fun _ _ => inferInstanceAs (Decidable (NonNeg _ _))
instance : DecidableLT Surd := fun x y => inferInstanceAs (Decidable (¬ y ≤ x))
deriving instance DecidableEq, Repr, Inhabited for Surd

/-- The statement's test of a sign is right. -/
theorem nonNeg_iff {a b : Int} : NonNeg a b ↔ (Golden.mk a b).Nonneg := by
  have cast : (Golden.mk a b).fieldNorm = (a * a - 5 * (b * b) : Int) := by simp [Golden.fieldNorm]
  simp only [Golden.Nonneg, Golden.WholeLeads, Golden.RootLeads, cast, Rat.intCast_nonneg, Rat.intCast_nonpos, NonNeg]
  have signed (t : Int) : 0 ≤ t * t ∧ (t * t = 0 → t = 0) ∧
      (0 ≤ t → t * t.natAbs = t * t) ∧ (t ≤ 0 → t * t.natAbs = -(t * t)) :=
    ⟨by rw [← Int.natAbs_mul_self]; omega, by simp [Int.mul_eq_zero],
      fun h => by rw [Int.natAbs_of_nonneg h], fun h => by rw [Int.ofNat_natAbs_of_nonpos h, Int.mul_neg]⟩
  have := signed a
  have := signed b
  rw [Int.mul_assoc]
  omega

/-- (a + b √5)/c as a number. -/
def Surd.val (x : Surd) : Golden := ⟨x.a / x.c, x.b / x.c⟩

theorem Surd.le_iff {x y : Surd} (hx : 0 < x.c) (hy : 0 < y.c) : x ≤ y ↔ x.val ≤ y.val := by
  have positive : (0 : Golden) < x.c * y.c := OrderedRing.mul_pos (Golden.natCast_lt.2 hx) (Golden.natCast_lt.2 hy)
  have : (x.c : Rat) ≠ 0 := by simp; omega
  have : (y.c : Rat) ≠ 0 := by simp; omega
  rw [← Golden.mul_le_mul_iff positive, Golden.le_def]
  refine nonNeg_iff.trans (iff_of_eq (congrArg _ ?_))
  ext <;> simp [val, Rat.intCast_natCast] <;> grind

theorem Surd.lt_iff {x y : Surd} (hx : 0 < x.c) (hy : 0 < y.c) : x < y ↔ x.val < y.val :=
  not_congr (Surd.le_iff hy hx)

@[simp] theorem offUpper_c (n y : Nat) : (offUpper n y).c = 2 := rfl
@[simp] theorem offLower_c (n y : Nat) : (offLower n y).c = 2 := rfl

theorem offUpper_val (n y : Nat) : (offUpper n y).val = y - n * φ := by
  ext <;> simp [Surd.val, offUpper, Rat.intCast_natCast] <;> grind

theorem offLower_val (n y : Nat) : (offLower n y).val = y - n * (φ - 1) := by
  ext <;> simp [Surd.val, offLower, Rat.intCast_natCast] <;> grind

/-- Theorem 1 in the terms that `grind` works with. -/
theorem theorem1_iff {q : Nat → Nat} : Theorem1 q ↔ ∀ n : Nat,
    (n < q n → -(5 * (φ - 1)) < q n - n * φ ∧ q n - n * φ < 5 * (φ - 1)) ∧
    (q n < n → -(4 + 5 * (φ - 1)) < q n - n * (φ - 1) ∧ q n - n * (φ - 1) < 4 + 5 * (φ - 1)) := by
  have h₁ : Surd.val ⟨5, -5, 2⟩ = -(5 * (φ - 1)) := by ext <;> decide +kernel
  have h₂ : Surd.val ⟨-5, 5, 2⟩ = 5 * (φ - 1) := by ext <;> decide +kernel
  have h₃ : Surd.val ⟨-3, -5, 2⟩ = -(4 + 5 * (φ - 1)) := by ext <;> decide +kernel
  have h₄ : Surd.val ⟨3, 5, 2⟩ = 4 + 5 * (φ - 1) := by ext <;> decide +kernel
  rw [← h₁, ← h₃, ← h₄, ← h₂]
  refine forall_congr' fun n => ?_
  rw [Surd.lt_iff, Surd.lt_iff, Surd.lt_iff, Surd.lt_iff, offUpper_val, offLower_val] <;> exact Nat.two_pos

end GreedyQueens
