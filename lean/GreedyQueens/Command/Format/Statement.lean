import GreedyQueens.Command.Encoding.Statement
import GreedyQueens.Invariant.Statement
import GreedyQueens.Rule.Statement
/-! How a file writes down the things that the theorems speak of: docs/reference/format.md. -/
namespace GreedyQueens.Command

/-- The value is a map, with each of these keys exactly once, and this value under it. -/
def Value.Has (value : Value) (entries : List (String × Value)) : Prop :=
  ∀ entry ∈ entries, value.get? entry.1 = some entry.2

def Value.list {α : Type} (write : α → Value) (items : List α) : Value := .array (items.map write).toArray

def Value.naturals (items : List Nat) : Value := .list (fun n : Nat => .integer n) items

/-- The file's field `rule` is this rule. -/
def Value.HasRule (file : Value) (r : Rule) : Prop := ∃ rule, file.get? "rule" = some rule ∧ rule.Has [
  ("game", .string (if r.greedy then "greedy" else "wythoff")),
  ("leaps", .list (fun leap : Nat × Int => .array #[.integer leap.1, .integer leap.2]) r.leaps),
  ("first", .naturals r.first),
  ("value", .integer r.value)]

def placementItems (claim : Placement) : List Value := [.string (if claim.upper then "U" else "L"), .integer claim.offset]

/-- A state in the kind `rule`: its children, and a side and an offset for each layer. -/
def ruleState (state : State) : Value :=
  .array #[.naturals state.children, .list (fun claim => .array (placementItems claim).toArray) state.claims]

/-- A state in the kind `automaton`, which has one layer: its children, its side and its offset. -/
def automatonState (state : State) : Value :=
  .array (.naturals state.children :: state.claims.flatMap placementItems).toArray

/-- The file's field `states` is this automaton. -/
def Value.HasAutomaton (file : Value) (write : State → Value) (A : Automaton) : Prop :=
  file.get? "states" = some (.list write ((List.range A.size).map A.state))

def recordsValue (s : Invariant.State Int) : Value := .array #[.integer s.w, .integer s.z,
  .list .integer s.R, .list .integer s.D, .list .integer s.A, .integer s.Hin, .string s.Q, .integer s.Hout]

def Value.HasInvariant (file : Value) (c : Invariant.Certificate) : Prop := file.Has [
  ("window", .integer c.window),
  ("start", .integer c.start),
  ("history", .list (fun vertex => .array #[.string vertex.1, .string vertex.2]) c.history.toList),
  ("states", .list recordsValue c.states.toList),
  ("successors", .list (.list .integer) c.successors.toList)]

end GreedyQueens.Command
