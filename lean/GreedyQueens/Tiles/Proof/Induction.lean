import GreedyQueens.Tiles.Proof.Path
import GreedyQueens.Tiles.Proof.Run
/-!
The induction over blocks: the run of each block's tile is true. It begins where the run of the block before it ended, and
its word was emitted by the run of its parent, which is an earlier block.
-/
namespace GreedyQueens.Tiles

/-- `q` is a solution, and its first columns are the literal ones of a valid graph. -/
structure Setting (r : Rule) (g : Graph) (L : Labels) (q : Nat → Nat → Nat) : Prop extends Valid r g L where
  solution : r.Solution q
  literal : ∀ v, ∀ n < 186, L.board v n = q v n

theorem blockStart_two : blockStart 2 = 131 ∧ blockStart (s 2) = 186 := by decide +kernel

/-- Every column from 186 on is placed by the run of some block. -/
theorem exists_block {n : Nat} (far : 186 ≤ n) :
    ∃ k, 2 ≤ k ∧ ∃ j < childColumns k, n = blockStart (s k) + j := by
  induction far with
  | refl => exact ⟨2, Nat.le_refl 2, 0, childColumns_pos 2, blockStart_two.2.symm⟩
  | step _ ih =>
    obtain ⟨k, le, j, lt, rfl⟩ := ih
    by_cases more : j + 1 < childColumns k
    · exact ⟨k, le, j + 1, more, rfl⟩
    · exact ⟨k + 1, by omega, 0, childColumns_pos _, by rw [blockStart_children]; omega⟩

/-- The run of the tile of block `k` is true to the children of that block. -/
def TrueRun (r : Rule) (g : Graph) (L : Labels) (q : Nat → Nat → Nat) (k : Nat) : Prop :=
  ∀ j < childColumns k, ∀ v ≤ r.value, (L.run (g.tile k)).TrueAt r q v j (blockStart (s k) + j)

namespace Setting

variable {r : Rule} {g : Graph} {L : Labels} {q : Nat → Nat → Nat} (h : Setting r g L q) {k v : Nat}
include h

theorem orderly_start (layer : v ≤ r.value) : Orderly (q v) 186 := by
  have start := h.start v layer
  have : p 186 = 115 ∧ s 186 = 301 := by decide +kernel
  refine ⟨fun n lt => h.literal v n lt ▸ start.inBand n lt, fun y left => ?_, fun d low high => ?_⟩
  · obtain ⟨n, lt, row⟩ := start.rows y (by omega)
    exact ⟨n, lt, h.literal v n lt ▸ row⟩
  · obtain ⟨n, lt, diagonal⟩ := start.diagonals (d + 54).toNat (by omega)
    exact ⟨n, lt, by rw [← h.literal v n lt]; omega⟩

theorem reached_root (layer : v ≤ r.value) : Reached r (q v) (blockStart (s 2)) (L.state (g.begin (g.tile 2)) v) := by
  rw [blockStart_two.2, Graph.tile_two, h.rootState v layer]
  exact ⟨h.orderly_start layer, startState_true (h.literal v)⟩

theorem reached_next (le : 2 ≤ k) (run : TrueRun r g L q k) (layer : v ≤ r.value) :
    Reached r (q v) (blockStart (s (k + 1))) (L.state (g.begin (g.tile (k + 1))) v) := by
  obtain ⟨j, last⟩ := Nat.exists_eq_add_one.2 (childColumns_pos k)
  rw [h.shape.begin_succ h.cuts le, ← (h.runs _ (h.shape.tile_lt le)).finish v layer, h.shape.columns_eq le,
    blockStart_children, last]
  exact (run j (by omega) v layer).next

theorem word_root : WordOf r q 2 (L.word (g.tile 2)) := fun v layer i lt => by
  rw [blockLength, if_pos long_two] at lt
  rw [Graph.tile_two, h.rootWord v layer i lt, blockStart_two.1]
  exact letter_congr fun n _ => h.literal v n (by omega)

theorem word_first (le : 2 ≤ k) (run : TrueRun r g L q k) : WordOf r q (s k) (L.word (g.tile (s k))) := fun v layer i lt => by
  rw [blockLength, if_pos (long_first k)] at lt
  rw [Graph.tile_first le, ← (h.runs _ (h.shape.tile_lt le)).first v layer i lt]
  exact (run i (by unfold childColumns; split <;> omega) v layer).emitted

theorem word_second (le : 2 ≤ k) (long : Long k) (run : TrueRun r g L q k) :
    WordOf r q (s k + 1) (L.word (g.tile (s k + 1))) := fun v layer i lt => by
  rw [blockLength, if_neg (short_second long)] at lt
  rw [Graph.tile_second le long, ← (h.runs _ (h.shape.tile_lt le)).second ((h.shape.long_iff le).2 long) v layer i lt,
    blockStart_second, Nat.add_assoc]
  exact (run (55 + i) (by rw [childColumns, if_pos long]; omega) v layer).emitted

theorem trueRun (le : 2 ≤ k) : TrueRun r g L q k := by
  induction k using Nat.strongRecOn with
  | ind k ih =>
    have runs := h.runs _ (h.shape.tile_lt le)
    refine (h.shape.columns_eq le ▸ runs.follows).trueAt h.bounded h.solution le ?_ fun v layer => ?_
    · rcases Nat.eq_or_lt_of_le le with rfl | lt
      · exact h.word_root
      obtain ⟨low, high⟩ := p_between lt
      rcases parent k with ⟨child, -⟩ | ⟨child, -, long⟩ <;> rw [child]
      · exact h.word_first low (ih _ high low)
      · exact h.word_second low (by omega) (ih _ high low)
    · rw [runs.begin v layer]
      rcases Nat.eq_or_lt_of_le le with rfl | lt
      · exact h.reached_root layer
      obtain ⟨k, rfl⟩ := Nat.exists_eq_add_one.2 (Nat.zero_lt_of_lt lt)
      exact h.reached_next (by omega) (ih k (by omega) (by omega)) layer

theorem orderly (layer : v ≤ r.value) {m : Nat} (far : 186 ≤ m) : Orderly (q v) (m + 1) := by
  obtain ⟨k, le, j, lt, rfl⟩ := exists_block far
  exact (h.trueRun le j lt v layer).next.orderly

/-- The literal columns and the runs have, between them, exactly the sides and offsets of the board. -/
theorem mem_pieces (layer : v ≤ r.value) (P : Placement) :
    P ∈ ((List.range 186).map fun n => placement n (L.board v n)) ++ L.placed v ↔ ∃ n, placement n (q v n) = P := by
  simp only [List.mem_append, List.mem_map, List.mem_range, h.placed v layer]
  constructor
  · rintro (⟨n, lt, rfl⟩ | ⟨t, lt, j, column, rfl⟩)
    · exact ⟨n, by rw [h.literal v n lt]⟩
    · obtain ⟨k, le, rfl⟩ := h.shape.occurs lt
      exact ⟨_, (h.trueRun le j (h.shape.columns_eq le ▸ column) v layer).piece.symm⟩
  · rintro ⟨n, rfl⟩
    rcases Nat.lt_or_ge n 186 with lt | far
    · exact .inl ⟨n, lt, by rw [h.literal v n lt]⟩
    · obtain ⟨k, le, j, lt, rfl⟩ := exists_block far
      exact .inr ⟨_, h.shape.tile_lt le, j, (h.shape.columns_eq le).symm ▸ lt, (h.trueRun le j lt v layer).piece⟩

end Setting
end GreedyQueens.Tiles
