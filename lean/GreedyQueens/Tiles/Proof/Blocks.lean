import GreedyQueens.Tiles.Proof.Tree
/-!
Every block looks like block 2, as far as differences of `s` and `p` go.

After any column, s repeats its own beginning for no columns at all. If it does so for i columns after n, then it does
for s(i) + 1 columns after s(n). Eight such steps give 87 columns, or 142 from a long column, which is more than a run sees.
-/
namespace GreedyQueens.Tiles

/-- The first column of block `k`, which is s⁸(k) + 42. -/
def blockStart (k : Nat) : Nat := 21 * s k + 13 * k + 42

/-- Column `k`, or block `k`, has two children. -/
abbrev Long (k : Nat) : Prop := s (k + 1) = s k + 2

def blockLength (k : Nat) : Nat := if Long k then 55 else 34

/-- How many columns the children of block `k` have together. -/
def childColumns (k : Nat) : Nat := if Long k then 89 else 55

theorem childColumns_pos (k : Nat) : 0 < childColumns k := by unfold childColumns; split <;> omega

theorem s_two : s 2 = 3 := by decide +kernel
theorem long_two : Long 2 := by decide +kernel

theorem long_first (k : Nat) : Long (s k) := by rw [Long, s_s_succ, s_s]

theorem short_second {k : Nat} (long : Long k) : ¬ Long (s k + 1) := by
  have := s_s (k + 1)
  have := s_s_succ k
  rw [Long, Nat.add_assoc, ← long]; omega

theorem blockStart_s (k : Nat) : blockStart (s k) = 34 * s k + 21 * k + 42 := by rw [blockStart, s_s]; omega

theorem blockStart_second (k : Nat) : blockStart (s k + 1) = blockStart (s k) + 55 := by
  rw [blockStart, blockStart, long_first]; omega

theorem blockStart_children (k : Nat) : blockStart (s (k + 1)) = blockStart (s k) + childColumns k := by
  have := s_step k
  rw [blockStart_s, blockStart_s, childColumns]; split <;> omega

/-- For `length` columns after column `n`, s rises as it does after column 0. -/
def Repeats (n length : Nat) : Prop := ∀ i ≤ length, s (n + i) = s n + s i

theorem Repeats.children {n length : Nat} (h : Repeats n length) : Repeats (s n) (s length + 1) := fun j le => by
  have := s_s n
  by_cases last : j = s length + 1
  · have whole := h length (Nat.le_refl _)
    rw [last, ← Nat.add_assoc, ← whole, s_s_succ, s_s_succ]; omega
  have above := h (p j) (by have := s_step length; have := le_p_iff (a := length + 1) (n := j); omega)
  rcases parent j with ⟨first, _⟩ | ⟨second, _, _⟩
  · rw [show s n + j = s (n + p j) by omega, s_s]; omega
  · rw [show s n + j = s (n + p j) + 1 by omega, s_s_succ]; omega

/-- (T1): s(s⁸(k) + i) = s⁹(k) + s(i), for i up to 42 plus the length of block `k`. -/
theorem s_in_block (k : Nat) {i : Nat} (le : i ≤ 42 + blockLength k) :
    s (21 * s k + 13 * k + i) = 34 * s k + 21 * k + s i := by
  have eight {length : Nat} (h : Repeats k length) := h.children.children.children.children.children.children.children.children
  have power : s (s (s (s (s (s (s (s k))))))) = 21 * s k + 13 * k := by simp only [↓s_s]; omega
  have next : s (21 * s k + 13 * k) = 34 * s k + 21 * k := by rw [← power]; simp only [↓s_s]; omega
  rw [← next, ← power]
  unfold blockLength at le
  split at le
  · refine eight (length := 1) (fun j le => ?_) i (Nat.le_trans le (by decide +kernel))
    obtain rfl | rfl : j = 0 ∨ j = 1 := by omega
    · rw [s_zero]; rfl
    · rwa [show s 1 = 2 by decide +kernel]
  · refine eight (length := 0) (fun j le => ?_) i (Nat.le_trans le (by decide +kernel))
    rw [Nat.le_zero.1 le, s_zero]; rfl

variable {k : Nat}

/-- (T2), for the columns that a run reads and their neighbours: `x` by block 2 stands for `x'` by block `k`. -/
theorem s_read {x x' : Nat} (low : 89 ≤ x) (high : x ≤ 131 + blockLength k) (same : x' + 131 = blockStart k + x) :
    s x' + 186 = blockStart (s k) + s x := by
  obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le low
  have there := s_in_block k (i := i) (by omega)
  have here := s_in_block 2 (i := i) (by rw [blockLength, if_pos long_two]; unfold blockLength at high; split at high <;> omega)
  rw [s_two] at here
  rw [blockStart] at same
  rw [show x' = 21 * s k + 13 * k + i by omega, there, blockStart_s, here]; omega

/-- The letters that a run reads are those of its block. -/
theorem p_range {j : Nat} (lt : j < childColumns k) : 115 ≤ p (186 + j) ∧ p (186 + j) < 115 + blockLength k := by
  have : s 115 = 186 ∧ s 149 = 241 ∧ s 170 = 275 := by decide +kernel
  rw [← Nat.not_le (b := p _), le_p_iff, le_p_iff]
  unfold childColumns at lt; unfold blockLength
  split at lt
  · rw [if_pos ‹_›]; simp only [Nat.reduceAdd]; omega
  · rw [if_neg ‹_›]; simp only [Nat.reduceAdd]; omega

/-- (T2), for the columns that a run places and their neighbours. -/
theorem s_p_placed {m m' : Nat} (low : 154 ≤ m) (high : m ≤ 186 + childColumns k) (same : m' + 186 = blockStart (s k) + m) :
    p m' + 131 = blockStart k + p m ∧ s m' + 317 = blockStart (s k) + blockStart k + s m := by
  have least : 95 ≤ p m := le_p_iff.2 (Nat.le_trans (by decide +kernel) low)
  have most : p m ≤ 115 + blockLength k := by
    have := childColumns_pos k
    have := p_range (k := k) (j := childColumns k - 1) (by omega)
    have := p_step (186 + (childColumns k - 1))
    have := p_mono (x := m) (y := 186 + (childColumns k - 1) + 1) (by omega)
    omega
  have start : 42 ≤ blockStart k := Nat.le_add_left _ _
  have first := s_read (k := k) (x := p m) (x' := blockStart k + p m - 131) (by omega) (by omega) (by omega)
  have next := s_read (k := k) (x := p m + 1) (x' := blockStart k + p m - 131 + 1) (by omega) (by omega) (by omega)
  have here := parent m
  have := s_step (p m)
  have there := parent m'
  rw [p_eq_of_child (a := blockStart k + p m - 131) (n := m') (by omega) (by omega)] at there ⊢
  omega

end GreedyQueens.Tiles
