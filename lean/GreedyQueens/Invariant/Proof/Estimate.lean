import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Invariant.Proof.Columns
/-! From Lemma 7 to Theorem 1. Here 1/φ is written φ - 1. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat}

/-- e(n) = U(n) - n/φ. -/
def excess (q : Nat → Nat) (n : Nat) : Golden := U q n - n * (φ - 1)

/-- Adding at most 5 and dividing by φ² keeps a number below 5/φ in size. -/
theorem contraction {e e' t : Golden} (recurrence : e * (φ * φ) = e' + t) (small : -5 ≤ t ∧ t ≤ 5)
    (bound : -(5 * (φ - 1)) < e' ∧ e' < 5 * (φ - 1)) : -(5 * (φ - 1)) < e ∧ e < 5 * (φ - 1) := by
  have positive : (0 : Golden) < φ * φ := by decide +kernel
  have high : 5 * (φ - 1) * (φ * φ) = 5 * φ := by ext <;> decide +kernel
  have low : -(5 * (φ - 1)) * (φ * φ) = -(5 * φ) := by ext <;> decide +kernel
  rw [← Golden.mul_lt_mul_iff positive, ← Golden.mul_lt_mul_iff (x := e) positive, recurrence, high, low]
  clear recurrence high low positive
  grind

theorem U_pos (hq : Greedy q) {n : Nat} (h : 0 < n) : 0 < U q n := by
  have := (hq 1).1 0 (by omega)
  have := U_lt_U (q := q) Nat.zero_lt_one (by grind [Attacks, origin hq])
  have := U_mono q (show 1 ≤ n from h)
  omega

/-- |e(n)| < 5/φ, because Lemma 7 puts φ² e(n) within 5 of e(n - U(n)). -/
theorem excess_bound (hq : Greedy q) (h5 : Lemma5 q) (n : Nat) :
    -(5 * (φ - 1)) < excess q n ∧ excess q n < 5 * (φ - 1) := by
  induction n using Nat.strongRecOn with | _ n ih
  rcases n.eq_zero_or_pos with rfl | positive
  · rw [excess, U_zero hq]; decide +kernel
  have := U_pos hq positive
  have := U_add_lower hq n
  have near := lemma7 hq h5 n
  obtain ⟨j, hj⟩ : ∃ j, n = j + U q n := ⟨n - U q n, by omega⟩
  rw [show n - U q n = j by omega] at near
  refine contraction (t := (2 * U q n - n - U q j : Int)) ?_
    ⟨(Golden.intCast_le (i := -5)).2 (by omega), (Golden.intCast_le (j := 5)).2 (by omega)⟩ (ih j (by omega))
  unfold excess
  generalize U q n = u at hj
  subst hj
  ext <;> simp <;> grind

/-- **Theorem 1**, from Lemma 5. An upper queen has q(n) - n φ = e(n), and a lower one is within 4 of row U(n). -/
theorem theorem1 (hq : Greedy q) (h5 : Lemma5 q) : Theorem1 q := by
  refine theorem1_iff.2 fun n => ?_
  have bound := excess_bound hq h5 n
  unfold excess at bound
  refine ⟨fun upper => ?_, fun lower => ?_⟩
  · rw [lemma2 hq upper, Lean.Grind.Semiring.natCast_add]
    grind
  · have near := row_near_U hq h5 lower
    simp only [← Golden.natCast_le, Lean.Grind.Semiring.natCast_add] at near
    grind

end GreedyQueens.Invariant
