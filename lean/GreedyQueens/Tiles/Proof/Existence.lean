import GreedyQueens.Tiles.Start
/-! The literal columns go on to a solution: past `first`, every column has a free square, and so a lowest one. -/
namespace GreedyQueens.Tiles

/-- What holds of all high enough rows for each of finitely many things holds of them for all at once. -/
private theorem eventually_all {α : Type} {P : α → Nat → Prop} (items : List α) (h : ∀ a, ∃ bound, ∀ z ≥ bound, P a z) :
    ∃ bound, ∀ z ≥ bound, ∀ a ∈ items, P a z := by
  induction items with
  | nil => exact ⟨0, by simp⟩
  | cons a rest ih =>
    obtain ⟨one, head⟩ := h a
    obtain ⟨others, tail⟩ := ih
    exact ⟨one + others, fun z high => List.forall_mem_cons.2 ⟨head z (by omega), tail z (by omega)⟩⟩

theorem exists_free (r : Rule) (q : Nat → Nat → Nat) (v n : Nat) : ∃ z, r.Free q v n z := by
  obtain ⟨a, unheld⟩ := eventually_all (P := fun u z => q u n ≠ z) (List.range v) fun u => ⟨q u n + 1, by omega⟩
  obtain ⟨b, safe⟩ := eventually_all (P := fun x z => ¬ r.Attacks x (q v x) n z) (List.range n) fun x => by
    obtain ⟨c, leaps⟩ := eventually_all (P := fun l z => (z : Int) ≠ q v x + l.2) r.leaps fun l =>
      ⟨q v x + l.2.natAbs + 1, by omega⟩
    refine ⟨c + x + n + q v x + 1, fun z high => ?_⟩
    rintro (_ | _ | ⟨-, _⟩ | ⟨l, mem, -, hit⟩)
    iterate 3 omega
    exact leaps z (by omega) l mem hit
  exact ⟨a + b, fun u lt => unheld _ (by omega) u (List.mem_range.2 lt), fun x lt => safe _ (by omega) x (List.mem_range.2 lt)⟩

/-- The least number with a property, if there is one. -/
private noncomputable def least (P : Nat → Prop) : Nat := Classical.epsilon fun z => P z ∧ ∀ y < z, ¬ P y

private theorem least_spec {P : Nat → Prop} (h : ∃ z, P z) : P (least P) ∧ ∀ y < least P, ¬ P y := by
  refine Classical.epsilon_spec (p := fun z => P z ∧ ∀ y < z, ¬ P y) ?_
  obtain ⟨z, holds⟩ := h
  induction z using Nat.strongRecOn with
  | ind z ih =>
    by_cases lower : ∃ y < z, P y
    · exact lower.elim fun y ⟨lt, holds⟩ => ih y lt holds
    · exact ⟨z, holds, fun y lt holds => lower ⟨y, lt, holds⟩⟩

/-- The literal columns, and then always the lowest free square. -/
private noncomputable def extend (r : Rule) (board : Nat → Nat → Nat) (v n : Nat) : Nat :=
  if n < 186 then board v n
  else least fun z => (∀ u < v, extend r board u n ≠ z) ∧ ∀ x < n, ¬ r.Attacks x (extend r board v x) n z
termination_by v + n

theorem exists_solution {r : Rule} {board : Nat → Nat → Nat} (short : r.first.length ≤ 186)
    (obeys : ∀ v ≤ r.value, ∀ n < 186, Obeys r board v n) : ∃ q, r.Solution q ∧ ∀ v, ∀ n < 186, board v n = q v n := by
  have same (v n : Nat) (lt : n < 186) : board v n = extend r board v n := by rw [extend, if_pos lt]
  refine ⟨extend r board, fun v layer n => ?_, same⟩
  by_cases lt : n < 186
  · have free (z : Nat) : r.Free board v n z ↔ r.Free (extend r board) v n z :=
      and_congr (forall₂_congr fun u _ => by rw [same u n lt]) (forall₂_congr fun x _ => by rw [same v x (by omega)])
    simpa only [Obeys, free, same v n lt] using obeys v layer n lt
  · rw [dif_neg (by omega), extend, if_neg lt]
    exact least_spec (exists_free r (extend r board) v n)

end GreedyQueens.Tiles
