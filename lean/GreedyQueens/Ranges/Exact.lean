import GreedyQueens.Ranges.Drift
import GreedyQueens.Ranges.Extent

/-! Ranges that solve the equations of the obligation `ranges` are the true infima and suprema. -/
namespace GreedyQueens.Ranges
open Lean.Grind

/-- What the obligation `ranges` establishes. -/
structure Equations (A : Automaton) (low high : Nat → Golden) : Prop where
  origin : low 0 ≤ 0 ∧ 0 ≤ high 0
  bounds : ∀ u < A.size, ∀ t v, (A.state u).children[t]? = some v →
    low v ≤ descend (high u) t ∧ descend (low u) t ≤ high v
  low_met : ∀ v < A.size, ∃ u < A.size, ∃ t, (A.state u).children[t]? = some v ∧ descend (high u) t ≤ low v
  high_met : ∀ v < A.size, ∃ u < A.size, ∃ t, (A.state u).children[t]? = some v ∧ high v ≤ descend (low u) t

private theorem exists_bound (g : Nat → Golden) (size : Nat) : ∃ bound, ∀ v < size, g v ≤ bound := by
  induction size with
  | zero => exact ⟨0, nofun⟩
  | succ size ih =>
    obtain ⟨bound, h⟩ := ih
    exact ⟨if bound ≤ g size then g size else bound, fun v hv => by have := h v; grind⟩

private theorem phi_pow_pos (k : Nat) : 0 < φ ^ k := by
  induction k with
  | zero => decide +kernel
  | succ k ih => exact OrderedRing.mul_pos ih phi_pos

namespace Equations
variable {A : Automaton} {low high : Nat → Golden} (solved : Equations A low high) (shape : A.Shape)
include solved shape

/-- f(n) lies in the range of the state of column n. -/
theorem within (n : Nat) : low (A.stateOf n) ≤ drift A n ∧ drift A n ≤ high (A.stateOf n) := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    obtain rfl | pos := n.eq_zero_or_pos
    · rw [drift_zero]; exact solved.origin
    have parent := ih _ (shape.p_lt pos)
    have edge := shape.stateOf_child (n := A.p n) (d := A.t n)
      (by have := shape.parent n; have := shape.width_add_t (A.p n); omega)
    have step := (drift_child shape edge).2
    rw [← (shape.parent n).1] at edge step
    have := solved.bounds _ (shape.stateOf_lt _) _ _ edge
    rw [step]
    exact ⟨Std.le_trans this.1 (descend_le_descend _ parent.2), Std.le_trans (descend_le_descend _ parent.1) this.2⟩

/-- Following the parents that meet the ends k times gives columns within a fixed multiple of φ⁻ᵏ of them. -/
theorem approached : ∃ bound, ∀ k : Nat, ∀ v < A.size,
    (∃ n, A.stateOf n = v ∧ (drift A n - low v) * φ ^ k ≤ bound) ∧
    (∃ n, A.stateOf n = v ∧ (high v - drift A n) * φ ^ k ≤ bound) := by
  obtain ⟨bound, wide⟩ := exists_bound (fun v => high v - low v) A.size
  refine ⟨bound, fun k => ?_⟩
  induction k with
  | zero =>
    intro v hv
    obtain ⟨n, rfl⟩ := shape.exists_column hv
    have := solved.within shape n
    have := wide _ hv
    exact ⟨⟨n, rfl, by grind⟩, ⟨n, rfl, by grind⟩⟩
  | succ k ih =>
    have shrinks (x y : Golden) (t : Nat) : (descend x t - descend y t) * φ ^ (k + 1) = (y - x) * φ ^ k := by
      have := phi_sq
      rw [Semiring.pow_succ, descend, descend]; generalize φ ^ k = power; grind
    intro v hv
    constructor
    · obtain ⟨u, hu, t, edge, met⟩ := solved.low_met v hv
      obtain ⟨n, rfl, near⟩ := (ih u hu).2
      refine ⟨A.s n + t, (drift_child shape edge).1, Std.le_trans ?_ near⟩
      rw [(drift_child shape edge).2, ← shrinks (drift A n) _ t, Golden.mul_le_mul_iff (phi_pow_pos _)]
      grind
    · obtain ⟨u, hu, t, edge, met⟩ := solved.high_met v hv
      obtain ⟨n, rfl, near⟩ := (ih u hu).1
      refine ⟨A.s n + t, (drift_child shape edge).1, Std.le_trans ?_ near⟩
      rw [(drift_child shape edge).2, ← shrinks _ (drift A n) t, Golden.mul_le_mul_iff (phi_pow_pos _)]
      grind

/-- The range of a state is exact. -/
theorem extent {v : Nat} (hv : v < A.size) : Extent (A.stateOf · = v) (drift A) (low v) (high v) := by
  obtain ⟨bound, near⟩ := solved.approached shape
  refine fun x => ⟨⟨fun h n hn => Std.le_trans h (hn ▸ (solved.within shape n).1), fun h => ?_⟩,
    ⟨fun h n hn => Std.le_trans (hn ▸ (solved.within shape n).2) h, fun h => ?_⟩⟩
  · suffices x - low v ≤ 0 by grind
    refine nonpos_of_phi_pow_bounded (bound := bound) fun k => ?_
    obtain ⟨n, hn, close⟩ := (near k v hv).1
    exact Std.le_trans ((Golden.mul_le_mul_iff (phi_pow_pos k)).2 (by have := h n hn; grind)) close
  · suffices high v - x ≤ 0 by grind
    refine nonpos_of_phi_pow_bounded (bound := bound) fun k => ?_
    obtain ⟨n, hn, close⟩ := (near k v hv).2
    exact Std.le_trans ((Golden.mul_le_mul_iff (phi_pow_pos k)).2 (by have := h n hn; grind)) close

end Equations
end GreedyQueens.Ranges
