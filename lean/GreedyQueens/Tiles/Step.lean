import GreedyQueens.Tiles.Statement
/-!
The calculation behind a tile, for one layer and one column at a time. Nothing here is meant to be run.

The band of column `m` is the squares within 16 of p(m), its lower side, and those within 16 of s(m), its upper side.
A line is named by the offset at which it crosses that side of column `m`. The upper pieces that can attack the lower
side stand far to the left, and are known from their letters: by column `m`, those up to column p(m) + 16 are read.
-/
namespace GreedyQueens.Tiles

/-- The row from which the offsets of one side of column `m` are measured. -/
def base (upper : Bool) (m : Nat) : Nat := if upper then s m else p m

/-- The side and offset of the square in column `m` and row `y`. -/
def placement (m y : Nat) : Placement := ⟨m ≤ y, (y : Int) - base (m ≤ y) m⟩

def InBand (P : Placement) : Prop := -16 ≤ P.offset ∧ P.offset ≤ 16

/-- The order of the squares in a band: the lower side first, and each side upwards. -/
def Before (P Q : Placement) : Prop := (P.upper = false ∧ Q.upper = true) ∨ (P.upper = Q.upper ∧ P.offset < Q.offset)

/-- How many columns a leap can span. -/
def reach (r : Rule) : Nat := r.leaps.foldr (fun l most => max l.1 most) 0

/-- The letter of column `x`. -/
structure Letter where
  /-- Whether row `x` holds an upper piece. -/
  row : Bool
  /-- The offset of the piece in column `x`, if it is upper. -/
  offset : Option Int

/-- What is known of one layer at column `m`. -/
@[ext] structure State where
  /-- The occupied lines, each as the `o` for which it passes through row p(m) + `o`. -/
  (lowerRows lowerDiagonals lowerAntidiagonals : Int → Prop)
  /-- The lines of upper pieces, each as the `o` for which it passes through row s(m) + `o`. -/
  (upperRows upperDiagonals upperAntidiagonals : Int → Prop)
  /-- The `o` for which row m + `o` holds an upper piece whose letter is read. -/
  ahead : Int → Prop
  /-- The pieces of the columns m - 1, m - 2, ..., as far as a leap reaches. -/
  recent : List Placement

namespace State

/-- Reads the letter of column x = p(m) + 16. -/
def read (σ : State) (r : Rule) (m : Nat) (letter : Letter) : State :=
  let gap : Int := (s (p m + 16) : Int) - m
  { σ with
    lowerRows := fun o => σ.lowerRows o ∨ (letter.row ∧ o = 16)
    lowerAntidiagonals := fun o => σ.lowerAntidiagonals o ∨ (r.greedy ∧ letter.offset = some (o - gap - 16))
    ahead := fun o => σ.ahead o ∨ letter.offset = some (o - gap) }

/-- A column reads a letter only if it is a first child. -/
def prepare (σ : State) (r : Rule) (m : Nat) (letter : Letter) : State :=
  if s (p m) = m then σ.read r m letter else σ

/-- A line of its side, or a leap from a recent piece on its side, passes through the square `P` of column `m`. -/
def Attacks (σ : State) (r : Rule) (m : Nat) (P : Placement) : Prop :=
  (if P.upper then σ.upperRows P.offset ∨ σ.upperDiagonals P.offset ∨ σ.upperAntidiagonals P.offset
    else σ.lowerRows P.offset ∨ σ.lowerDiagonals P.offset ∨ σ.lowerAntidiagonals P.offset) ∨
  ∃ l ∈ r.leaps, ∃ Q, σ.recent[l.1 - 1]? = some Q ∧ Q.upper = P.upper ∧
    base P.upper m + P.offset = base P.upper (m - l.1) + Q.offset + l.2

/-- Adds the lines of a piece to its side, and makes it the most recent. -/
def add (σ : State) (r : Rule) (P : Placement) : State where
  lowerRows o := σ.lowerRows o ∨ P = ⟨false, o⟩
  lowerDiagonals o := σ.lowerDiagonals o ∨ P = ⟨false, o⟩
  lowerAntidiagonals o := σ.lowerAntidiagonals o ∨ (r.greedy ∧ P = ⟨false, o⟩)
  upperRows o := σ.upperRows o ∨ P = ⟨true, o⟩
  upperDiagonals o := σ.upperDiagonals o ∨ P = ⟨true, o⟩
  upperAntidiagonals o := σ.upperAntidiagonals o ∨ (r.greedy ∧ P = ⟨true, o⟩)
  ahead := σ.ahead
  recent := (P :: σ.recent).take (reach r)

/-- Measures every line from column `m` + 1 in place of `m`, and drops those that have left the band. -/
def shift (σ : State) (m : Nat) : State :=
  let dp : Int := (p (m + 1) : Int) - p m
  let ds : Int := (s (m + 1) : Int) - s m
  { lowerRows := fun o => -16 ≤ o ∧ σ.lowerRows (o + dp)
    lowerDiagonals := fun o => o ≤ 16 ∧ σ.lowerDiagonals (o + dp - 1)
    lowerAntidiagonals := fun o => -16 ≤ o ∧ σ.lowerAntidiagonals (o + dp + 1)
    upperRows := fun o => -16 ≤ o ∧ σ.upperRows (o + ds)
    upperDiagonals := fun o => -16 ≤ o ∧ σ.upperDiagonals (o + ds - 1)
    upperAntidiagonals := fun o => -16 ≤ o ∧ σ.upperAntidiagonals (o + ds + 1)
    ahead := fun o => 0 ≤ o ∧ σ.ahead (o + 1)
    recent := σ.recent }

end State

/-- Column `m` of one layer. The state `σ` has read what it should, and lower layers hold the squares `held`. -/
structure Step (r : Rule) (m : Nat) (σ : State) (held : Placement → Prop) (piece : Placement) (emitted : Letter) : Prop where
  /-- The obligation `band`, with the next two: the piece is on the first free square of the band. -/
  inBand : InBand piece
  free : ¬ held piece ∧ ¬ σ.Attacks r m piece
  first : ∀ P, InBand P → Before P piece → held P ∨ σ.Attacks r m P
  /-- The obligation `rows`. -/
  row : p m < p (m + 1) → (σ.add r piece).lowerRows (-16)
  /-- The obligation `diagonals`, with the next. -/
  lowerDiagonal : p (m + 1) = p m → (σ.add r piece).lowerDiagonals 16
  upperDiagonal : s (m + 1) = s m + 2 → (σ.add r piece).upperDiagonals (-16)
  emittedRow : emitted.row ↔ σ.ahead 0
  emittedOffset : emitted.offset = if piece.upper then some piece.offset else none

/-- The record of a run, which is made as if in the columns from 186 on. Each part is by layer, then by column less 186. -/
structure Run where
  /-- The state before the column, and before any letter that the column reads. -/
  state : Nat → Nat → State
  piece : Nat → Nat → Placement
  emitted : Nat → Nat → Letter

/-- The run takes true steps for `columns` columns. It reads `word`, which is by layer, then by column less 131. -/
structure Run.Follows (run : Run) (r : Rule) (word : Nat → Nat → Letter) (columns : Nat) : Prop where
  step : ∀ v ≤ r.value, ∀ j < columns,
    Step r (186 + j) ((run.state v j).prepare r (186 + j) (word v (p (186 + j) - 115)))
      (fun P => ∃ u < v, run.piece u j = P) (run.piece v j) (run.emitted v j)
  next : ∀ v ≤ r.value, ∀ j < columns, run.state v (j + 1) =
    (((run.state v j).prepare r (186 + j) (word v (p (186 + j) - 115))).add r (run.piece v j)).shift (186 + j)

end GreedyQueens.Tiles
