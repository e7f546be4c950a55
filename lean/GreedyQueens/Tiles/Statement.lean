import GreedyQueens.Rule.Statement
/-! What an accepted certificate of the kind `tiles` establishes. -/
namespace GreedyQueens.Tiles

/-- ⌊n φ⌋, where φ = (1 + √5)/2. `Nat.sqrt` and `/` round down. -/
def floorPhi (n : Nat) : Nat := (n + Nat.sqrt (5 * n * n)) / 2

/-- ⌊(n + 1) φ⌋ - 1, which is 0, 2, 3, 5, 7, 8, ... -/
def s (n : Nat) : Nat := floorPhi (n + 1) - 1

/-- ⌊(n + 2)/φ⌋ - 1, as 1/φ = φ - 1. It is 0, 0, 1, 2, 2, 3, ... -/
def p (n : Nat) : Nat := floorPhi (n + 2) - (n + 2) - 1

/-- The least and the greatest offsets of one layer. -/
structure Offsets where
  (upperLeast upperGreatest lowerLeast lowerGreatest : Int)

/-- Where `P` holds, `f` stays between `least` and `greatest`, and it takes both values. -/
def Extremes (P : Nat → Prop) (f : Nat → Int) (least greatest : Int) : Prop :=
  (∀ n, P n → least ≤ f n ∧ f n ≤ greatest) ∧ (∃ n, P n ∧ f n = least) ∧ (∃ n, P n ∧ f n = greatest)

/-- The rule has a solution and, in its layers, no other. Every row and every diagonal holds exactly one
piece of each layer. The offset of the piece in column `n` is its row less s(n) if it is on or above the main
diagonal, and its row less p(n) if it is below; `offsets` has the extremes of both, for each layer. -/
def Settles (r : Rule) (offsets : List Offsets) : Prop :=
  offsets.length = r.value + 1 ∧ (∃ q, r.Solution q) ∧ ∀ q, r.Solution q → ∀ v ≤ r.value,
    (∀ q', r.Solution q' → ∀ n, q' v n = q v n) ∧
    (∀ y, ExactlyOne fun n => q v n = y) ∧ (∀ d : Int, ExactlyOne fun n => (q v n : Int) - n = d) ∧
    ∃ k, offsets[v]? = some k ∧
      Extremes (fun n => n ≤ q v n) (fun n => (q v n : Int) - s n) k.upperLeast k.upperGreatest ∧
      Extremes (fun n => q v n < n) (fun n => (q v n : Int) - p n) k.lowerLeast k.lowerGreatest

end GreedyQueens.Tiles
