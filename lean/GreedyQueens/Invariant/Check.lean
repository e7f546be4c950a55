import GreedyQueens.Verdict
import GreedyQueens.Invariant.Board
/-! The checker of the kind `invariant`. docs/reference/format.md lists its obligations. -/
namespace GreedyQueens.Invariant

deriving instance DecidableEq, Ord, Inhabited for State

instance {s : State String} : Decidable (Condition15 s) := by unfold Condition15; infer_instance

/-- The labels of `W`, if it is a vertex. The search is by halving, since `history` is in order. -/
def findLabels (history : Array (String × String)) (W : String) : Option String :=
  go 0 history.size (Nat.le_refl _)
where
  go (low high : Nat) (inside : high ≤ history.size) : Option String :=
    if _ : low < high then
      let middle := (low + high) / 2
      match compare W history[middle].1 with
      | .lt => go low middle (by omega)
      | .eq => some history[middle].2
      | .gt => go (middle + 1) high inside
    else none
  termination_by high - low

def Certificate.graph (c : Certificate) : Graph := fun W => ((findLabels c.history W).getD "").toList

/-- Whether `R` holds between each member and the next. -/
@[specialize] def adjacent {α : Type} (R : α → α → Bool) : List α → Bool
  | a :: b :: rest => R a b && adjacent R (b :: rest)
  | _ => true

/-- A state as messages show it. -/
def State.text (s : State String) : String :=
  s!"w = {s.w}, z = {s.z}, R = {s.R}, D = {s.D}, A = {s.A}, Hin = {s.Hin}, Q = {s.Q}, Hout = {s.Hout}"

/-- parameters: L ≥ 12, and before column `start`, m > L and U(m - 1) ≥ 12. -/
def checkParameters (c : Certificate) (q : Nat → Nat) : Except Failure Unit := do
  let m := leastRow q c.start.toNat
  ensure (12 ≤ c.window) "parameters" s!"the window, {c.window}, is less than 12"
  ensure (c.window < m) "parameters" s!"before column {c.start}, m = {m} is not more than the window"
  ensure (12 ≤ U q (m - 1)) "parameters" s!"before column {c.start}, U(m - 1) is less than 12"

/-- history: the vertices are words of L symbols and strictly increase, the labels of each are symbols and
strictly increase, and every edge ends at a vertex. -/
def checkHistory (c : Certificate) : Except Failure Unit := do
  let symbols (W : String) := W.all fun s => '0' ≤ s && s ≤ '3'
  checkBelow c.history.size fun i => do
    let (W, labels) := c.history[i]!
    ensure (W.length = c.window ∧ symbols W) "history" s!"vertex {i} is not {c.window} symbols"
    ensure (i = 0 ∨ c.history[i - 1]!.1 < W) "history" s!"vertex {W} is repeated or out of order"
    ensure (symbols labels ∧ adjacent (· < ·) labels.toList) "history"
      s!"vertex {W}: labels are not increasing symbols"
  checkEach c.history.toList fun (W, labels) => checkEach labels.toList fun s =>
    ensure (findLabels c.history (shift W s)).isSome "history" s!"vertex {W}: edge {s} ends at no vertex"

/-- Checks that the symbols are the labels of a path from the vertex `W`. -/
def checkPath (graph : Graph) (W : String) : List Char → Except Failure Unit
  | [] => pure ()
  | s :: rest => do
    ensure (s ∈ graph W) "start" s!"the queen word needs the edge {s} from vertex {W}"
    checkPath graph (shift W s) rest

/-- start: before column `start` the queen word follows the graph and the lower queens obey Lemma 5, and
state 0 is the real state there. -/
def checkStart (c : Certificate) (q : Nat → Nat) : Except Failure Unit := do
  let L := c.window.toNat
  let start := c.start.toNat
  checkPath c.graph (word q 1 L) (word q (1 + L) (start - (1 + L))).toList
  checkBelow start fun x =>
    let j := count (fun x => q x < x) (x + 1)
    ensure (q x < x → ((x : Int) - q x - j).natAbs ≤ 4) "start" s!"|d_j - j| > 4 for j = {j}"
  ensure (0 < c.states.size) "start" "there is no state 0"
  let real := stateBefore q L start
  ensure (c.spell c.states[0]! = real) "start" s!"state 0 is not the state before column {start}: {real.text}"

/-- For each state, whether an earlier one lists it as a successor. -/
def reached (c : Certificate) : Array Bool :=
  c.successors.size.fold (init := .replicate c.states.size false) fun i _ marks =>
    c.successors[i].foldl (init := marks) fun marks j => if ↑i < j then marks.setIfInBounds j.toNat true else marks

/-- states: indices are in range, sets and successor lists strictly increase, each state has one successor
list, each but state 0 is listed as a successor of an earlier one, and none is repeated or has over
100 members in its sets. -/
def checkStates (c : Certificate) : Except Failure Unit := do
  ensure (c.successors.size = c.states.size) "states" "there is not one successor list per state"
  let reached := reached c
  checkBelow c.states.size fun i => do
    let s := c.states[i]!
    let listed := c.successors[i]!
    ensure ([s.Hin, s.Hout].all fun j => 0 ≤ j ∧ j < c.history.size) "states"
      s!"state {i}: Hin or Hout is out of range"
    ensure (listed.all fun j => 0 ≤ j ∧ j < c.states.size) "states" s!"state {i}: a successor is out of range"
    ensure ([s.R, s.D, s.A].all (adjacent (· < ·))) "states" s!"state {i}: R, D or A does not increase"
    ensure (adjacent (· < ·) listed) "states" s!"state {i}: its successors do not increase"
    ensure (i = 0 ∨ reached[i]!) "states" s!"state {i} is not a successor of an earlier state"
    ensure (s.R.length + s.D.length + s.A.length ≤ 100) "states" s!"state {i}: R, D and A have over 100 members"
  let order (s t : State Int) := (compare s.Hout t.Hout).then (compare s t)
  let sorted := c.states.toList.mergeSort fun s t => (order s t).isLE
  ensure (adjacent (fun s t => (order s t).isLT) sorted) "states" "a state is listed twice"

/-- condition-15, for state `i` or a successor of it. -/
def checkCondition15 (what : String) (i : Nat) (s : State String) : Except Failure Unit :=
  ensure (Condition15 s) "condition-15" s!"{what} {i} has w = {s.w}, z = {s.z}, R = {s.R}, D = {s.D}"

/-- output: the symbol that each branch of state `i` writes is one of the `labels` of its Hout. -/
def checkOutput (i : Nat) (labels : List Char) (branches : List Branch) : Except Failure Unit :=
  checkEach branches fun branch =>
    ensure (branch.written ∈ labels) "output" s!"state {i} writes {branch.written}, no label of its Hout"

/-- transitions: the computed successors of state `i` are exactly those listed. -/
def checkTransitions (c : Certificate) (i : Nat) (computed : List (State String)) : Except Failure Unit := do
  let listed := c.successors[i]!.map fun j => (j, c.spell c.states[j.toNat]!)
  checkEach listed fun (j, s) =>
    ensure (s ∈ computed) "transitions" s!"state {i} lists state {j}, which is not its successor"
  checkEach computed fun s =>
    ensure (listed.any (·.2 = s)) "transitions" s!"state {i} does not list its successor with {s.text}"

/-- The last three obligations, for state `i`. By its turn the checker has computed that state itself. -/
def checkStep (c : Certificate) (i : Nat) : Except Failure Unit := do
  let s := c.spell c.states[i]!
  checkCondition15 "state" i s
  let branches := step c.graph s
  let ends := branches.flatMap (·.successors)
  ensure (ends.all (·.isSome)) "transitions" s!"state {i}: the search for a free row goes past mu = 6"
  let computed := ends.filterMap id
  checkOutput i (c.graph s.Hout) branches
  checkEach computed (checkCondition15 "a successor of state" i)
  checkTransitions c i computed

/-- The sizes of an accepted certificate, for the verdict. -/
structure Result where
  (vertices historyEdges states stateEdges : Nat)
  deriving Repr, DecidableEq

/-- All obligations after `schema`, and the limits. -/
def check (c : Certificate) : Except Failure Result := do
  limit "the window" c.window.toNat 200
  limit "the start" c.start.toNat 600
  let q := queen (firstRows (c.start.toNat + 1))
  checkParameters c q
  checkHistory c
  checkStart c q
  checkStates c
  checkBelow c.states.size (checkStep c)
  return {
    vertices := c.history.size
    historyEdges := c.history.foldl (· + ·.2.length) 0
    states := c.states.size
    stateEdges := c.successors.foldl (· + ·.length) 0 }

end GreedyQueens.Invariant
