import GreedyQueens.Rule.Certificate
import GreedyQueens.Tiles.Statement
/-! A file of the kind `tiles`, as decoded, and the rule that it names. -/
namespace GreedyQueens.Tiles

structure Certificate where
  /-- The field `rule`. -/
  fields : Rule.Fields
  /-- Four little-endian 32-bit numbers for each tile: its two cuts, and its two children. -/
  tiles : ByteArray

/-- The field `rule` means what it does in a certificate of the kind `rule`. -/
def Certificate.rule (c : Certificate) : Rule :=
  Rule.Certificate.rule { fields := c.fields, states := #[], low := #[], high := #[] }

/-- What the command prints of an accepted certificate. -/
structure Result where
  rule : Rule
  /-- The size of the graph, of which no theorem speaks. -/
  (tiles cuts : Nat)
  /-- One for each layer. -/
  offsets : List Offsets

end GreedyQueens.Tiles
