import GreedyQueens.Tiles.Proof.Tree
import GreedyQueens.Tiles.Step
/-! Squares, named by their rows and by their sides and offsets; and how far apart the two sides of a band are. -/
namespace GreedyQueens.Tiles

variable {m y z : Nat}

theorem placement_upper (h : m ≤ y) : placement m y = ⟨true, (y : Int) - s m⟩ := by simp [placement, base, h]

theorem placement_lower (h : y < m) : placement m y = ⟨false, (y : Int) - p m⟩ := by
  simp [placement, base, Nat.not_le.2 h]

theorem placement_eq_upper {o : Int} : placement m y = ⟨true, o⟩ ↔ m ≤ y ∧ (y : Int) = s m + o := by
  rcases Nat.lt_or_ge y m with h | h <;> simp [placement_upper, placement_lower, h] <;> omega

theorem placement_eq_lower {o : Int} : placement m y = ⟨false, o⟩ ↔ y < m ∧ (y : Int) = p m + o := by
  rcases Nat.lt_or_ge y m with h | h <;> simp [placement_upper, placement_lower, h] <;> omega

theorem base_add_offset (m y : Nat) : (base (placement m y).upper m : Int) + (placement m y).offset = y := by
  simp only [placement]; omega

theorem placement_inj : placement m y = placement m z ↔ y = z :=
  ⟨fun h => by have := base_add_offset m y; rw [h, base_add_offset] at this; omega, congrArg _⟩

theorem before_of_lt (lt : y < z) : Before (placement m y) (placement m z) := by
  rcases Nat.lt_or_ge y m with h | h <;> rcases Nat.lt_or_ge z m with h' | h' <;>
    simp [Before, placement_upper, placement_lower, h, h'] <;> omega

theorem inBand_iff : InBand (placement m y) ↔
    (m ≤ y ∧ s m ≤ y + 16 ∧ y ≤ s m + 16) ∨ (y < m ∧ p m ≤ y + 16 ∧ y ≤ p m + 16) := by
  rcases Nat.lt_or_ge y m with h | h
  · simp only [InBand, placement_lower h]; omega
  · simp only [InBand, placement_upper h]; omega

/-- From column 186 on, each side of the band is on the board, and on its own side of the main diagonal. -/
theorem sizes_far (far : 186 ≤ m) : 16 ≤ p m ∧ p m + 16 < m ∧ m + 16 < s m := by have := sizes m; omega

theorem exists_row (far : 186 ≤ m) {P : Placement} (h : InBand P) : ∃ y, placement m y = P := by
  have := sizes_far far
  obtain ⟨_ | _, o⟩ := P <;> simp only [InBand] at h
  · exact ⟨(p m + o).toNat, placement_eq_lower.2 (by omega)⟩
  · exact ⟨(s m + o).toNat, placement_eq_upper.2 (by omega)⟩

/-- The band of a column whose letter is unread at column `m` lies above row `m`. -/
theorem unread_above {n : Nat} (unread : p m + 16 ≤ n) : m + 16 < s n := by
  have := s_stretch (x := p m) (y := n) (by omega)
  have := parent m
  omega

/-- No leap reaches from the upper side of one band to the lower side of a later one. -/
theorem leap_short {n : Nat} (far : 186 ≤ m) (near : m ≤ n + 32) : p m + 64 < s n := by
  have := sizes m
  have := s_stretch (x := 154) (y := n) (by omega)
  have : s 154 = 249 := by decide +kernel
  omega

end GreedyQueens.Tiles
