import GreedyQueens.Automaton.Tree
/-! The path from column 0 to a column spells its Zeckendorf digits. -/
namespace GreedyQueens

theorem weigh_add (a b a' b' : Nat) (digits : List Nat) :
    weigh (a + a') (b + b') digits = weigh a b digits + weigh a' b' digits := by
  induction digits generalizing a b a' b' with
  | nil => rfl
  | cons digit higher ih => simp only [weigh, Nat.add_add_add_comm a a' b b', ih b (a + b), Nat.mul_add]; omega

namespace Automaton.Shape

variable {A : Automaton} (h : A.Shape)
include h

/-- Putting a digit after the digits of a column gives the digits of its child. -/
theorem read_digits {digits : List Nat} (valid : Zeckendorf digits) :
    A.read digits = some (A.stateOf (weigh 1 2 digits)) ∧ A.s (weigh 1 2 digits) = weigh 2 3 digits ∧
      A.p (weigh 1 2 digits) = weigh 1 2 digits.tail ∧ A.t (weigh 1 2 digits) = digits.headD 0 := by
  induction digits with
  | nil => exact ⟨rfl, rfl, rfl, h.t_s 0⟩
  | cons digit higher ih =>
    obtain ⟨state, s, -, t⟩ := ih valid.2
    have child : digit < A.width (A.stateOf (weigh 1 2 higher)) := by
      have := h.width_add_t (weigh 1 2 higher); have := valid.1; omega
    have value : weigh 1 2 (digit :: higher) = A.s (weigh 1 2 higher) + digit := by simp [weigh, s, Nat.add_comm]
    rw [value, read, state]
    refine ⟨h.stateOf_child child, ?_, h.p_child child, h.t_child child⟩
    rw [(h.parent (_ + digit)).2.1, h.p_child child, h.t_child child, s, weigh, weigh_add 1 2 2 3]
    omega

theorem exists_digits (n : Nat) : ∃ digits, Zeckendorf digits ∧ weigh 1 2 digits = n := by
  induction n using Nat.strongRecOn with
  | ind n ih =>
    rcases Nat.eq_zero_or_pos n with rfl | pos
    · exact ⟨[], trivial, rfl⟩
    obtain ⟨higher, valid, value⟩ := ih _ (h.p_lt pos)
    obtain ⟨-, s, -, t⟩ := value ▸ h.read_digits valid
    have := h.parent n
    exact ⟨A.t n :: higher, ⟨by omega, valid⟩, by simp only [weigh, Nat.reduceAdd]; omega⟩

/-- An automaton of this shape is a finite one that reads Zeckendorf digits. -/
theorem readsZeckendorf : A.ReadsZeckendorf := fun n =>
  ⟨h.stateOf_lt n, h.exists_digits n, fun digits valid value => by
    obtain ⟨state, s, p, -⟩ := value ▸ h.read_digits valid
    exact ⟨state, by simpa [weigh] using s, p⟩⟩

end Automaton.Shape
end GreedyQueens
