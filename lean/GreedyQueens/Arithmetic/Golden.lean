import GreedyQueens.Arithmetic.Sign

/-!
`Golden` is an ordered ring, so `grind` does linear arithmetic in it, with each product such as `n * φ` as an atom.
It is Archimedean, which is all that the proofs need of the real numbers.
-/
namespace GreedyQueens
open Lean.Grind

namespace Golden
variable {x y z : Golden}

instance : LE Golden := ⟨fun x y => (y - x).Nonneg⟩
instance : LT Golden := ⟨fun x y => ¬ y ≤ x⟩

theorem le_def : x ≤ y ↔ (y - x).Nonneg := Iff.rfl
protected theorem not_le : ¬ x ≤ y ↔ y < x := Iff.rfl

instance : DecidableLE Golden := fun _ _ => inferInstanceAs (Decidable ((_ ∧ _) ∨ (_ ∧ _)))
instance : DecidableLT Golden := fun x y => inferInstanceAs (Decidable (¬ y ≤ x))

protected theorem le_total (x y : Golden) : x ≤ y ∨ y ≤ x := by
  have := nonneg_total (y - x)
  rwa [show -(y - x) = x - y by grind] at this

instance : Std.IsLinearOrder Golden where
  le_refl x := (x.le_total x).elim id id
  le_trans x y z h h' := le_def.2 ((by grind : y - x + (z - y) = z - x) ▸ Nonneg.add h h')
  le_antisymm x y h h' := by
    have : y - x = 0 := nonneg_antisymm h ((by grind : x - y = -(y - x)) ▸ le_def.1 h')
    grind
  le_total := Golden.le_total

instance : Std.LawfulOrderLT Golden where
  lt_iff x y := ⟨fun h => ⟨(x.le_total y).resolve_right h, h⟩, And.right⟩

instance : OrderedAdd Golden where
  add_le_left_iff {x y} z := by rw [le_def, le_def, show y + z - (x + z) = y - x by grind]

private theorem mul_lt_mul_left (h : x < y) (hz : 0 < z) : z * x < z * y := by
  have weak : z * x ≤ z * y :=
    le_def.2 ((by grind : (z - 0) * (y - x) = z * y - z * x) ▸ Nonneg.mul (Std.le_of_lt hz) (Std.le_of_lt h))
  obtain ⟨w, hw⟩ := exists_inverse (x := z) (by grind)
  exact Std.lt_of_le_of_ne weak fun same => by
    have : x = y := by grind
    grind

instance : OrderedRing Golden where
  zero_lt_one := by decide +kernel
  mul_lt_mul_of_pos_left := mul_lt_mul_left
  mul_lt_mul_of_pos_right {x y z} h hz := by
    rw [CommSemiring.mul_comm x, CommSemiring.mul_comm y]; exact mul_lt_mul_left h hz

@[simp, norm_cast] theorem intCast_le {i j : Int} : (i : Golden) ≤ j ↔ i ≤ j := by
  refine ⟨OrderedRing.le_of_intCast_le_intCast i j, fun h => ?_⟩
  have := OrderedRing.nonneg_intCast_of_nonneg (R := Golden) (j - i) (by omega)
  rw [intCast_sub] at this; grind

@[simp, norm_cast] theorem intCast_lt {i j : Int} : (i : Golden) < j ↔ i < j := by
  rw [← Golden.not_le, intCast_le, Int.not_le]

@[simp, norm_cast] theorem natCast_le {m n : Nat} : (m : Golden) ≤ n ↔ m ≤ n :=
  (intCast_le (i := m) (j := n)).trans Int.ofNat_le

@[simp, norm_cast] theorem natCast_lt {m n : Nat} : (m : Golden) < n ↔ m < n := by
  rw [← Golden.not_le, natCast_le, Nat.not_le]

theorem natCast_nonneg (n : Nat) : 0 ≤ (n : Golden) := natCast_le.2 (Nat.zero_le n)

theorem mul_le_mul_iff (hz : 0 < z) : x * z ≤ y * z ↔ x ≤ y :=
  ⟨fun h => Std.not_lt.1 fun lt => OrderedRing.mul_lt_mul_of_pos_right lt hz h,
    fun h => OrderedRing.mul_le_mul_of_nonneg_right h (Std.le_of_lt hz)⟩

theorem mul_lt_mul_iff (hz : 0 < z) : x * z < y * z ↔ x < y := not_congr (mul_le_mul_iff hz)

/-- Some natural number is at least a + 3 |b|. -/
theorem exists_nat_ge (x : Golden) : ∃ n : Nat, x ≤ n := by
  have above (r : Rat) : ∃ n : Nat, r ≤ n :=
    ⟨r.ceil.toNat, Rat.le_trans Rat.le_ceil (Rat.intCast_le_intCast.2 (Int.self_le_toNat _))⟩
  obtain ⟨n, hn⟩ := above (max (x.a + 3 * x.b) (x.a - 3 * x.b))
  have := Rat.mul_nonneg (a := n - x.a - 3 * x.b) (b := n - x.a + 3 * x.b) (by grind) (by grind)
  have := rat_mul_self_nonneg x.b
  exact ⟨n, .inl (by simp [WholeLeads, fieldNorm]; grind)⟩

/-- The order is Archimedean. -/
theorem exists_nat_mul_gt (hx : 0 < x) (y : Golden) : ∃ n : Nat, y < n * x := by
  obtain ⟨w, hw⟩ := exists_inverse (x := x) (by grind)
  obtain ⟨n, hn⟩ := exists_nat_ge (y * w + 1)
  have := (mul_le_mul_iff hx).2 hn
  rw [show (y * w + 1) * x = y + x by grind] at this
  exact ⟨n, by grind⟩

end Golden

theorem phi_pos : 0 < φ := by decide +kernel

/-- 0 < 1/φ -/
theorem phi_sub_one_pos : 0 < φ - 1 := by decide +kernel

/-- A number that stays bounded however often it is multiplied by φ is not positive. -/
theorem nonpos_of_phi_pow_bounded {x bound : Golden} (h : ∀ k : Nat, x * φ ^ k ≤ bound) : x ≤ 0 := by
  refine Std.not_lt.1 fun hx => ?_
  have grows (n : Nat) : (n + 1) * x ≤ x * φ ^ (2 * n) := by
    induction n with
    | zero => grind
    | succ n ih =>
      have := OrderedRing.mul_nonneg (Golden.natCast_nonneg n) (Std.le_of_lt hx)
      have := OrderedRing.mul_le_mul_of_nonneg_left (a := 2) (b := φ * φ) (c := x * φ ^ (2 * n))
        (by decide +kernel) (by grind)
      rw [Nat.mul_succ, Semiring.pow_succ, Semiring.pow_succ, Golden.natCast_add]
      grind
  obtain ⟨n, hn⟩ := Golden.exists_nat_mul_gt hx bound
  have := grows n
  have := h (2 * n)
  grind

end GreedyQueens
