import GreedyQueens.Statement
/-! The corollary on runs and gaps in Boon Suan Ho's "Greedy Queens and the Golden Ratio". The origin counts as upper. -/
namespace GreedyQueens.Sides

/-- `P` holds of the `k` numbers from `a` on, and of neither neighbour. -/
structure IsRun (P : Nat → Prop) (a k : Nat) : Prop where
  pos : 0 < k
  inside : ∀ n, a ≤ n → n < a + k → P n
  before : ∀ n, n + 1 = a → ¬ P n
  after : ¬ P (a + k)

/-- `P` holds of `a`, and next of `a + k`. -/
structure IsGap (P : Nat → Prop) (a k : Nat) : Prop where
  pos : 0 < k
  first : P a
  between : ∀ n, a < n → n < a + k → ¬ P n
  next : P (a + k)

/-- The runs of `P` are infinitely many, and these are all of them, in order. -/
structure ListsRuns (P : Nat → Prop) (start length : Nat → Nat) : Prop where
  run : ∀ i, IsRun P (start i) (length i)
  ordered : ∀ i, start i < start (i + 1)
  first : ∀ n < start 0, ¬ P n
  between : ∀ i n, start i + length i ≤ n → n < start (i + 1) → ¬ P n

/-- Each part says that some lengths occur, and that no other does. The A-numbers are those of the OEIS. -/
structure RunsAndGaps (q : Nat → Nat) : Prop where
  /-- A275885 -/
  lowerRuns : ∀ k, (∃ a, IsRun (fun n => q n < n) a k) ↔ 1 ≤ k ∧ k ≤ 3
  /-- A275886 -/
  upperRuns : ∀ k, (∃ a, IsRun (fun n => n ≤ q n) a k) ↔ 1 ≤ k ∧ k ≤ 5
  /-- A275888 -/
  upperGaps : ∀ k, (∃ a, IsGap (fun n => n ≤ q n) a k) ↔ 1 ≤ k ∧ k ≤ 4
  /-- A275889 -/
  lowerGaps : ∀ k, (∃ a, IsGap (fun n => q n < n) a k) ↔ 1 ≤ k ∧ k ≤ 6
  /-- So no run and no gap is endless. -/
  listed : ∃ start length, ListsRuns (fun n => q n < n) start length
  /-- A275887: a length of lower run comes `m` times in a row, and no length comes for ever. -/
  repeats : ∀ start length, ListsRuns (fun n => q n < n) start length →
    (∀ m, (∃ i, IsRun (fun j => length j = length i) i m) ↔ 1 ≤ m ∧ m ≤ 9 ∨ m = 11) ∧ ∀ i, ∃ j > i, length j ≠ length i

end GreedyQueens.Sides
