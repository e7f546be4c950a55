import GreedyQueens.Tiles.Fast.Table
import GreedyQueens.Tiles.Fast.Walk
/-!
The run of one tile, from the records of a state and a word, and its comparison with other records.

A state's record has, for each layer, the eight masks and then the recent pieces, oldest first. A word's record has 55
bytes for each layer, of which a short word uses 34. No proof speaks of how records are written: each is read back.
-/
namespace GreedyQueens.Tiles.Fast

/-- What all the runs of a rule have in common. -/
structure Plan where
  layers : Nat
  reach : Nat
  /-- The columns of a long run and of a short one. -/
  (long short : List Column)
  /-- Room for the pieces of a run, or for the records of two words. -/
  room : ByteArray

def plan (r : Rule) : Plan :=
  ⟨r.value + 1, reach r, (List.range 89).map (column r), (List.range 55).map (column r), zeros (reach r + 110)⟩

def Masks.load (record : @& ByteArray) (i : @& Nat) : Masks :=
  ⟨read64 record i, read64 record (i + 8), read64 record (i + 16), read64 record (i + 24),
    read64 record (i + 32), read64 record (i + 40), read64 record (i + 48), read64 record (i + 56)⟩

def Masks.store (record : ByteArray) : Masks → ByteArray
  | ⟨a, b, c, d, e, f, g, h⟩ =>
    push64 (push64 (push64 (push64 (push64 (push64 (push64 (push64 record a) b) c) d) e) f) g) h

namespace Plan

variable (P : Plan)

@[inline] def stateWidth : Nat := P.layers * (64 + P.reach)
@[inline] def wordWidth : Nat := P.layers * 55

@[inline] def masks (state : ByteArray) (v : Nat) : Masks := .load state (v * (64 + P.reach))
@[inline] def recent (state : ByteArray) (v : Nat) : ByteArray := slice state (v * (64 + P.reach) + 64) P.reach

/-- Layer `v` of a run, given the layers below it. -/
def runLayer (columns : List Column) (state word : ByteArray) (lower : List Layer) (v : Nat) : Layer :=
  walk lower (slice word (v * 55) 55) (P.masks state v) (P.recent state v ++ P.room) P.room columns

/-- The first layers of a run. -/
def runLayers (columns : List Column) (state word : ByteArray) : Nat → List Layer
  | 0 => []
  | v + 1 =>
    let lower := runLayers columns state word v
    lower ++ [P.runLayer columns state word lower v]

/-- The record of the state after `columns` columns. -/
def stateRecord (run : List Layer) (columns : Nat) : ByteArray :=
  run.foldl (fun record layer => layer.masks.store record ++ slice layer.pieces columns P.reach)
    (.emptyWithCapacity P.stateWidth)

/-- The record of the word that is emitted from column 186 + `start` on. -/
def wordRecord (run : List Layer) (start : Nat) : ByteArray :=
  run.foldl (fun record layer => record ++ slice layer.letters start 55) (.emptyWithCapacity P.wordWidth)

def endsIn (run : List Layer) (columns : Nat) (state : ByteArray) : Bool :=
  P.layers.all fun v _ => P.masks state v = run[v]!.masks ∧ P.recent state v = slice run[v]!.pieces columns P.reach

def emits (run : List Layer) (start count : Nat) (word : ByteArray) : Bool :=
  P.layers.all fun v _ => slice word (v * 55) count = slice run[v]!.letters start count

end Plan

/-- The squares on each side that the pieces of a layer have stood on. -/
structure Seen where
  (lower upper : UInt64)
  deriving Inhabited

/-- Adds the `count` pieces from `start` on. -/
def Seen.add (pieces : @& ByteArray) (lower upper : UInt64) (start : Nat) : (count : Nat) → Seen
  | 0 => ⟨lower, upper⟩
  | count + 1 => add pieces (lower ||| square false pieces[start]!) (upper ||| square true pieces[start]!) (start + 1) count

def Seen.placements (seen : Seen) : List Placement :=
  [(false, seen.lower), (true, seen.upper)].flatMap fun (upper, squares) =>
    (List.range 64).filterMap fun i : Nat => if Has squares i then some ⟨upper, i - 16⟩ else none

end GreedyQueens.Tiles.Fast
