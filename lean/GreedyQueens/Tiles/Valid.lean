import GreedyQueens.Tiles.Start
/-! What it means for a graph of tiles to meet its obligations, however a checker finds that out. -/
namespace GreedyQueens.Tiles

/-- The tiles 0, ..., `count` - 1. Each goes from the cut `begin` to the cut `finish`, and has one or two children. -/
structure Graph where
  count : Nat
  (begin finish first second : Nat → Nat)

namespace Graph

variable (g : Graph)

/-- A short tile has no second child. -/
abbrev Long (t : Nat) : Prop := g.second t ≠ 0

def last (t : Nat) : Nat := if g.Long t then g.second t else g.first t

/-- How many columns the run of a tile places: 55 for its first child, and 34 for a second. -/
def columns (t : Nat) : Nat := if g.Long t then 89 else 55

/-- What the proof needs of the obligation `shape`. -/
structure Shape : Prop where
  count_pos : 0 < g.count
  root : g.Long 0
  first : ∀ t < g.count, g.first t < g.count ∧ g.Long (g.first t)
  second : ∀ t < g.count, g.Long t → g.second t < g.count ∧ ¬ g.Long (g.second t)
  reached : ∀ t < g.count, 0 < t → ∃ u < t, g.first u = t ∨ g.second u = t

/-- The obligation `cuts`. -/
structure Cuts (image : Nat → Nat) : Prop where
  root : image (g.begin 0) = g.finish 0
  begin : ∀ t < g.count, image (g.begin t) = g.begin (g.first t)
  finish : ∀ t < g.count, image (g.finish t) = g.finish (g.last t)
  siblings : ∀ t < g.count, g.Long t → g.begin (g.second t) = g.finish (g.first t)

end Graph

/-- The bounds on a rule that are part of the proof. -/
structure Bounded (r : Rule) : Prop where
  leaps : ∀ l ∈ r.leaps, 1 ≤ l.1 ∧ l.1 ≤ 32 ∧ l.2.natAbs ≤ 32
  first : r.first.length ≤ 100

/-- What a checker works out, and the file does not hold. -/
structure Labels where
  /-- The rows of the literal columns, by layer and then by column. -/
  board : Nat → Nat → Nat
  /-- By cut. -/
  image : Nat → Nat
  /-- By cut, then by layer. -/
  state : Nat → Nat → State
  /-- By tile, then by layer, then by place in the word. -/
  word : Nat → Nat → Nat → Letter
  /-- By tile. -/
  run : Nat → Run
  /-- By layer: the sides and offsets that occur in the runs, in any order. -/
  placed : Nat → List Placement

/-- The obligations `band`, `rows`, `diagonals`, `states` and `words`, for the run of tile `t`. -/
structure Runs (r : Rule) (g : Graph) (L : Labels) (t : Nat) : Prop where
  follows : (L.run t).Follows r (L.word t) (g.columns t)
  begin : ∀ v ≤ r.value, (L.run t).state v 0 = L.state (g.begin t) v
  finish : ∀ v ≤ r.value, (L.run t).state v (g.columns t) = L.state (g.finish t) v
  first : ∀ v ≤ r.value, ∀ i < 55, (L.run t).emitted v i = L.word (g.first t) v i
  second : g.Long t → ∀ v ≤ r.value, ∀ i < 34, (L.run t).emitted v (55 + i) = L.word (g.second t) v i

/-- The graph `g` is a proof for the rule `r`. -/
structure Valid (r : Rule) (g : Graph) (L : Labels) : Prop where
  bounded : Bounded r
  shape : g.Shape
  cuts : g.Cuts L.image
  start : ∀ v ≤ r.value, Start r L.board v
  rootState : ∀ v ≤ r.value, L.state (g.begin 0) v = (startState r (L.board v)).toState
  rootWord : ∀ v ≤ r.value, ∀ i < 55, L.word 0 v i = letter (L.board v) (131 + i)
  runs : ∀ t < g.count, Runs r g L t
  placed : ∀ v ≤ r.value, ∀ P, P ∈ L.placed v ↔ ∃ t < g.count, ∃ j < g.columns t, (L.run t).piece v j = P

end GreedyQueens.Tiles
