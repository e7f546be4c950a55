import GreedyQueens.Rule.Statement
/-!
Playing a rule through consecutive columns. Squares are bits: in each column, bit `i` of a mask is the
square `i` rows above that column's *base*.
-/
namespace GreedyQueens.Rule

/-- A column's piece, and what is asked of the pieces before it. All but `step` are masks. -/
structure Cell where
  /-- How much higher the next column's base is. -/
  step : Nat
  /-- Its square must not be attacked. -/
  piece : Nat
  /-- These squares must be attacked, unless they are `held` by a lower layer. -/
  need : Nat
  held : Nat
  /-- These must be attacked along their row. -/
  rowEdge : Nat
  /-- These must be attacked along their diagonal. -/
  diagonalEdge : Nat

/-- The squares of a column that are attacked along each kind of line, and the cells before it, last first. -/
structure Front where
  rows : Nat
  diagonals : Nat
  antidiagonals : Nat
  before : List Cell

/-- The square attacked by the piece `k` columns back, if it leaps `up - down` rows. -/
def leapMask (up : Nat) : (down k : Nat) → List Cell → Nat
  | down, 1, c :: _ => c.piece <<< up >>> (down + c.step)
  | down, k + 2, c :: before => leapMask up (down + c.step) (k + 1) before
  | _, _, _ => 0

def Front.leap (f : Front) (l : Nat × Int) : Nat := leapMask l.2.toNat (-l.2).toNat l.1 f.before

def Front.attacked (f : Front) (r : Rule) : Nat :=
  r.leaps.foldl (fun mask l => mask ||| f.leap l) (f.rows ||| f.diagonals ||| bif r.greedy then f.antidiagonals else 0)

def Front.admits (f : Front) (r : Rule) (c : Cell) : Bool :=
  let attacked := f.attacked r
  attacked &&& c.piece == 0 && (attacked &&& c.need ||| c.held) &&& c.need == c.need &&
    f.rows &&& c.rowEdge == c.rowEdge && f.diagonals &&& c.diagonalEdge == c.diagonalEdge

/-- The front of the next column. -/
def Front.advance (f : Front) (c : Cell) : Front where
  rows := (f.rows ||| c.piece) >>> c.step
  diagonals := (2 * (f.diagonals ||| c.piece)) >>> c.step
  antidiagonals := (f.antidiagonals ||| c.piece) >>> (c.step + 1)
  before := c :: f.before

/-- Whether each column in turn is admitted by its front. -/
@[specialize] def sweep {α : Type} (r : Rule) (cell : α → Cell) : Front → List α → Bool
  | _, [] => true
  | f, x :: rest => f.admits r (cell x) && sweep r cell (f.advance (cell x)) rest

/-- The mask of square `y`, which is empty below the base. -/
def square (y : Int) : Nat := if 0 ≤ y then 1 <<< y.toNat else 0

/-- The mask of the squares below `y`. -/
def squaresBelow (y : Int) : Nat := 1 <<< y.toNat - 1

/-- The union of `mask 0`, ..., `mask (count - 1)`. -/
def union (mask : Nat → Nat) : (count : Nat) → Nat
  | 0 => 0
  | u + 1 => union mask u ||| mask u

end GreedyQueens.Rule
