import GreedyQueens.Tiles.Proof.Floor
/-! The facts about `s` and `p` that the proof uses, taken from the tree of columns, in forms that suit `omega`. -/
namespace GreedyQueens.Tiles

theorem s_zero : s 0 = 0 := s_eq fibonacci_shape 0

theorem s_step (n : Nat) : s (n + 1) = s n + 1 ∨ s (n + 1) = s n + 2 := by
  have := fibonacci_shape.s_step n
  simp only [s_eq fibonacci_shape]; omega

theorem s_s (n : Nat) : s (s n) = s n + n := by simp only [s_eq fibonacci_shape, fibonacci_shape.s_s]

/-- A first child is long. -/
theorem s_s_succ (n : Nat) : s (s n + 1) = s n + n + 2 := by
  have := fibonacci_shape.s_step (fibonacci.s n)
  simp only [s_eq fibonacci_shape, fibonacci_shape.s_s, fibonacci_shape.t_s] at *; omega

/-- s stretches distances by 3/2 at least, and by 2 at most. -/
theorem s_stretch {x y : Nat} (le : x ≤ y) : 2 * s x + 3 * y ≤ 2 * s y + 3 * x + 1 ∧ s y + 2 * x ≤ s x + 2 * y := by
  simpa only [s_eq fibonacci_shape] using fibonacci_shape.s_stretch le

theorem le_p_iff {a n : Nat} : a ≤ p n ↔ s a ≤ n := by
  simpa only [s_eq fibonacci_shape, p_eq fibonacci_shape] using fibonacci_shape.le_p_iff

/-- A column is the first child of its parent, or the second child of a long one. -/
theorem parent (n : Nat) :
    (n = s (p n) ∧ s n = n + p n) ∨ (n = s (p n) + 1 ∧ s n = n + p n + 1 ∧ s (p n + 1) = n + 1) := by
  have := fibonacci_shape.parent n
  have := fibonacci_shape.s_step (fibonacci.p n)
  simp only [s_eq fibonacci_shape, p_eq fibonacci_shape]; omega

theorem p_eq_of_child {a n : Nat} (low : s a ≤ n) (high : n < s (a + 1)) : p n = a := by
  have := le_p_iff (a := a) (n := n)
  have := le_p_iff (a := a + 1) (n := n)
  omega

/-- The parent moves on exactly at a first child. -/
theorem p_step (n : Nat) : (s (p (n + 1)) = n + 1 ∧ p (n + 1) = p n + 1) ∨ (s (p (n + 1)) = n ∧ p (n + 1) = p n) := by
  have := parent (n + 1)
  have := s_succ n
  omega

theorem p_mono {x y : Nat} (le : x ≤ y) : p x ≤ p y := le_p_iff.2 (by have := parent x; omega)

/-- p(n) is between about n/2 and 2n/3, and s(n) is n + p(n) or one more. -/
theorem sizes (n : Nat) : n ≤ 2 * p n + 1 ∧ 3 * p n ≤ 2 * n + 1 ∧ n + p n ≤ s n ∧ s n ≤ n + p n + 1 := by
  have := parent n
  have := s_stretch (Nat.zero_le (p n))
  have := s_zero
  omega

end GreedyQueens.Tiles
