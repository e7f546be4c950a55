import GreedyQueens.Arithmetic.Ring

/-! The sign of a + b √5 is that of its larger term. Sums and products keep it nonnegative. -/
namespace GreedyQueens.Golden
open Lean.Grind

/-- √5 is irrational, by descent. -/
theorem nat_eq_zero_of_sq_eq (m n : Nat) (h : m * m = 5 * (n * n)) : n = 0 := by
  induction n using Nat.strongRecOn generalizing m with
  | _ n ih =>
    have fifth {x y : Nat} (h : x * x = 5 * y) : ∃ k, x = 5 * k := by
      have : x % 5 * (x % 5) % 5 = 0 := by rw [← Nat.mul_mod]; omega
      have : ∀ r < 5, r * r % 5 = 0 → r = 0 := by decide
      exact ⟨x / 5, by have := this (x % 5) (by omega) ‹_›; omega⟩
    obtain ⟨k, rfl⟩ := fifth h
    obtain ⟨l, rfl⟩ := fifth (x := n) (y := k * k) (by grind)
    have := fun smaller => ih l smaller k (by grind)
    omega

theorem rat_eq_zero_of_sq_eq {a b : Rat} (h : a * a = 5 * (b * b)) : b = 0 := by
  refine Classical.byContradiction fun hb => ?_
  have hr : (a / b) * (a / b) = 5 := by grind
  generalize a / b = r at hr
  have hn : (r.num : Rat) = r * r.den := by
    have := Rat.mkRat_self r
    have : (r.den : Rat) ≠ 0 := by simpa using r.den_nz
    grind [Rat.mkRat_eq_div]
  have : r.num * r.num = 5 * (r.den * r.den) := Rat.intCast_inj.1 (by simp [Rat.intCast_natCast]; grind)
  exact r.den_nz (nat_eq_zero_of_sq_eq r.num.natAbs r.den (by simpa [Int.natAbs_mul] using congrArg Int.natAbs this))

/-- The product of a number and its conjugate. -/
def fieldNorm (x : Golden) : Rat := x.a * x.a - 5 * (x.b * x.b)

theorem fieldNorm_mul (x y : Golden) : (x * y).fieldNorm = x.fieldNorm * y.fieldNorm := by simp [fieldNorm]; grind

theorem fieldNorm_neg (x : Golden) : (-x).fieldNorm = x.fieldNorm := by simp [fieldNorm]; grind

theorem eq_zero_of_fieldNorm {x : Golden} (h : x.fieldNorm = 0) : x = 0 := by
  have : x.b = 0 := rat_eq_zero_of_sq_eq (a := x.a) (by grind [fieldNorm])
  ext <;> simp <;> grind [fieldNorm]

theorem rat_mul_self_nonneg (u : Rat) : 0 ≤ u * u := by
  have := OrderedRing.sq_nonneg (a := u); grind

theorem rat_le_of_sq_le {u v : Rat} (hu : 0 ≤ u) (h : v * v ≤ u * u) : v ≤ u := by
  refine Rat.not_lt.1 fun lt => ?_
  have := Rat.mul_pos (a := v - u) (b := v + u) (by grind) (by grind)
  grind

/-- The step behind every closure property: bounds on squares multiply. -/
theorem rat_abs_le {u v p q r s : Rat} (hu : 0 ≤ u) (hp : 0 ≤ p) (hr : 0 ≤ r) (hpq : p ≤ q) (hrs : r ≤ s)
    (hv : v * v = p * r) (huu : u * u = q * s) : v ≤ u ∧ -v ≤ u := by
  have := OrderedRing.mul_le_mul_of_nonneg_right hpq hr
  have := OrderedRing.mul_le_mul_of_nonneg_left hrs (Rat.le_trans hp hpq)
  exact ⟨rat_le_of_sq_le hu (by grind), rat_le_of_sq_le hu (by grind)⟩

/-- |b| √5 ≤ a -/
def WholeLeads (x : Golden) : Prop := 0 ≤ x.a ∧ 0 ≤ x.fieldNorm

/-- |a| ≤ b √5 -/
def RootLeads (x : Golden) : Prop := 0 ≤ x.b ∧ x.fieldNorm ≤ 0

/-- 0 ≤ a + b √5 -/
def Nonneg (x : Golden) : Prop := x.WholeLeads ∨ x.RootLeads

theorem nonneg_total (x : Golden) : x.Nonneg ∨ (-x).Nonneg := by
  simp only [Nonneg, WholeLeads, RootLeads, fieldNorm_neg, neg_a, neg_b]; grind

theorem nonneg_antisymm {x : Golden} (h : x.Nonneg) (h' : (-x).Nonneg) : x = 0 := by
  have := rat_mul_self_nonneg x.a
  have := rat_mul_self_nonneg x.b
  apply eq_zero_of_fieldNorm
  simp only [Nonneg, WholeLeads, RootLeads, fieldNorm_neg, neg_a, neg_b] at h h'
  rcases h with h | h <;> rcases h' with h' | h'
  · have : x.a = 0 := by grind
    simp only [fieldNorm, this] at h ⊢; grind
  · grind
  · grind
  · have : x.b = 0 := by grind
    simp only [fieldNorm, this] at h ⊢; grind

variable {x y : Golden}

theorem WholeLeads.bound (hx : x.WholeLeads) (hy : y.WholeLeads) :
    5 * x.b * y.b ≤ x.a * y.a ∧ -(5 * x.b * y.b) ≤ x.a * y.a := by
  have := rat_mul_self_nonneg x.b
  have := rat_mul_self_nonneg y.b
  apply rat_abs_le (p := 5 * (x.b * x.b)) (q := x.a * x.a) (r := 5 * (y.b * y.b)) (s := y.a * y.a)
    (Rat.mul_nonneg hx.1 hy.1) <;> grind [WholeLeads, fieldNorm]

theorem RootLeads.bound (hx : x.RootLeads) (hy : y.RootLeads) :
    x.a * y.a ≤ 5 * (x.b * y.b) ∧ -(x.a * y.a) ≤ 5 * (x.b * y.b) := by
  have := Rat.mul_nonneg hx.1 hy.1
  apply rat_abs_le (q := 5 * (x.b * x.b)) (s := 5 * (y.b * y.b)) _ (rat_mul_self_nonneg x.a)
    (rat_mul_self_nonneg y.a) <;> grind [RootLeads, fieldNorm]

theorem WholeLeads.mul_rootLeads (hx : x.WholeLeads) (hy : y.RootLeads) : (x * y).RootLeads := by
  have := rat_mul_self_nonneg x.b
  have := rat_mul_self_nonneg y.a
  have : x.b * y.a ≤ x.a * y.b ∧ -(x.b * y.a) ≤ x.a * y.b := by
    apply rat_abs_le (p := 5 * (x.b * x.b)) (q := x.a * x.a) (r := y.a * y.a / 5) (s := y.b * y.b)
      (Rat.mul_nonneg hx.1 hy.1) <;> grind [WholeLeads, RootLeads, fieldNorm]
  exact ⟨by simp; grind, fieldNorm_mul x y ▸ OrderedRing.mul_nonpos_of_nonneg_of_nonpos hx.2 hy.2⟩

theorem Nonneg.mul (hx : x.Nonneg) (hy : y.Nonneg) : (x * y).Nonneg := by
  rcases hx with hx | hx <;> rcases hy with hy | hy
  · exact .inl ⟨by have := hx.bound hy; simp; grind, fieldNorm_mul x y ▸ Rat.mul_nonneg hx.2 hy.2⟩
  · exact .inr (hx.mul_rootLeads hy)
  · exact .inr (CommSemiring.mul_comm x y ▸ hy.mul_rootLeads hx)
  · exact .inl ⟨by have := hx.bound hy; simp; grind,
      fieldNorm_mul x y ▸ OrderedRing.mul_nonneg_of_nonpos_of_nonpos hx.2 hy.2⟩

theorem WholeLeads.add (hx : x.WholeLeads) (hy : y.WholeLeads) : (x + y).WholeLeads := by
  have := hx.bound hy
  simp only [WholeLeads, fieldNorm, add_a, add_b] at *; grind

theorem RootLeads.add (hx : x.RootLeads) (hy : y.RootLeads) : (x + y).RootLeads := by
  have := hx.bound hy
  simp only [RootLeads, fieldNorm, add_a, add_b] at *; grind

/-- If the sum were negative, adding its negation to the term of the same sort would make the other term negative. -/
theorem WholeLeads.add_rootLeads (hx : x.WholeLeads) (hy : y.RootLeads) : (x + y).Nonneg := by
  rcases nonneg_total (x + y) with h | h | h
  · exact h
  · have : y = 0 := nonneg_antisymm (.inr hy) (.inl ((by grind : x + -(x + y) = -y) ▸ hx.add h))
    exact .inl ((by grind : x = x + y) ▸ hx)
  · have : x = 0 := nonneg_antisymm (.inl hx) (.inr ((by grind : y + -(x + y) = -x) ▸ hy.add h))
    exact .inr ((by grind : y = x + y) ▸ hy)

theorem Nonneg.add (hx : x.Nonneg) (hy : y.Nonneg) : (x + y).Nonneg := by
  rcases hx with hx | hx <;> rcases hy with hy | hy
  · exact .inl (hx.add hy)
  · exact hx.add_rootLeads hy
  · exact Semiring.add_comm x y ▸ hy.add_rootLeads hx
  · exact .inr (hx.add hy)

/-- A number other than 0 has an inverse: its conjugate over its norm. -/
theorem exists_inverse (h : x ≠ 0) : ∃ y, x * y = 1 := by
  have : x.fieldNorm ≠ 0 := mt eq_zero_of_fieldNorm h
  exact ⟨⟨x.a / x.fieldNorm, -x.b / x.fieldNorm⟩, by ext <;> simp <;> grind [fieldNorm]⟩

end GreedyQueens.Golden
