import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Command.Statement

/-! Decimals are rounded outward. The integer square root traps b √5 between two neighbours, and division rounds down. -/
namespace GreedyQueens.Command

/-- The greatest whole number of 10⁻¹² that is at most `x`. Unless b is 0, b √5 is no integer. -/
def unitsBelow (x : Surd) : Int :=
  let root : Int := (5 * (x.b.natAbs * 10 ^ 12) ^ 2).sqrt
  (x.a * 10 ^ 12 + if x.b < 0 then -root - 1 else root) / x.c

def unitsAbove (x : Surd) : Int := -unitsBelow ⟨-x.a, -x.b, x.c⟩

theorem nonNeg_mono {a a' b : Int} (h : NonNeg a b) (le : a ≤ a') : NonNeg a' b := by
  have sum := (nonNeg_iff.1 h).add (Golden.le_def.1 (Golden.intCast_le.2 le))
  refine nonNeg_iff.2 (cast (congrArg _ ?_) sum)
  ext <;> simp <;> grind

/-- With t the floor of b √5 as `unitsBelow` finds it, t ≤ b √5 ≤ t + 1. -/
theorem root_between (b : Int) : let root : Int := (5 * b.natAbs ^ 2).sqrt
    let t := if b < 0 then -root - 1 else root
    NonNeg (-t) b ∧ NonNeg (t + 1) (-b) := by
  have below := Int.ofNat_le.2 (Nat.sqrt_le (5 * b.natAbs ^ 2))
  have above := Int.ofNat_lt.2 (Nat.lt_succ_sqrt (5 * b.natAbs ^ 2))
  generalize (5 * b.natAbs ^ 2).sqrt = root at below above
  simp only [NonNeg, Int.natAbs_neg]
  generalize size : b.natAbs = m at below above
  simp only [Nat.pow_two, Nat.succ_eq_add_one, Int.natCast_mul, Int.natCast_add] at below above
  split
  next =>
    rw [show b = -m by omega, show (-(root : Int) - 1).natAbs = root + 1 by omega,
      show (-(root : Int) - 1 + 1).natAbs = root by omega]
    grind
  next =>
    rw [show b = m by omega, show ((root : Int) + 1).natAbs = root + 1 by omega, Int.natAbs_natCast]
    grind

theorem unitsBelow_spec (x : Surd) (positive : 0 < x.c) :
    ⟨unitsBelow x, 0, 10 ^ 12⟩ ≤ x ∧ x ≤ ⟨unitsBelow x + 1, 0, 10 ^ 12⟩ := by
  have between := root_between (x.b * 10 ^ 12)
  have sign : x.b * 10 ^ 12 < 0 ↔ x.b < 0 := by omega
  simp only [sign, show (x.b * 10 ^ 12).natAbs = x.b.natAbs * 10 ^ 12 by omega] at between
  simp only [unitsBelow]
  generalize (if x.b < 0 then _ else _ : Int) = t at between
  have below := Int.ediv_mul_le (x.a * 10 ^ 12 + t) (b := x.c) (by omega)
  have above := Int.lt_ediv_add_one_mul_self (x.a * 10 ^ 12 + t) (b := x.c) (by omega)
  show NonNeg _ _ ∧ NonNeg _ _
  simp only [Int.zero_mul, Int.sub_zero, Int.zero_sub]
  exact ⟨nonNeg_mono between.1 (by omega), nonNeg_mono between.2 (by omega)⟩

theorem le_of_neg_le_neg {x y : Surd} (h : (⟨-y.a, -y.b, y.c⟩ : Surd) ≤ ⟨-x.a, -x.b, x.c⟩) : x ≤ y := by
  have swap (a b : Int) : -a * y.c - -b * x.c = b * x.c - a * y.c := by grind
  have h : NonNeg (-x.a * y.c - -y.a * x.c) (-x.b * y.c - -y.b * x.c) := h
  rwa [swap, swap] at h

theorem unitsAbove_spec (x : Surd) (positive : 0 < x.c) :
    ⟨unitsAbove x - 1, 0, 10 ^ 12⟩ ≤ x ∧ x ≤ ⟨unitsAbove x, 0, 10 ^ 12⟩ := by
  have ⟨below, above⟩ := unitsBelow_spec ⟨-x.a, -x.b, x.c⟩ positive
  exact ⟨le_of_neg_le_neg (by simpa [unitsAbove, Int.neg_sub, Int.add_comm] using above),
    le_of_neg_le_neg (by simpa [unitsAbove] using below)⟩

def outward : Rounding := ⟨unitsBelow, unitsAbove, unitsBelow_spec, unitsAbove_spec⟩

end GreedyQueens.Command
