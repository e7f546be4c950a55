import Std.Data.HashMap
import GreedyQueens.Rule.Cover
/-!
Finding a cover. Nothing here is trusted or proved, because the checker tests what it returns.
Windows are met in the order of their first columns, and new ones that are neighbours share a run.
-/
namespace GreedyQueens.Rule

/-- A window with its hash, which is then worked out once and tells most windows apart. -/
structure Key where
  hash : UInt64
  window : Array Nat
  deriving BEq

instance : Hashable Key := ⟨Key.hash⟩

structure Search where
  /-- For each window, a run that holds it, and where. -/
  windows : Std.HashMap Key (Nat × Nat) := {}
  /-- Each run's states, and its parent. -/
  runs : Array (Array Nat × Nat) := #[]

/-- A run's masks and its code grow with it, so a long one would cost the square of its length. -/
def longestRun : Nat := 256

/-- Takes in the windows of `states`, which are below run `parent`, and returns the parts that spell them. -/
def Search.absorb (search : Search) (width parent : Nat) (states : Array Nat) : Search × List Part := Id.run do
  let mut ⟨windows, runs⟩ := search
  let mut parts : List Part := []
  let mut growing := false
  for i in [0 : states.size + 1 - width] do
    let window := states.extract i (i + width)
    let key : Key := ⟨hash window, window⟩
    let mut place := (runs.size, 0)
    if let some known := windows[key]? then
      place := known
      growing := false
    else
      if growing && runs.back!.1.size < longestRun then
        place := (runs.size - 1, runs.back!.1.size + 1 - width)
        runs := runs.modify (runs.size - 1) fun (run, parent) => (run.push window.back!, parent)
      else
        runs := runs.push (window, parent)
      windows := windows.insert key place
      growing := true
    parts := match parts with
      | last :: rest =>
        if place == (last.run, last.offset + last.length + 1 - width) then { last with length := last.length + 1 } :: rest
        else ⟨place.1, place.2, width⟩ :: parts
      | [] => [⟨place.1, place.2, width⟩]
  return (⟨windows, runs⟩, parts.reverse)

/-- A cover, and the number of windows. It is left unfinished once there are more than `most`. -/
def findCover (A : Automaton) (f : Frame) (most : Nat) : Cover × Nat := Id.run do
  -- No run comes after run `most`, so this parent stands for the root.
  let mut (search, root) := Search.absorb {} f.width most (rootStates A f).toArray
  let mut runs : Array Run := #[]
  for j in [0 : most] do
    if search.runs.size ≤ j || most < search.windows.size then break
    let (states, parent) := search.runs[j]!
    let (next, parts) := search.absorb f.width j (A.down states.toList).toArray
    search := next
    runs := runs.push ⟨packThrees states.toList, states.size, parent, parts⟩
  return (⟨runs.size, fun j => runs.getD j ⟨0, 0, 0, []⟩, root⟩, search.windows.size)

end GreedyQueens.Rule
