import GreedyQueens.Rule.Statement
import GreedyQueens.Tiles.Statement
/-!
The game of a rule, and its Sprague-Grundy values. One token stands on the board of squares (column, row), both
counted from 0. Two players move it in turn, and one who cannot move loses. The rule's `first` and `value` play no part.
-/
namespace GreedyQueens.Game

/-- The token may go from the first square to the second. Both are pairs of natural numbers, so no move leaves the board. -/
inductive Move (r : Rule) : Nat × Nat → Nat × Nat → Prop where
  | left {n y k : Nat} : 0 < k → Move r (n + k, y) (n, y)
  | down {n y k : Nat} : 0 < k → Move r (n, y + k) (n, y)
  | downLeft {n y k : Nat} : 0 < k → Move r (n + k, y + k) (n, y)
  /-- The game `greedy` has this move, and `wythoff` has not. -/
  | upLeft {n y k : Nat} : 0 < k → r.greedy → Move r (n + k, y) (n, y + k)
  /-- `k` columns left and `l` rows down, which is up if `l` is negative. -/
  | leap {n y z k : Nat} {l : Int} : 0 < k → (k, l) ∈ r.leaps → z = y + l → Move r (n + k, z) (n, y)

/-- `m` is the least natural number that is not `excluded`. -/
def IsMex (excluded : Nat → Prop) (m : Nat) : Prop := ¬ excluded m ∧ ∀ v < m, excluded v

/-- `g n y` is the Sprague-Grundy value of column `n` and row `y`: the least number that is the value of no square one move away. -/
def IsGrundy (r : Rule) (g : Nat → Nat → Nat) : Prop :=
  ∀ n y, IsMex (fun v => ∃ x z, Move r (n, y) (x, z) ∧ g x z = v) (g n y)

/-- The game has exactly one Sprague-Grundy function, and the rule has a solution. Layer `v` is the squares of value `v`. -/
def LayersAreValues (r : Rule) : Prop :=
  (∃ g, IsGrundy r g ∧ ∀ g', IsGrundy r g' → g' = g) ∧ (∃ q, r.Solution q) ∧
  ∀ g q, IsGrundy r g → r.Solution q → ∀ v ≤ r.value, ∀ n y, g n y = v ↔ q v n = y

/-- The value `v` occurs exactly once in every column, in every row and on every diagonal. -/
structure OncePerLine (g : Nat → Nat → Nat) (v : Nat) : Prop where
  column : ∀ n, ExactlyOne fun y => g n y = v
  row : ∀ y, ExactlyOne fun n => g n y = v
  diagonal : ∀ d : Int, ExactlyOne fun n => ∃ y : Nat, y - n = d ∧ g n y = v

/--
Each value up to the rule's occurs exactly once on every line. The automaton gives its square in each column, and
the constants are the infima and suprema of y - n φ on and above the main diagonal, and of y - n/φ below it.
-/
def Solved (r : Rule) (A : Automaton) (constants : List Constants) : Prop :=
  A.ReadsZeckendorf ∧ (∃ g, IsGrundy r g) ∧ ∀ g, IsGrundy r g → ∀ v ≤ r.value, OncePerLine g v ∧
    ∃ y : Nat → Nat, (∀ n, g n (y n) = v ∧ y n = A.row v n) ∧ ∃ k, constants[v]? = some k ∧ k.Proper ∧
      Spans (fun n => n ≤ y n) (fun n => offUpper n (y n)) k.upperLow k.upperHigh ∧
      Spans (fun n => y n < n) (fun n => offLower n (y n)) k.lowerLow k.lowerHigh

/--
Each value up to the rule's occurs exactly once on every line. For its square (n, y), `offsets` has the least and the
greatest of y - s(n) on and above the main diagonal, and of y - p(n) below it.
-/
def Settled (r : Rule) (offsets : List Tiles.Offsets) : Prop :=
  (∃ g, IsGrundy r g) ∧ ∀ g, IsGrundy r g → ∀ v ≤ r.value, OncePerLine g v ∧
    ∃ y : Nat → Nat, (∀ n, g n (y n) = v) ∧ ∃ k, offsets[v]? = some k ∧
      Tiles.Extremes (fun n => n ≤ y n) (fun n => (y n : Int) - Tiles.s n) k.upperLeast k.upperGreatest ∧
      Tiles.Extremes (fun n => y n < n) (fun n => (y n : Int) - Tiles.p n) k.lowerLeast k.lowerGreatest

end GreedyQueens.Game
