import GreedyQueens.Rule.Check
import GreedyQueens.Tiles.Certificate
import GreedyQueens.Tiles.Fast.Graph
import GreedyQueens.Tiles.Fast.Root
import GreedyQueens.Tiles.Fast.Runs
/-! The checker for the kind `tiles`. It tests the obligations in the order of docs/proofs/tiles.md. -/
namespace GreedyQueens.Tiles
open Fast

/-- The bound of 32 on a leap is part of the proof. The other limit is on time and memory. -/
def checkLimits (r : Rule) (tiles : Nat) : Except Failure Unit := do
  checkEach r.leaps fun (k, l) => limit s!"the reach of the leap {k},{l}" (max k l.natAbs) 32
  limit "the number of tiles times the number of layers" (tiles * (r.value + 1)) (2 ^ 26)

def check (c : Certificate) : Except Failure Result := do
  let r := c.rule
  let g := graph c.tiles
  ensure (0 < c.tiles.size ∧ c.tiles.size % 16 = 0) "schema" "tiles must have a positive multiple of 16 bytes"
  Rule.checkRule c.fields
  checkLimits r g.count
  let cuts ← checkShape g
  checkCuts g (guessImage g cuts)
  let board := layout r
  checkStart r board.row
  let found ← (plan r).checkRuns g cuts (← checkRoot r board.row)
  return { rule := r, tiles := g.count, cuts, offsets := offsets r board.row fun v => found.seen[v]!.placements }

end GreedyQueens.Tiles
