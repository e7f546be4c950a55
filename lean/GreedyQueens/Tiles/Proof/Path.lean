import GreedyQueens.Tiles.Proof.Blocks
import GreedyQueens.Tiles.Valid
/-! The blocks from 2 on have tiles that make a path in the graph, and every tile is on it. Only `shape` and `cuts` are used. -/
namespace GreedyQueens.Tiles

/-- A block after block 2 is a child of an earlier block, itself at least 2. -/
theorem p_between {k : Nat} (lt : 2 < k) : 2 ≤ p k ∧ p k < k :=
  ⟨le_p_iff.2 (s_two ▸ lt), by have := sizes k; omega⟩

theorem lt_s {k : Nat} (le : 2 ≤ k) : k < s k := by have := sizes k; omega

namespace Graph

/-- Block 2 has tile 0, and the children of a block have the children of its tile. -/
def tile (g : Graph) (k : Nat) : Nat :=
  if _ : 2 < k then (if s (p k) = k then g.first else g.second) (g.tile (p k)) else 0
decreasing_by exact (p_between ‹_›).2

variable {g : Graph} {k : Nat}

theorem tile_two : g.tile 2 = 0 := by rw [tile]; rfl

theorem tile_first (le : 2 ≤ k) : g.tile (s k) = g.first (g.tile k) := by
  have := lt_s le
  have := s_step k
  rw [tile, dif_pos (by omega), p_eq_of_child (a := k) (Nat.le_refl _) (by omega), if_pos rfl]

theorem tile_second (le : 2 ≤ k) (long : Tiles.Long k) : g.tile (s k + 1) = g.second (g.tile k) := by
  have := lt_s le
  rw [tile, dif_pos (by omega), p_eq_of_child (a := k) (by omega) (by omega), if_neg (by omega)]

/-- Induction down the tree of blocks. -/
theorem block_induction {motive : Nat → Prop} (root : motive 2) (first : ∀ k, 2 ≤ k → motive k → motive (s k))
    (second : ∀ k, 2 ≤ k → Tiles.Long k → motive k → motive (s k + 1)) (k : Nat) (le : 2 ≤ k) : motive k := by
  induction k using Nat.strongRecOn with
  | ind k ih =>
    rcases Nat.eq_or_lt_of_le le with rfl | lt
    · exact root
    obtain ⟨low, high⟩ := p_between lt
    rcases parent k with ⟨child, -⟩ | ⟨child, -, long⟩ <;> rw [child]
    · exact first _ low (ih _ high low)
    · exact second _ low (by omega) (ih _ high low)

namespace Shape

variable (shape : g.Shape)
include shape

theorem tile_fits (le : 2 ≤ k) : g.tile k < g.count ∧ (g.Long (g.tile k) ↔ Tiles.Long k) := by
  refine block_induction (motive := fun k => g.tile k < g.count ∧ (g.Long (g.tile k) ↔ Tiles.Long k)) ?_ ?_ ?_ k le
  · rw [tile_two]; exact ⟨shape.count_pos, iff_of_true shape.root long_two⟩
  · intro k le ⟨lt, _⟩
    rw [tile_first le]
    exact (shape.first _ lt).imp id (iff_of_true · (long_first k))
  · intro k le long ⟨lt, fits⟩
    rw [tile_second le long]
    exact (shape.second _ lt (fits.2 long)).imp id (iff_of_false · (short_second long))

theorem tile_lt (le : 2 ≤ k) : g.tile k < g.count := (shape.tile_fits le).1

theorem long_iff (le : 2 ≤ k) : g.Long (g.tile k) ↔ Tiles.Long k := (shape.tile_fits le).2

theorem columns_eq (le : 2 ≤ k) : g.columns (g.tile k) = childColumns k := by
  simp only [columns, childColumns, shape.long_iff le]

theorem tile_last (le : 2 ≤ k) : g.tile (s (k + 1) - 1) = g.last (g.tile k) := by
  simp only [last, shape.long_iff le]
  split
  · rw [← tile_second le ‹_›]; congr 1; omega
  · rw [← tile_first le]; congr 1; have := s_step k; omega

/-- Neighbours are the blocks 2 and 3, or siblings, or the last and first children of neighbours. -/
theorem begin_succ {image : Nat → Nat} (cuts : g.Cuts image) (le : 2 ≤ k) : g.begin (g.tile (k + 1)) = g.finish (g.tile k) := by
  induction k using Nat.strongRecOn with
  | ind k ih =>
    rcases Nat.eq_or_lt_of_le le with rfl | lt
    · rw [show 2 + 1 = s 2 from s_two.symm, tile_first le, tile_two, ← cuts.begin 0 shape.count_pos, cuts.root]
    obtain ⟨low, high⟩ := p_between lt
    by_cases last : s (p k + 1) = k + 1
    · rw [← last, tile_first (by omega), ← cuts.begin _ (shape.tile_lt (by omega)), ih _ high low,
        cuts.finish _ (shape.tile_lt low), ← shape.tile_last low, last]
      rfl
    · obtain ⟨child, long⟩ : k = s (p k) ∧ Tiles.Long (p k) := by have := parent k; have := s_step (p k); omega
      rw [child, tile_second low long, tile_first low]
      exact cuts.siblings _ (shape.tile_lt low) ((shape.long_iff low).2 long)

/-- Every tile is the tile of a block. -/
theorem occurs {t : Nat} (lt : t < g.count) : ∃ k, 2 ≤ k ∧ g.tile k = t := by
  induction t using Nat.strongRecOn with
  | ind t ih =>
    rcases Nat.eq_zero_or_pos t with rfl | pos
    · exact ⟨2, Nat.le_refl 2, tile_two⟩
    obtain ⟨u, earlier, child⟩ := shape.reached t lt pos
    obtain ⟨k, le, rfl⟩ := ih u earlier (by omega)
    have := lt_s le
    rcases child with rfl | rfl
    · exact ⟨s k, by omega, tile_first le⟩
    · exact ⟨s k + 1, by omega, tile_second le ((shape.long_iff le).1 (Nat.ne_of_gt pos))⟩

end Shape
end Graph
end GreedyQueens.Tiles
