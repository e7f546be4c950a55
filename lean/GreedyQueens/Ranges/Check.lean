import GreedyQueens.Verdict
import GreedyQueens.Arithmetic.Surd
import GreedyQueens.Rule.Statement

/-!
The obligation `ranges`, and the four constants of a layer. Put f(n) = s(n) - n φ. A certificate claims that
`low v` and `high v` are the infimum and the supremum of f over the columns whose state is `v`.
-/
namespace GreedyQueens

/-- t/φ² - x/φ, which is f at a column's child by the digit `t` if `x` is f at the column. -/
def Surd.child (x : Surd) (t : Nat) : Surd :=
  ⟨x.a - 5 * x.b + (3 * t * x.c : Nat), x.b - x.a - (t * x.c : Nat), 2 * x.c⟩

def Surd.addInt (x : Surd) (k : Int) : Surd := ⟨x.a + k * x.c, x.b, x.c⟩

namespace Ranges

/-- State `child` is the child of state `parent` by `digit`. -/
structure Edge where
  parent : Nat
  digit : Nat
  child : Nat

def edges (A : Automaton) : List Edge :=
  (List.range A.size).flatMap fun u => (A.state u).children.zipIdx.map fun (v, t) => ⟨u, t, v⟩

/-- The children of those edges that pass `test`, as the bits of a number. -/
def childrenWhere (test : Edge → Bool) (edges : List Edge) : Nat :=
  edges.foldr (fun e found => bif test e then found ||| 1 <<< e.child else found) 0

/--
ranges: low(0) ≤ 0 ≤ high(0). Over all u that have v as their child by a digit t, low(v) is the least
t/φ² - high(u)/φ, and high(v) is the greatest t/φ² - low(u)/φ.
-/
def checkRanges (A : Automaton) (low high : Nat → Surd) : Except Failure Unit := do
  let edges := edges A
  ensure (low 0 ≤ ⟨0, 0, 1⟩) "ranges" "low(0) is more than 0"
  ensure (⟨0, 0, 1⟩ ≤ high 0) "ranges" "high(0) is less than 0"
  let lowMet := childrenWhere (fun e => (high e.parent).child e.digit ≤ low e.child) edges
  let highMet := childrenWhere (fun e => high e.child ≤ (low e.parent).child e.digit) edges
  checkBelow A.size fun v => do
    ensure (0 < (low v).c ∧ 0 < (high v).c) "shape" s!"state {v}: a denominator is not positive"
    ensure (lowMet.testBit v) "ranges" s!"low({v}) is less than what its parents give"
    ensure (highMet.testBit v) "ranges" s!"high({v}) is more than what its parents give"
  checkEach edges fun ⟨u, t, v⟩ => do
    ensure (low v ≤ (high u).child t) "ranges" s!"low({v}) is more than what its parents give"
    ensure ((low u).child t ≤ high v) "ranges" s!"high({v}) is less than what its parents give"

/--
What is added to f(n) to give q(n) - n φ on side U, and q(n) - n/φ on side L: the offset, but one less on side L
if the state has only one child.
-/
def shift (A : Automaton) (layer v : Nat) : Int :=
  let claim := (A.state v).claim layer
  if claim.upper then claim.offset else claim.offset + (A.state v).children.length - 2

/-- Widens `least` and `greatest` to hold the ranges of some states. -/
def widen (lows highs : Nat → Surd) (least greatest : Surd) : List Nat → Surd × Surd
  | [] => (least, greatest)
  | v :: rest =>
    widen lows highs (if lows v < least then lows v else least) (if greatest < highs v then highs v else greatest) rest

/-- The infimum and the supremum of one side. -/
def hull (A : Automaton) (low high : Nat → Surd) (layer : Nat) (upper : Bool) : Except Failure (Surd × Surd) :=
  let lows (v : Nat) := (low v).addInt (shift A layer v)
  let highs (v : Nat) := (high v).addInt (shift A layer v)
  match (List.range A.size).filter fun v => ((A.state v).claim layer).upper == upper with
  | [] => throw (.rejected "ranges" "one side has no piece")
  | v :: rest => pure (widen lows highs (lows v) (highs v) rest)

def constants (A : Automaton) (low high : Nat → Surd) (layer : Nat) : Except Failure Constants := do
  let above ← hull A low high layer true
  let below ← hull A low high layer false
  return ⟨above.1, above.2, below.1, below.2⟩

/-- The obligation, and then the constants of each layer. -/
def check (A : Automaton) (layers : Nat) (low high : Nat → Surd) : Except Failure (List Constants) := do
  checkRanges A low high
  (List.range layers).mapM (constants A low high)

end Ranges
end GreedyQueens
