import GreedyQueens.Tiles.Fast.Bits
import GreedyQueens.Tiles.Step
/-!
The calculation of `Tiles/Step.lean` on machine words: one layer of one run. Nearly all of the checker's time is spent
in `walk`, into which the rest is inlined, so that a column allocates nothing.

A piece is a byte: its offset plus 16, and 64 more if it is upper. A letter is a byte too: the offset plus 16 of an upper
piece, or else 63, and 64 more if the row holds an upper piece.
-/
namespace GreedyQueens.Tiles.Fast

/-- The sets of a state. Bit `i` stands for the offset `i` - 16, except where noted. -/
structure Masks where
  (lowerRows lowerDiagonals lowerAntidiagonals upperRows upperDiagonals upperAntidiagonals : UInt64)
  /-- The lower antidiagonals above the band. Bit `i` stands for the offset `i` + 17. -/
  farAntidiagonals : UInt64
  /-- Bit `i` stands for `i`. -/
  ahead : UInt64
  deriving DecidableEq, Inhabited

/-- A leap into a given column. -/
structure Leap where
  /-- Where the leaping piece is, among the layer's `pieces`. -/
  source : Nat
  /-- What the leap adds to an offset on each side, plus 64. It is kept within 0..128, beyond which no leap lands. -/
  (lower upper : UInt8)

/-- All that a step needs to know of s, p and the rule, worked out once for each column of a run. -/
structure Column where
  /-- The column less 186, which is where its letter goes among the layer's `letters`. -/
  index : Nat
  /-- Where its piece goes among the layer's `pieces`. -/
  place : Nat
  /-- Whether it reads a letter, and which. -/
  reads : Bool
  letter : Nat
  greedy : Bool
  /-- s(p(m) + 16) - m - 17, and the differences of p and s to the next column. -/
  (gap dp ds : UInt64)
  leaps : List Leap

/-- Column 186 + `j`. -/
def column (r : Rule) (j : Nat) : Column :=
  let m := 186 + j
  { index := j
    place := reach r + j
    reads := s (p m) = m
    letter := p m - 115
    greedy := r.greedy
    gap := (s (p m + 16) - m - 17).toUInt64
    dp := (p (m + 1) - p m).toUInt64
    ds := (s (m + 1) - s m).toUInt64
    leaps := r.leaps.map fun l =>
      let rise (upper : Bool) := (min 128 (base upper (m - l.1) + l.2 - base upper m + 64 : Int).toNat).toUInt8
      ⟨reach r + j - l.1, rise false, rise true⟩ }

/-- The obligations of a step, in the order in which they are tested. -/
inductive Obligation where
  | band | rows | diagonals

/-- One layer of a run, as far as it has gone. -/
structure Layer where
  masks : Masks
  /-- The recent pieces that the run began with, and then its own. -/
  pieces : ByteArray
  letters : ByteArray
  /-- The column, less 186, at which the run stopped, and why. -/
  fault : Option (Nat × Obligation)
  deriving Inhabited

/-- The letter that adds nothing to a state. -/
@[inline] def blank : UInt8 := 63

@[inline] def isUpper (piece : UInt8) : Bool := 64 ≤ piece

/-- The square of a piece, as a set of squares of one side. -/
@[inline] def square (upper : Bool) (piece : UInt8) : UInt64 := given (isUpper piece == upper) (bit piece.toUInt64)

/-- Adds to `squares` those that lower layers hold on one side. -/
def held (upper : Bool) (place : @& Nat) (squares : UInt64) : @& List Layer → UInt64
  | [] => squares
  | layer :: rest => held upper place (squares ||| square upper layer.pieces[place]!) rest

/-- Adds to `squares` those that leaps attack on one side. -/
def leapt (upper : Bool) (pieces : @& ByteArray) (squares : UInt64) : @& List Leap → UInt64
  | [] => squares
  | leap :: rest =>
    let piece := pieces[leap.source]!
    let target := piece % 64 + if upper then leap.upper else leap.lower
    leapt upper pieces (squares ||| given (isUpper piece == upper) (given (target / 64 == 1) (bit target.toUInt64))) rest

namespace Masks

@[inline] def read (σ : Masks) (c : Column) (letter : UInt8) : Masks :=
  let piece := (bit letter.toUInt64 &&& band) <<< c.gap
  { σ with
    lowerRows := σ.lowerRows ||| given (64 ≤ letter) (bit 32)
    farAntidiagonals := σ.farAntidiagonals ||| given c.greedy piece
    ahead := σ.ahead ||| piece <<< 1 }

/-- The squares of one side of the band that are neither held nor attacked. -/
@[inline] def free (σ : Masks) (c : Column) (lower : List Layer) (pieces : ByteArray) (upper : Bool) : UInt64 :=
  let lines := if upper then σ.upperRows ||| σ.upperDiagonals ||| σ.upperAntidiagonals
    else σ.lowerRows ||| σ.lowerDiagonals ||| σ.lowerAntidiagonals
  let squares := if lower matches [] then 0 else held upper c.place 0 lower
  band &&& ~~~(lines ||| if c.leaps matches [] then squares else leapt upper pieces squares c.leaps)

@[inline] def add (σ : Masks) (c : Column) (piece : UInt8) : Masks :=
  let (lower, upper) := (square false piece, square true piece)
  { σ with
    lowerRows := σ.lowerRows ||| lower
    lowerDiagonals := σ.lowerDiagonals ||| lower
    lowerAntidiagonals := σ.lowerAntidiagonals ||| given c.greedy lower
    upperRows := σ.upperRows ||| upper
    upperDiagonals := σ.upperDiagonals ||| upper
    upperAntidiagonals := σ.upperAntidiagonals ||| given c.greedy upper }

@[inline] def shift (σ : Masks) (c : Column) : Masks where
  lowerRows := σ.lowerRows >>> c.dp
  lowerDiagonals := σ.lowerDiagonals <<< (1 - c.dp) &&& band
  lowerAntidiagonals := σ.lowerAntidiagonals >>> (c.dp + 1) ||| σ.farAntidiagonals <<< (32 - c.dp) &&& band
  farAntidiagonals := σ.farAntidiagonals >>> (c.dp + 1)
  upperRows := σ.upperRows >>> c.ds
  upperDiagonals := σ.upperDiagonals >>> (c.ds - 1)
  upperAntidiagonals := σ.upperAntidiagonals >>> (c.ds + 1)
  ahead := σ.ahead >>> 1

/-- rows, diagonals: a line that is about to leave the band is occupied. -/
@[inline] def emptyLine (σ : Masks) (c : Column) : Option Obligation :=
  if c.dp == 1 && !test σ.lowerRows 0 then some .rows
  else if c.dp == 0 && !test σ.lowerDiagonals 32 || c.ds == 2 && !test σ.upperDiagonals 0 then some .diagonals
  else none

@[inline] def emit (σ : Masks) (piece : UInt8) : UInt8 :=
  (if isUpper piece then piece % 64 else blank) + 64 * (test σ.ahead 0).toUInt8

end Masks

/-- band: the first free square, given those of each side. -/
@[inline] def firstFree (free : Bool → UInt64) : Option UInt8 :=
  let lower := free false
  let side := if lower = 0 then free true else lower
  let i := guessLeast side
  if isLeast side i then some (i % 64 + if lower = 0 then 64 else 0) else none

/-- Takes one layer through column `c`, and goes on with `next` unless an obligation fails. -/
@[inline] def advance (lower : List Layer) (word : ByteArray) (c : Column) (σ : Masks) (pieces letters : ByteArray)
    (next : Masks → ByteArray → ByteArray → Layer) : Layer :=
  let σ := σ.read c (if c.reads then word[c.letter]! else blank)
  match firstFree (σ.free c lower pieces) with
  | none => ⟨default, pieces, letters, some (c.index, .band)⟩
  | some piece =>
    let pieces := pieces.set! c.place piece
    match (σ.add c piece).emptyLine c with
    | some obligation => ⟨default, pieces, letters, some (c.index, obligation)⟩
    | none => next ((σ.add c piece).shift c) pieces (letters.set! c.index (σ.emit piece))

/-- Takes one layer through some columns, reading `word`. The `lower` layers have been through them. -/
@[inline] def walk (lower : List Layer) (word : ByteArray) : Masks → ByteArray → ByteArray → List Column → Layer
  | ⟨a, b, c, d, e, f, g, h⟩ => go lower word a b c d e f g h
where
  /-- The masks are passed one by one, because a structure would be allocated for each column. -/
  go (lower : @& List Layer) (word : @& ByteArray) (a b c d e f g h : UInt64) (pieces letters : ByteArray) :
      @& List Column → Layer
    | [] => ⟨⟨a, b, c, d, e, f, g, h⟩, pieces, letters, none⟩
    | column :: rest => advance lower word column ⟨a, b, c, d, e, f, g, h⟩ pieces letters
      fun ⟨a, b, c, d, e, f, g, h⟩ pieces letters => go lower word a b c d e f g h pieces letters rest

end GreedyQueens.Tiles.Fast
