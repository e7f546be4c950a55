/-! An automaton, and the rows that it gives. This file imports nothing. -/
namespace GreedyQueens

/-- What a state claims for one layer: the side, U or L, and the offset. -/
structure Placement where
  upper : Bool
  offset : Int

structure State where
  children : List Nat
  claims : List Placement

/-- The states are numbered 0, ..., `size` - 1. -/
structure Automaton where
  size : Nat
  state : Nat → State

/-- The states of the first columns: begin with state 0, and replace each by its children `k` times. -/
def Automaton.level (A : Automaton) : Nat → List Nat
  | 0 => [0]
  | k + 1 => (A.level k).flatMap fun u => (A.state u).children

def Automaton.stateOf (A : Automaton) (n : Nat) : Nat := (A.level n).getD n 0

/-- The first child of a column. -/
def Automaton.s (A : Automaton) : Nat → Nat
  | 0 => 0
  | n + 1 => A.s n + (A.state (A.stateOf n)).children.length

/-- The parent of a column: s(p(n)) ≤ n < s(p(n) + 1). -/
def Automaton.p (A : Automaton) : Nat → Nat
  | 0 => 0
  | n + 1 => if A.s (A.p n + 1) ≤ n + 1 then A.p n + 1 else A.p n

def State.claim (q : State) (v : Nat) : Placement := q.claims.getD v ⟨true, 0⟩

/-- The row that the automaton gives for layer `v` in column `n`. -/
def Automaton.row (A : Automaton) (v n : Nat) : Int :=
  let claim := (A.state (A.stateOf n)).claim v
  (if claim.upper then A.s n else A.p n) + claim.offset

/-- The sum of the digits times the weights `a`, `b`, `a + b`, ..., each the sum of the two before it. -/
def weigh (a b : Nat) : List Nat → Nat
  | [] => 0
  | digit :: higher => digit * a + weigh b (a + b) higher

/-- Digits, the lowest first, that are 0 or 1, with no two 1s together. They stand for `weigh 1 2 digits`. -/
def Zeckendorf : List Nat → Prop
  | [] => True
  | digit :: higher => digit + higher.headD 0 ≤ 1 ∧ Zeckendorf higher

/-- The state reached from state 0 by these digits, the highest first. -/
def Automaton.read (A : Automaton) : List Nat → Option Nat
  | [] => some 0
  | digit :: higher => (A.read higher).bind fun u => (A.state u).children[digit]?

/--
The automaton is finite, and reads Zeckendorf digits. Every column has such digits, and they lead to its state.
Appending a 0 to them gives s(n), and dropping the lowest gives p(n).
-/
def Automaton.ReadsZeckendorf (A : Automaton) : Prop := ∀ n,
  A.stateOf n < A.size ∧ (∃ digits, Zeckendorf digits ∧ weigh 1 2 digits = n) ∧
  ∀ digits, Zeckendorf digits → weigh 1 2 digits = n →
    A.read digits = some (A.stateOf n) ∧ A.s n = weigh 1 2 (0 :: digits) ∧ A.p n = weigh 1 2 digits.tail

end GreedyQueens
