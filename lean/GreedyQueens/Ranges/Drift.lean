import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Automaton.Tree

/-! How f(n) = s(n) - n φ passes from a column to its children. -/
namespace GreedyQueens.Ranges

/-- f(n) = s(n) - n φ -/
def drift (A : Automaton) (n : Nat) : Golden := A.s n - n * φ

/-- t/φ² - x/φ -/
def descend (x : Golden) (t : Nat) : Golden := t * (2 - φ) - x * (φ - 1)

theorem descend_le_descend {x y : Golden} (t : Nat) (h : x ≤ y) : descend y t ≤ descend x t := by
  have := (Golden.mul_le_mul_iff phi_sub_one_pos).2 h
  grind [descend]

variable {A : Automaton}

theorem drift_zero : drift A 0 = 0 := by simp only [drift, A.s_zero, Golden.natCast_ofNat]; grind

/-- Where a column's state has the child `v` by the digit `t`, so has the column, and f there follows from f here. -/
theorem drift_child (shape : A.Shape) {n t v : Nat} (edge : (A.state (A.stateOf n)).children[t]? = some v) :
    A.stateOf (A.s n + t) = v ∧ drift A (A.s n + t) = descend (drift A n) t := by
  have ht : t < A.width (A.stateOf n) := (List.getElem?_eq_some_iff.1 edge).1
  refine ⟨Option.some.inj ((shape.stateOf_child ht).symm.trans edge), ?_⟩
  have := phi_sq
  simp only [drift, descend, (shape.parent (A.s n + t)).2.1, shape.p_child ht, shape.t_child ht, Golden.natCast_add]
  grind

end GreedyQueens.Ranges
