import GreedyQueens.Ranges.Drift
import GreedyQueens.Ranges.Extent

/-! Ranges that solve the equations of the obligation `ranges` are the true infima and suprema. -/
namespace GreedyQueens.Ranges
open Lean.Grind

/-- What the obligation `ranges` establishes. -/
structure Solves (size : Nat) (children : Nat → List Nat) (low high : Nat → Golden) : Prop where
  origin : low 0 ≤ 0 ∧ 0 ≤ high 0
  bounds : ∀ u < size, ∀ t v, (children u)[t]? = some v → low v ≤ descend (high u) t ∧ descend (low u) t ≤ high v
  low_met : ∀ v < size, ∃ u < size, ∃ t, (children u)[t]? = some v ∧ descend (high u) t ≤ low v
  high_met : ∀ v < size, ∃ u < size, ∃ t, (children u)[t]? = some v ∧ high v ≤ descend (low u) t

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

namespace Solves
variable {size : Nat} {children : Nat → List Nat} {s state : Nat → Nat} {low high : Nat → Golden}
  (solved : Solves size children low high) (tree : Unfolds size children s state)
include solved tree

/-- f(n) lies in the range of the state of column n. -/
theorem within (n : Nat) : low (state n) ≤ drift s n ∧ drift s n ≤ high (state n) := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    by_cases h : n = 0
    · rw [h, tree.drift_zero, tree.state_zero]; exact solved.origin
    obtain ⟨p, t, ht, rfl, earlier⟩ := tree.exists_parent n
    have parent := ih p (earlier h)
    have edge := List.getElem?_eq_getElem ht
    have := solved.bounds _ (tree.state_lt p) t _ edge
    rw [tree.drift_child p t ht, tree.state_child p t _ edge]
    exact ⟨Std.le_trans this.1 (descend_le_descend t parent.2), Std.le_trans (descend_le_descend t parent.1) this.2⟩

/-- Following the parents that meet the ends k times gives columns within a fixed multiple of φ⁻ᵏ of them. -/
theorem approached : ∃ bound, ∀ k : Nat, ∀ v < size,
    (∃ n, state n = v ∧ (drift s n - low v) * φ ^ k ≤ bound) ∧
    (∃ n, state n = v ∧ (high v - drift s n) * φ ^ k ≤ bound) := by
  obtain ⟨bound, wide⟩ := exists_bound (fun v => high v - low v) size
  refine ⟨bound, fun k => ?_⟩
  induction k with
  | zero =>
    intro v hv
    obtain ⟨n, rfl⟩ := tree.occurs v hv
    have := solved.within tree n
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
      refine ⟨s n + t, tree.state_child n t v edge, Std.le_trans ?_ near⟩
      rw [tree.drift_child n t (List.getElem?_eq_some_iff.1 edge).1, ← shrinks (drift s n) _ t,
        Golden.mul_le_mul_iff (phi_pow_pos _)]
      grind
    · obtain ⟨u, hu, t, edge, met⟩ := solved.high_met v hv
      obtain ⟨n, rfl, near⟩ := (ih u hu).1
      refine ⟨s n + t, tree.state_child n t v edge, Std.le_trans ?_ near⟩
      rw [tree.drift_child n t (List.getElem?_eq_some_iff.1 edge).1, ← shrinks _ (drift s n) t,
        Golden.mul_le_mul_iff (phi_pow_pos _)]
      grind

/-- The range of a state is exact. -/
theorem extent {v : Nat} (hv : v < size) : Extent (state · = v) (drift s) (low v) (high v) := by
  obtain ⟨bound, near⟩ := solved.approached tree
  refine fun x => ⟨⟨fun h n hn => Std.le_trans h (hn ▸ (solved.within tree n).1), fun h => ?_⟩,
    ⟨fun h n hn => Std.le_trans (hn ▸ (solved.within tree n).2) h, fun h => ?_⟩⟩
  · suffices x - low v ≤ 0 by grind
    refine nonpos_of_phi_pow_bounded (bound := bound) fun k => ?_
    obtain ⟨n, hn, close⟩ := (near k v hv).1
    exact Std.le_trans ((Golden.mul_le_mul_iff (phi_pow_pos k)).2 (by have := h n hn; grind)) close
  · suffices high v - x ≤ 0 by grind
    refine nonpos_of_phi_pow_bounded (bound := bound) fun k => ?_
    obtain ⟨n, hn, close⟩ := (near k v hv).2
    exact Std.le_trans ((Golden.mul_le_mul_iff (phi_pow_pos k)).2 (by have := h n hn; grind)) close

end Solves
end GreedyQueens.Ranges
