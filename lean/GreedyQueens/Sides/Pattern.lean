/-! Patterns in a word of sides, where `true` is upper, and how to see that one occurs. -/
namespace GreedyQueens.Sides

/-- Each item stands for its side, repeated any one of its numbers of times. -/
abbrev Pattern := List (Bool × List Nat)

def Occurs (side : Nat → Bool) : Pattern → Nat → Prop
  | [], _ => True
  | (b, counts) :: rest, a => ∃ k ∈ counts, (∀ n, a ≤ n → n < a + k → side n = b) ∧ Occurs side rest (a + k)

def Never (side : Nat → Bool) (pattern : Pattern) : Prop := ∀ a, ¬ Occurs side pattern a

def begins : Pattern → List Bool → Bool
  | [], _ => true
  | (b, counts) :: rest, word => counts.any fun k => word.take k == List.replicate k b && begins rest (word.drop k)

theorem occurs_of_begins {side : Nat → Bool} {pattern : Pattern} {a count : Nat}
    (h : begins pattern ((List.range' a count).map side)) : Occurs side pattern a := by
  induction pattern generalizing a count with
  | nil => trivial
  | cons item rest ih =>
    simp only [begins, List.any_eq_true, Bool.and_eq_true, beq_iff_eq, ← List.map_drop, List.drop_range', Nat.mul_one] at h
    obtain ⟨k, mem, same, later⟩ := h
    refine ⟨k, mem, fun n low high => ?_, ih later⟩
    have := congrArg (·[n - a]?) same
    grind

/-- A sequence that increases cuts the numbers from its first on into pieces. -/
theorem exists_piece {cut : Nat → Nat} (ordered : ∀ i, cut i < cut (i + 1)) {n : Nat} (le : cut 0 ≤ n) :
    ∃ i, cut i ≤ n ∧ n < cut (i + 1) := by
  induction le with
  | refl => exact ⟨0, Nat.le_refl _, ordered 0⟩
  | @step n _ ih =>
    obtain ⟨i, _⟩ := ih
    by_cases inside : n + 1 < cut (i + 1)
    · exact ⟨i, by omega⟩
    · exact ⟨i + 1, by have := ordered (i + 1); omega⟩

end GreedyQueens.Sides
