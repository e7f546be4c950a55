import GreedyQueens.Arithmetic.Surd

/-! How f(n) = s(n) - n φ passes from a column to its children. -/
namespace GreedyQueens.Ranges

/-- The tree of an automaton: column `n` has the state `state n`, and its first child is the column `s n`. -/
structure Unfolds (size : Nat) (children : Nat → List Nat) (s state : Nat → Nat) : Prop where
  s_zero : s 0 = 0
  s_succ : ∀ n, s (n + 1) = s n + (children (state n)).length
  state_zero : state 0 = 0
  state_lt : ∀ n, state n < size
  state_child : ∀ n t v, (children (state n))[t]? = some v → state (s n + t) = v
  /-- A first child has two children, and a second child one. -/
  length_child : ∀ n t, t < (children (state n)).length → (children (state (s n + t))).length + t = 2
  length_bounds : ∀ n, 1 ≤ (children (state n)).length ∧ (children (state n)).length ≤ 2
  occurs : ∀ v < size, ∃ n, state n = v

/-- f(n) = s(n) - n φ -/
def drift (s : Nat → Nat) (n : Nat) : Golden := s n - n * φ

/-- t/φ² - x/φ -/
def descend (x : Golden) (t : Nat) : Golden := t * (2 - φ) - x * (φ - 1)

theorem descend_le_descend {x y : Golden} (t : Nat) (h : x ≤ y) : descend y t ≤ descend x t := by
  have := (Golden.mul_le_mul_iff phi_sub_one_pos).2 h
  grind [descend]

namespace Unfolds
variable {size : Nat} {children : Nat → List Nat} {s state : Nat → Nat} (tree : Unfolds size children s state)
include tree

theorem s_child (n t : Nat) (ht : t < (children (state n)).length) : s (s n + t) = s n + n + 2 * t := by
  have facts (n : Nat) := And.intro (tree.length_bounds n) <| And.intro (tree.length_child n 0) <|
    And.intro (tree.length_child n 1) <| And.intro (tree.s_succ (s n)) (tree.s_succ (s n + 1))
  have first (n : Nat) : s (s n) = s n + n := by
    induction n with
    | zero => simp [tree.s_zero]
    | succ n ih =>
      have := facts n
      rw [tree.s_succ n]
      obtain h | h : (children (state n)).length = 1 ∨ (children (state n)).length = 2 := by omega
      all_goals grind
  have := facts n
  obtain rfl | rfl : t = 0 ∨ t = 1 := by omega
  all_goals grind

theorem drift_zero : drift s 0 = 0 := by simp only [drift, tree.s_zero, Golden.natCast_ofNat]; grind

theorem drift_child (n t : Nat) (ht : t < (children (state n)).length) :
    drift s (s n + t) = descend (drift s n) t := by
  have := phi_sq
  simp only [drift, descend, tree.s_child n t ht, Nat.two_mul, Golden.natCast_add]
  grind

/-- Every column but 0 is a child of an earlier one. -/
theorem exists_parent (n : Nat) : ∃ p t, t < (children (state p)).length ∧ n = s p + t ∧ (n ≠ 0 → p < n) := by
  induction n with
  | zero => exact ⟨0, 0, (tree.length_bounds 0).1, tree.s_zero.symm, by simp⟩
  | succ n ih =>
    obtain ⟨p, t, ht, hn, earlier⟩ := ih
    by_cases more : t + 1 < (children (state p)).length
    · have : p ≤ s p := by
        clear ht hn earlier more
        induction p with
        | zero => omega
        | succ p ih => have := tree.s_succ p; have := tree.length_bounds p; omega
      exact ⟨p, t + 1, more, by omega, by omega⟩
    · refine ⟨p + 1, 0, (tree.length_bounds _).1, by have := tree.s_succ p; omega, fun _ => ?_⟩
      have := tree.length_child p t ht
      have := tree.length_child 0 0 (tree.length_bounds 0).1
      have := tree.s_child p t ht
      have := tree.s_zero
      grind

end Unfolds
end GreedyQueens.Ranges
