import GreedyQueens.Ranges.Drift
import GreedyQueens.Tiles.Statement
/-!
The closed forms `s` and `p` are the first child and the parent in the tree of columns, whichever automaton draws it.
In that tree s(n) - n φ stays between φ - 2 and φ - 1, and only one whole number does that.
-/
namespace GreedyQueens.Tiles
open Lean.Grind Ranges

private theorem le_of_square_le {x y : Golden} (nonneg : 0 ≤ y) (h : x * x ≤ y * y) : x ≤ y :=
  Std.not_lt.1 fun lt => by
    have := OrderedRing.mul_le_mul_of_nonneg_left (Std.le_of_lt lt) nonneg
    have := OrderedRing.mul_lt_mul_of_pos_right lt (Std.lt_of_le_of_lt nonneg lt)
    grind

/-- `floorPhi` is what its name says. -/
theorem floorPhi_spec (n : Nat) : (floorPhi n : Golden) ≤ n * φ ∧ n * φ < (floorPhi n : Golden) + 1 := by
  have cast (a b : Nat) : ((a * b : Nat) : Golden) = a * b := by componentwise
  have nonneg : 0 ≤ (n : Golden) * (2 * φ - 1) := OrderedRing.mul_nonneg (Golden.natCast_nonneg n) (by decide +kernel)
  have square : ((5 * n * n : Nat) : Golden) = n * (2 * φ - 1) * (n * (2 * φ - 1)) := by
    have := phi_sq
    simp only [cast, Golden.natCast_ofNat]; grind
  have below := Golden.natCast_le.2 (Nat.sqrt_le (5 * n * n))
  have above := Golden.natCast_lt.2 (Nat.lt_succ_sqrt (5 * n * n))
  have half : floorPhi n + floorPhi n ≤ n + Nat.sqrt (5 * n * n) ∧ n + Nat.sqrt (5 * n * n) ≤ floorPhi n + floorPhi n + 1 := by
    unfold floorPhi; omega
  generalize Nat.sqrt (5 * n * n) = root at *
  rw [square, cast] at below above
  replace below := le_of_square_le nonneg below
  replace above : (n : Golden) * (2 * φ - 1) < (root + 1 : Nat) := fun le => above <| Std.le_trans
    (OrderedRing.mul_le_mul_of_nonneg_left le (Golden.natCast_nonneg _)) (OrderedRing.mul_le_mul_of_nonneg_right le nonneg)
  simp only [← Golden.natCast_le, Golden.natCast_add, Golden.natCast_ofNat] at half above
  clear square cast nonneg
  grind

variable {A : Automaton}

/-- For a long column, s(n) - n φ is even below 1/φ³. -/
theorem drift_bounds (h : A.Shape) (n : Nat) :
    φ - 2 < drift A n ∧ drift A n < φ - 1 ∧ (A.t n = 0 → drift A n < 2 * φ - 3) := by
  induction n using Nat.strongRecOn with
  | ind n ih =>
    rcases Nat.eq_zero_or_pos n with rfl | pos
    · rw [drift_zero]; exact ⟨by decide +kernel, by decide +kernel, fun _ => by decide +kernel⟩
    obtain ⟨low, high, long⟩ := ih _ (h.p_lt pos)
    obtain ⟨child, -, digits⟩ := h.parent n
    have width := h.width_add_t (A.p n)
    have step := (drift_child h (h.stateOf_child (n := A.p n) (d := A.t n) (by omega))).2
    rw [← child] at step
    have falls {x y : Golden} (lt : x < y) (t : Nat) : descend y t < descend x t := by
      have := (Golden.mul_lt_mul_iff phi_sub_one_pos).2 lt
      simp only [descend]; grind only
    rw [step]
    obtain digit | digit : A.t n = 0 ∨ A.t n = 1 := by omega
    · rw [digit]
      exact ⟨Std.lt_of_le_of_lt (by decide +kernel) (falls high 0), Std.lt_of_lt_of_le (falls low 0) (by decide +kernel),
        fun _ => Std.lt_of_lt_of_le (falls low 0) (by decide +kernel)⟩
    · rw [digit]
      exact ⟨Std.lt_of_le_of_lt (by decide +kernel) (falls (long (by omega)) 1),
        Std.lt_of_lt_of_le (falls low 1) (by decide +kernel), nofun⟩

theorem floorPhi_succ (h : A.Shape) (n : Nat) : floorPhi (n + 1) = A.s n + 1 := by
  obtain ⟨low, high, -⟩ := drift_bounds h n
  obtain ⟨below, above⟩ := floorPhi_spec (n + 1)
  generalize floorPhi (n + 1) = j at *
  suffices j < A.s n + 2 ∧ A.s n < j by omega
  simp only [← Golden.natCast_lt, drift, Golden.natCast_add, Golden.natCast_ofNat] at *
  grind

theorem s_eq (h : A.Shape) (n : Nat) : s n = A.s n := by rw [s, floorPhi_succ h]; rfl

theorem p_eq (h : A.Shape) (n : Nat) : p n = A.p n := by
  have := h.parent n
  have := h.s_step n
  rw [p, floorPhi_succ h]; omega

/-- An automaton of the right shape: a long state and a short one. -/
def fibonacci : Automaton := ⟨2, fun u => ⟨if u = 0 then [0, 1] else [0], []⟩⟩

theorem fibonacci_shape : fibonacci.Shape where
  size_pos := by decide
  root := rfl
  width_eq := by decide
  child u lt t v child := by
    have : t < fibonacci.width u := (List.getElem?_eq_some_iff.1 child).1
    have all : ∀ u < 2, ∀ t < fibonacci.width u, ∀ v ∈ (fibonacci.state u).children[t]?, v < 2 ∧ fibonacci.width v + t = 2 := by
      decide
    exact all u lt t this v child
  reached := by decide

theorem s_succ (n : Nat) : s (n + 1) = n + p n + 2 := by
  have := fibonacci_shape.parent n
  have := fibonacci_shape.s_step n
  simp only [s_eq fibonacci_shape, p_eq fibonacci_shape]; omega

/-- For an upper piece in row `y`, y - n φ is its offset plus something between φ - 2 and φ - 1. -/
theorem s_near (n : Nat) : φ - 2 < s n - n * φ ∧ s n - n * φ < φ - 1 := by
  obtain ⟨low, high, -⟩ := drift_bounds fibonacci_shape n
  rw [s_eq fibonacci_shape]
  exact ⟨low, high⟩

/-- For a lower one, y - n/φ is its offset plus something between 2/φ - 2 and 2/φ - 1. -/
theorem p_near (n : Nat) : 2 * (φ - 1) - 2 < p n - n * (φ - 1) ∧ p n - n * (φ - 1) < 2 * (φ - 1) - 1 := by
  have near := s_near (n + 1)
  rw [s_succ] at near
  simp only [Golden.natCast_add, Golden.natCast_ofNat] at near
  grind only

end GreedyQueens.Tiles
