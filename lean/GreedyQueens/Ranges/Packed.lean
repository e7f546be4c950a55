import GreedyQueens.Ranges.Check

/-!
The obligation `ranges` once more, in a form that the kernel evaluates in seconds. The kernel is fast only at `Nat`'s own
operations, called by name, so all numbers are natural and have one denominator, and hints replace every search.
-/
namespace GreedyQueens.Ranges

/-- The ranges of an automaton's states, and hints. Nothing in it is trusted. -/
structure Packed where
  denominator : Nat
  /-- What has been added to each numerator, to make it natural. -/
  bias : Nat
  /-- The bits of a field. -/
  width : Nat
  /--
  For each state, six fields, the lowest first: a and b of `low`, a and b of `high`, and for each of the two,
  2 u + t, where u is the parent that gives it, by the digit t.
  -/
  record : Nat → Nat

/-- The states that give the four constants of a layer. -/
structure Ends where
  (upperLow upperHigh lowerLow lowerHigh : Nat)

/-- a + b √5 ≤ c + d √5. Of each two opposite differences, one is cut off at 0. -/
def rootLe (a b c d : Nat) : Bool :=
  Nat.ble (Nat.add (Nat.pow (Nat.sub a c) 2) (Nat.mul 5 (Nat.pow (Nat.sub b d) 2)))
    (Nat.add (Nat.pow (Nat.sub c a) 2) (Nat.mul 5 (Nat.pow (Nat.sub d b) 2)))

namespace Packed
variable (P : Packed) (A : Automaton)

def field (i v : Nat) : Nat := Nat.mod (Nat.shiftRight (P.record v) (Nat.mul i P.width)) (Nat.pow 2 P.width)

/-- The number in the fields `i` and `i` + 1: `low` for 0, and `high` for 2. -/
def number (i v : Nat) : Surd := ⟨(P.field i v : Int) - P.bias, (P.field i.succ v : Int) - P.bias, P.denominator⟩

/-- Hands `compare` the number `i` of state `v` and the child by `t` of the number `j` of state `u`, scaled and shifted alike. -/
def onEdge (compare : Nat → Nat → Nat → Nat → Bool) (i v j u t : Nat) : Bool :=
  compare (Nat.add (Nat.mul 2 (P.field i v)) (Nat.mul 5 (P.field j.succ u)))
    (Nat.add (Nat.add (Nat.mul 2 (P.field i.succ v)) (P.field j u)) (Nat.mul t P.denominator))
    (Nat.add (P.field j u) (Nat.add (Nat.mul 6 P.bias) (Nat.mul 3 (Nat.mul t P.denominator))))
    (Nat.add (P.field j.succ u) (Nat.mul 2 P.bias))

def belowChild : (i v j u t : Nat) → Bool := P.onEdge rootLe
def aboveChild : (i v j u t : Nat) → Bool := P.onEdge fun a b c d => rootLe c d a b

/-- The ranges of the children of `u`, from the digit `t` on, hold what it gives them. -/
noncomputable def boundsFrom (u : Nat) (children : List Nat) : (t : Nat) → Bool :=
  children.rec (fun _ => true) fun v _ rest t => P.belowChild 0 v 2 u t && P.aboveChild 2 v 0 u t && rest t.succ

/-- The hint in field `i` of state `v` names an edge to `v` that passes `test`. -/
def hinted (i v : Nat) (test : Nat → Nat → Bool) : Bool :=
  let u := Nat.div (P.field i v) 2
  let t := Nat.mod (P.field i v) 2
  Nat.blt u A.size && ((A.state u).children.drop t).head?.any (Nat.beq v) && test u t

noncomputable def stateSolves (v : Nat) : Bool :=
  P.boundsFrom v (A.state v).children 0 && P.hinted A 4 v (P.aboveChild 0 v 2) && P.hinted A 5 v (P.belowChild 2 v 0)

/-- What is not checked state by state. -/
def Framed : Prop := 0 < P.denominator ∧ P.number 0 0 ≤ ⟨0, 0, 1⟩ ∧ ⟨0, 0, 1⟩ ≤ P.number 2 0
  deriving Decidable

variable (layer : Nat) (ends : Ends)

/-- Number `i` of `u` is at most number `i` of `v`, once each has its state's shift. -/
def shiftedLe (i u v : Nat) : Bool :=
  rootLe (Nat.add (P.field i u) (Nat.mul (Int.sub (shift A layer u) (shift A layer v)).toNat P.denominator)) (P.field i.succ u)
    (Nat.add (P.field i v) (Nat.mul (Int.sub (shift A layer v) (shift A layer u)).toNat P.denominator)) (P.field i.succ v)

def stateWithin (v : Nat) : Bool :=
  bif ((A.state v).claim layer).upper then P.shiftedLe A layer 0 ends.upperLow v && P.shiftedLe A layer 2 v ends.upperHigh
  else P.shiftedLe A layer 0 ends.lowerLow v && P.shiftedLe A layer 2 v ends.lowerHigh

/-- Each end is a state of its side. -/
def _root_.GreedyQueens.Ranges.Ends.Sided : Prop :=
  (∀ v ∈ [ends.upperLow, ends.upperHigh], v < A.size ∧ ((A.state v).claim layer).upper = true) ∧
  (∀ v ∈ [ends.lowerLow, ends.lowerHigh], v < A.size ∧ ((A.state v).claim layer).upper = false)
  deriving Decidable

def shifted (i v : Nat) : Surd := (P.number i v).addInt (shift A layer v)

def constants : Constants :=
  ⟨P.shifted A layer 0 ends.upperLow, P.shifted A layer 2 ends.upperHigh,
    P.shifted A layer 0 ends.lowerLow, P.shifted A layer 2 ends.lowerHigh⟩

end Packed
end GreedyQueens.Ranges
