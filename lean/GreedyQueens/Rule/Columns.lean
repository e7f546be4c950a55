import GreedyQueens.Rule.Sweep
import GreedyQueens.Automaton.Tree
/-!
The tests that an automaton must pass, for one layer: the first columns where they stand, and each later
column within a *run*, which is a list of the states of consecutive columns.
-/
namespace GreedyQueens.Rule

deriving instance DecidableEq for Placement

/--
Offsets are at most `B` in size. A *window* is a run with `left` states before its centre and `right` after it,
and decides the tests of the centre's grandchildren if it begins at column `far` or later.
-/
structure Frame where
  B : Nat
  left : Nat
  right : Nat
  far : Nat

def Frame.width (f : Frame) : Nat := f.left + 1 + f.right

/-- The margins are wide enough for the offsets and the leaps, and `first` ends in time. -/
structure Frame.Fits (f : Frame) (r : Rule) (A : Automaton) : Prop where
  left : 2 * f.B + 2 ≤ f.left
  right : 4 * f.B + 2 ≤ 3 * f.right
  far : f.left ≤ f.far
  first : r.first.length ≤ f.far
  leaps : ∀ l ∈ r.leaps, l.1 ≤ f.left ∧ l.2.natAbs ≤ f.left
  offsets : ∀ u ∈ List.range A.size, ∀ v ∈ List.range (r.value + 1), ((A.state u).claim v).offset.natAbs ≤ f.B

instance {f : Frame} {r : Rule} {A : Automaton} : Decidable (f.Fits r A) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _ ∧ _ ∧ _)
    ⟨fun ⟨left, right, far, first, leaps, offsets⟩ => { left, right, far, first, leaps, offsets },
      fun h => ⟨h.left, h.right, h.far, h.first, h.leaps, h.offsets⟩⟩

/-- A column `n`, with its first child `s`. -/
structure Column where
  n : Nat
  s : Nat
  state : State

/-- The row claimed for layer `v`, where p(n) = s(n) - n - t(n). -/
def Column.row (c : Column) (v : Nat) : Int :=
  c.s - (bif (c.state.claim v).upper then 0 else c.n + (2 - c.state.children.length) : Nat) + (c.state.claim v).offset

/-- The *band* of a side is the 2B + 3 squares from this row up. It holds every square that the side can claim. -/
def Column.base (c : Column) (B : Nat) (upper : Bool) : Int := c.s - (bif upper then 0 else c.n : Nat) - (B + 2 : Nat)

/-- The states of the first `count` columns. -/
def firstStates (A : Automaton) (count : Nat) : List Nat := grow count [0]
where
  grow : Nat → List Nat → List Nat
    | 0, states => states.take count
    | fuel + 1, states => if count ≤ states.length then states.take count else grow fuel (A.down states)

/-- Columns with these states, from column `n` on, whose first child is `s`. -/
def place (A : Automaton) (n s : Nat) : List Nat → List Column
  | [] => []
  | u :: rest => ⟨n, s, A.state u⟩ :: place A (n + 1) (s + A.width u) rest

/-- A column seen whole, with its base at row 0. The edges are those of its two bands, where they are on their side of the board. -/
def wholeCell (r : Rule) (B v : Nat) (c : Column) : Cell where
  step := 0
  piece := square (c.row v)
  need := if c.n < r.first.length then 0 else squaresBelow (c.row v)
  held := union (fun u => square (c.row u)) v
  rowEdge := square (c.base B false)
  diagonalEdge :=
    (if c.base B false + (2 * B + 3 : Nat) < c.n then square (c.base B false + (2 * B + 3 : Nat)) else 0) |||
    (if c.n ≤ c.base B true then square (c.base B true) else 0)

/-- The piece is on the board, on the side that it claims, and where `first` puts it. -/
structure Column.Sited (c : Column) (r : Rule) (v : Nat) : Prop where
  onBoard : 0 ≤ c.row v
  side : (c.state.claim v).upper ↔ c.n ≤ c.row v
  fixed : ∀ h : c.n < r.first.length, c.row v = r.first[c.n]

instance {c : Column} {r : Rule} {v : Nat} : Decidable (c.Sited r v) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨onBoard, side, fixed⟩ => { onBoard, side, fixed }, fun h => ⟨h.onBoard, h.side, h.fixed⟩⟩

/-- Tests the columns that come before the grandchildren of the first window's centre. -/
def startPasses (r : Rule) (A : Automaton) (f : Frame) (v : Nat) : Bool :=
  let columns := place A 0 0 (A.down (A.down (firstStates A (f.far + f.left))))
  columns.all (·.Sited r v) && sweep r (wholeCell r f.B v) ⟨0, 0, 0, []⟩ columns

/-- How far above the base of its side's band a state puts the piece of layer `v`. -/
def height (q : State) (B v : Nat) : Int := Column.row ⟨0, 0, q⟩ v + (B + 2 : Nat)

/--
A column seen through the band of one side, which depends on its state alone. Each row leaves the lower band at
its foot, each lower diagonal at its head, and each upper diagonal leaves the upper band at its foot: those are the edges.
-/
def bandCell (B v : Nat) (upper : Bool) (q : State) : Cell :=
  let piece (u : Nat) := if (q.claim u).upper = upper then square (height q B u) else 0
  { step := q.children.length - bif upper then 0 else 1
    piece := piece v
    need :=
      if (q.claim v).upper = upper then squaresBelow (height q B v)
      else bif upper then 0 else squaresBelow (2 * B + 3 : Nat)
    held := union piece v
    rowEdge := bif upper then 0 else square 0
    diagonalEdge := square (bif upper then 0 else 2 * B + 3 : Nat) }

/-- The rows (`slope` 0) or antidiagonals (`slope` 1) of the pieces of a run, counted from its first column. -/
@[specialize] def lines (cell : Nat → Cell) (slope : Nat) : List Nat → Nat
  | [] => 0
  | u :: rest => (cell u).piece ||| lines cell slope rest <<< ((cell u).step + slope)

/--
Tests the grandchildren of a run, but for those of its margins, in each band. The lower band is also attacked
along the rows of the run's own upper pieces, and along the antidiagonals of those of its children.
-/
@[inline] def runPasses (r : Rule) (A : Automaton) (f : Frame) (upper lower : Nat → Cell) (run : List Nat) : Bool :=
  let margin := A.down (A.down (run.take f.left))
  let tested := A.down (A.down ((run.drop f.left).take (run.length - f.left - f.right)))
  let antidiagonals := bif r.greedy then lines upper 1 (A.down run) else 0
  sweep r upper (margin.foldl (·.advance <| upper ·) ⟨0, 0, 0, []⟩) tested &&
  sweep r lower (margin.foldl (·.advance <| lower ·) ⟨lines upper 0 run, 0, antidiagonals, []⟩) tested

end GreedyQueens.Rule
