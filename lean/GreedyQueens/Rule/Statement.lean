import GreedyQueens.Automaton.Statement
import GreedyQueens.Statement
/-! What an accepted certificate of the kind `rule` or `automaton` establishes. -/
namespace GreedyQueens

/-- `greedy|wythoff [leap K,L]... [first R0,R1,...] [value G]` -/
structure Rule where
  greedy : Bool
  leaps : List (Nat × Int)
  first : List Nat
  value : Nat

/-- A piece in column `x` and row `y` attacks the square in column `n` and row `z`. -/
def Rule.Attacks (r : Rule) (x y n z : Nat) : Prop :=
  y = z ∨ x + z = n + y ∨ (r.greedy ∧ x + y = n + z) ∨ ∃ l ∈ r.leaps, n = x + l.1 ∧ z = y + l.2

/-- `q v n` is the row of layer `v` in column `n`. A square is free for layer `v` if no lower layer
holds it and no earlier piece of layer `v` attacks it. -/
def Rule.Free (r : Rule) (q : Nat → Nat → Nat) (v n z : Nat) : Prop :=
  (∀ u < v, q u n ≠ z) ∧ ∀ x < n, ¬ r.Attacks x (q v x) n z

/-- Each piece stands on a free square: the one that `first` fixes, or else the lowest. -/
def Rule.Solution (r : Rule) (q : Nat → Nat → Nat) : Prop :=
  ∀ v ≤ r.value, ∀ n, r.Free q v n (q v n) ∧
    if h : n < r.first.length then q v n = r.first[n] else ∀ z < q v n, ¬ r.Free q v n z

structure Constants where
  (upperLow upperHigh lowerLow lowerHigh : Surd)

/-- No denominator is 0, so the four are real numbers. -/
def Constants.Proper (k : Constants) : Prop := 0 < k.upperLow.c ∧ 0 < k.upperHigh.c ∧ 0 < k.lowerLow.c ∧ 0 < k.lowerHigh.c

def ExactlyOne (P : Nat → Prop) : Prop := ∃ n, P n ∧ ∀ m, P m → m = n

/-- The rule has a solution and, in its layers, no other. The automaton gives it. Every row and every
diagonal holds exactly one piece of each layer, and the constants are its infima and suprema. -/
def Solves (r : Rule) (A : Automaton) (constants : List Constants) : Prop :=
  A.ReadsZeckendorf ∧ constants.length = r.value + 1 ∧ (∃ q, r.Solution q) ∧ ∀ q, r.Solution q → ∀ v ≤ r.value,
    (∀ n, q v n = A.row v n) ∧
    (∀ y, ExactlyOne fun n => q v n = y) ∧ (∀ d : Int, ExactlyOne fun n => (q v n : Int) - n = d) ∧
    ∃ k, constants[v]? = some k ∧ k.Proper ∧
      Spans (fun n => n ≤ q v n) (fun n => offUpper n (q v n)) k.upperLow k.upperHigh ∧
      Spans (fun n => q v n < n) (fun n => offLower n (q v n)) k.lowerLow k.lowerHigh

end GreedyQueens
