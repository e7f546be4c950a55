import GreedyQueens.Tiles.Proof.Attacks
/-! One step on the real board: from the true state, it places the rule's piece and emits the true letter. No tile is mentioned. -/
namespace GreedyQueens.Tiles

/-- Left of column `m`, every piece is in its band, and every line that has left the band holds a piece. -/
structure Orderly (q : Nat → Nat) (m : Nat) : Prop where
  inBand : ∀ n < m, InBand (placement n (q n))
  rows : ∀ y, y + 16 < p m → ∃ n < m, q n = y
  diagonals : ∀ d : Int, p m + 16 < m + d → m + d + 16 < s m → ∃ n < m, (q n : Int) - n = d

variable {r : Rule} {m : Nat} {held : Placement → Prop} {piece : Placement} {emitted : Letter}

/-- Below the band, and between its two sides, every square is attacked. -/
theorem Orderly.attacked {q : Nat → Nat} (h : Orderly q m) (far : 186 ≤ m) {z : Nat} (high : z ≤ s m + 16)
    (outside : ¬ InBand (placement m z)) : ∃ n < m, r.Attacks n (q n) m z := by
  have := sizes_far far
  rw [inBand_iff] at outside
  by_cases below : z + 16 < p m
  · obtain ⟨n, lt, row⟩ := h.rows z below
    exact ⟨n, lt, .inl row⟩
  · obtain ⟨n, lt, diagonal⟩ := h.diagonals (z - m) (by omega) (by omega)
    exact ⟨n, lt, .inr (.inl (by omega))⟩

theorem Step.piece_eq {q : Nat → Nat → Nat} {v : Nat} (bounded : Bounded r) (far : 186 ≤ m) (obeys : Obeys r q v m)
    (orderly : Orderly (q v) m) (lower : ∀ P, held P ↔ ∃ u < v, placement m (q u m) = P)
    (step : Step r m (trueState r (q v) m (p m + 17)) held piece emitted) : piece = placement m (q v m) := by
  obtain ⟨z, rfl⟩ := exists_row far step.inBand
  obtain ⟨free, least⟩ := obeys
  rw [dif_neg (by have := bounded.first; omega)] at least
  have known {y : Nat} (inBand : InBand (placement m y)) :
      r.Free q v m y ↔ ¬ held (placement m y) ∧ ¬ (trueState r (q v) m (p m + 17)).Attacks r m (placement m y) := by
    simp only [attacks_iff bounded far orderly.inBand inBand, lower, placement_inj, Rule.Free, not_exists, not_and]
  refine congrArg _ (Nat.le_antisymm (Nat.le_of_not_lt fun lt => ?_)
    (Nat.le_of_not_lt fun lt => least z lt ((known step.inBand).2 step.free)))
  by_cases inBand : InBand (placement m (q v m))
  · exact not_or.2 ((known inBand).1 free) (step.first _ inBand (before_of_lt lt))
  · have := inBand_iff.1 step.inBand
    have := sizes_far far
    obtain ⟨n, earlier, hit⟩ := orderly.attacked (r := r) far (by omega) inBand
    exact free.2 n earlier hit

variable {q : Nat → Nat} (step : Step r m (trueState r q m (p m + 17)) held (placement m (q m)) emitted)
include step

/-- An upper piece in row `m` has been read, as the later ones are higher. -/
theorem Step.emitted_eq (far : 186 ≤ m) (orderly : Orderly q m) : emitted = letter q m := by
  have := sizes_far far
  have row : emitted.row = (letter q m).row := by
    rw [Bool.eq_iff_iff, step.emittedRow, letter_row]
    refine ⟨fun ⟨_, n, _, _, _⟩ => ⟨n, by omega⟩, fun ⟨n, le, _⟩ => ⟨by omega, n, ?_⟩⟩
    have := unread_above (m := m) (n := n)
    have := inBand_iff.1 <| (Nat.lt_or_eq_of_le le).elim (orderly.inBand n) fun last => last ▸ step.inBand
    omega
  have offset : emitted.offset = (letter q m).offset := by
    by_cases side : m ≤ q m <;> simp [step.emittedOffset, letter, placement, base, side]
  cases emitted
  exact congr (congrArg Letter.mk row) offset

theorem Step.orderly (orderly : Orderly q m) : Orderly q (m + 1) where
  inBand := Nat.forall_lt_succ_right.2 ⟨orderly.inBand, step.inBand⟩
  rows y left := by
    have := p_step m
    by_cases before : y + 16 < p m
    · obtain ⟨n, _, _⟩ := orderly.rows y before
      exact ⟨n, by omega⟩
    rcases step.row (by omega) with ⟨-, n, _, -, _⟩ | new
    · exact ⟨n, by omega⟩
    · exact ⟨m, by have := placement_eq_lower.1 new; omega⟩
  diagonals d low high := by
    have := p_step m
    have := s_step m
    by_cases lowest : m + d ≤ p m + 16
    · rcases step.lowerDiagonal (by omega) with ⟨-, n, _, -, _⟩ | new
      · exact ⟨n, by omega⟩
      · exact ⟨m, by have := placement_eq_lower.1 new; omega⟩
    by_cases highest : s m ≤ m + d + 16
    · rcases step.upperDiagonal (by omega) with ⟨-, n, _, -, _⟩ | new
      · exact ⟨n, by omega⟩
      · exact ⟨m, by have := placement_eq_upper.1 new; omega⟩
    obtain ⟨n, _, _⟩ := orderly.diagonals d (by omega) (by omega)
    exact ⟨n, by omega⟩

end GreedyQueens.Tiles
