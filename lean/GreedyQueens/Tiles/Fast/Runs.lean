import GreedyQueens.Tiles.Fast.Run
import GreedyQueens.Tiles.Valid
/-!
The obligations `band`, `rows`, `diagonals`, `states` and `words`, tile by tile. Cuts and tiles are numbered in order of
first mention, so a new state or word always goes at the end of its table.
-/
namespace GreedyQueens.Tiles.Fast

/-- What the runs have found so far. -/
structure Found where
  /-- A record for each cut, and one for each tile. -/
  (states words : ByteArray)
  /-- By layer. -/
  seen : List Seen

/--
The failure of the run of tile `t`: in its first column that has one. There `band` comes first, and then
the lowest layer. A layer that has stopped misleads those above it only in columns that then do not count.
-/
def firstFault (t : Nat) (run : List Layer) : Failure :=
  let faults := run.zipIdx.filterMap fun (layer, v) => layer.fault.map fun (j, obligation) =>
    let place := s!"tile {t}, layer {v}, column {186 + j} of its run"
    match obligation with
    | .band => (2 * j, Failure.rejected "band" s!"{place}: no square of the band is free")
    | .rows => (2 * j + 1, .rejected "rows" s!"{place}: a row leaves the band empty")
    | .diagonals => (2 * j + 1, .rejected "diagonals" s!"{place}: a diagonal leaves the band empty")
  ((faults.minOn? (·.1)).map (·.2)).getD (.rejected "band" s!"tile {t}")

namespace Plan

variable (P : Plan)

/-- states: the run ends in the state of `cut`, which it gives to the cut if it is the first to end there. -/
def settleState (states : ByteArray) (run : List Layer) (columns t cut : Nat) : Except Failure ByteArray := do
  let states := offer states P.stateWidth cut (P.stateRecord run columns)
  ensure ((lookUp states P.stateWidth cut).any (P.endsIn run columns)) "states"
    s!"the run of tile {t} does not end in the state of cut {cut}"
  return states

/-- words: the run emits the word of `child`, which it gives to the child if it is the first to emit it. -/
def settleWord (words : ByteArray) (run : List Layer) (start count t child : Nat) : Except Failure ByteArray := do
  let words := offer words P.wordWidth child (P.wordRecord run start)
  ensure ((lookUp words P.wordWidth child).any (P.emits run start count)) "words"
    s!"the run of tile {t} does not emit the word of its child {child}"
  return words

def runTile (g : Graph) (t : Nat) (state word : ByteArray) : List Layer :=
  P.runLayers (if g.Long t then P.long else P.short) state word P.layers

def see (seen : List Seen) (run : List Layer) (columns : Nat) : List Seen :=
  (List.range P.layers).map fun v => .add run[v]!.pieces seen[v]!.lower seen[v]!.upper P.reach columns

def checkTile (g : Graph) (t : Nat) : Found → Except Failure Found
  | ⟨states, words, seen⟩ =>
    match lookUp states P.stateWidth (g.begin t), lookUp words P.wordWidth t with
    | some state, some word =>
      let run := P.runTile g t state word
      let columns := g.columns t
      if run.all (·.fault.isNone) then do
        let states ← P.settleState states run columns t (g.finish t)
        let words ← P.settleWord words run 0 55 t (g.first t)
        let words ← (if g.Long t then P.settleWord words run 55 34 t (g.second t) else pure words)
        return ⟨states, words, P.see seen run columns⟩
      else throw (firstFault t run)
    | _, _ => throw (.rejected "shape" s!"no earlier tile gives tile {t} its state and its word")

/-- Checks `left` tiles from `t` on. -/
def checkTiles (g : Graph) (t : Nat) (found : Found) : (left : Nat) → Except Failure Found
  | 0 => pure found
  | left + 1 => do checkTiles g (t + 1) (← P.checkTile g t found) left

/-- Checks every run, where `root` has the state of cut 0 and the word of tile 0. The tables never need to be moved. -/
def checkRuns (g : Graph) (cuts : Nat) (root : List Layer) : Except Failure Found := do
  let states ← P.settleState (.emptyWithCapacity (cuts * P.stateWidth)) root 0 0 0
  let words ← P.settleWord (.emptyWithCapacity (g.count * P.wordWidth)) root 0 55 0 0
  P.checkTiles g 0 ⟨states, words, .replicate P.layers ⟨0, 0⟩⟩ g.count

end Plan

end GreedyQueens.Tiles.Fast
