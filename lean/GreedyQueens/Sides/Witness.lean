import GreedyQueens.Rule.Proof.Start
import GreedyQueens.Sides.Pattern
/-! That a pattern occurs is shown by a path down the tree of columns to a place where it does. -/
namespace GreedyQueens.Sides
open Rule

/-- The states of some columns, from the one with these Zeckendorf digits on. The lowest digit comes first. -/
def statesFrom (A : Automaton) : List Nat → List Nat
  | [] => firstStates A 20
  | digit :: higher => (A.down (statesFrom A higher)).drop digit

/-- The Zeckendorf digits of `n` for `count` weights `a`, `b`, `a + b`, ..., and what is left over. This only guides the path. -/
def digitsOf (n a b : Nat) : (count : Nat) → List Nat × Nat
  | 0 => ([], n)
  | count + 1 => let (higher, left) := digitsOf n b (a + b) count; (left / a :: higher, left % a)

def sidesOf (A : Automaton) (states : List Nat) : List Bool := states.map fun u => ((A.state u).claim 0).upper

/-- The pattern is seen at column `n`, which is below 10946. -/
def seenAt (A : Automaton) (pattern : Pattern) (n : Nat) : Bool := begins pattern (sidesOf A (statesFrom A (digitsOf n 1 2 19).1))

variable {A : Automaton} {pattern : Pattern}

theorem occurs_of_run {a count : Nat} (h : begins pattern (sidesOf A (A.run a count))) : Occurs (A.upper 0) pattern a :=
  occurs_of_begins (count := count) (by rwa [sidesOf, Automaton.run, List.map_map] at h)

theorem statesFrom_real (shape : A.Shape) (digits : List Nat) : ∃ a count, statesFrom A digits = A.run a count := by
  induction digits with
  | nil => exact ⟨0, 20, by rw [statesFrom, firstStates_eq shape]⟩
  | cons digit higher ih =>
    obtain ⟨a, count, real⟩ := ih
    rw [statesFrom, real, shape.down_run, Automaton.run, ← List.map_drop, List.drop_range']
    exact ⟨_, _, rfl⟩

theorem occurs_of_seenAt (shape : A.Shape) {n : Nat} (h : seenAt A pattern n) : ∃ a, Occurs (A.upper 0) pattern a := by
  obtain ⟨a, _, real⟩ := statesFrom_real shape (digitsOf n 1 2 19).1
  rw [seenAt, real] at h
  exact ⟨a, occurs_of_run h⟩

end GreedyQueens.Sides
