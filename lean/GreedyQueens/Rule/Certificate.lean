import GreedyQueens.Rule.Statement
/-! A file of the kind `rule` or `automaton`, as decoded, and the rule and automaton that it names. -/
namespace GreedyQueens.Rule

/-- The field `rule`. -/
structure Fields where
  game : String
  leaps : List (Int × Int)
  first : List Int
  value : Int

structure Certificate where
  /-- The kind `automaton` has none, and speaks of the greedy queens. -/
  fields : Option Fields
  /-- For each state, its children, and a side and an offset for each layer. -/
  states : Array (List Int × List (String × Int))
  low : Array Surd
  high : Array Surd

def queens : Rule := { greedy := true, leaps := [], first := [], value := 0 }

def Certificate.rule (c : Certificate) : Rule :=
  match c.fields with
  | none => queens
  | some f => {
      greedy := f.game == "greedy"
      leaps := f.leaps.map fun (k, l) => (k.toNat, l)
      first := f.first.map Int.toNat
      value := f.value.toNat }

def Certificate.automaton (c : Certificate) : Automaton :=
  let states : Array State := c.states.map fun (children, claims) =>
    ⟨children.map Int.toNat, claims.map fun (side, offset) => ⟨side == "U", offset⟩⟩
  ⟨states.size, fun u => states.getD u ⟨[], []⟩⟩

/-- What the command prints of an accepted certificate. -/
structure Result where
  rule : Rule
  states : Nat
  longStates : Nat
  /-- A measure of the work done, of which no theorem speaks. -/
  windows : Nat
  /-- One for each layer. -/
  constants : List Constants

end GreedyQueens.Rule
