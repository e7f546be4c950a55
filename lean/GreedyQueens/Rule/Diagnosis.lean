import GreedyQueens.Verdict
import GreedyQueens.Rule.Search
/-!
Naming the fault in a certificate that has failed. One wrong piece breaks several obligations, and a sweep meets
them in another order than the TypeScript checker's patches do. So that both name the same one, this file goes through
the patches as that checker does. It can only return a `Failure`, and so needs no proof.
-/
namespace GreedyQueens.Rule.Diagnosis

def layerName (r : Rule) (v : Nat) : String := if r.value = 0 then "" else s!", value {v}"

def checkStart (r : Rule) (A : Automaton) (far v : Nat) : Except Failure Unit := do
  let mut front : Front := ⟨0, 0, 0, []⟩
  for c in place A 0 0 (firstStates A far) do
    let cell := { wholeCell r 0 v c with rowEdge := 0, diagonalEdge := 0 }
    ensure (c.Sited r v ∧ (c.n < r.first.length ∨ front.admits r cell ∧ cell.piece &&& cell.held = 0)) "start"
      s!"column {c.n}{layerName r v}: the rule does not give the row {c.row v} and the side that are claimed"
    front := front.advance cell

def checkValues (r : Rule) (A : Automaton) : Except Failure Unit :=
  checkBelow A.size fun u => checkBelow (r.value + 1) fun v =>
    ensure ((A.state u).claim v ∉ (A.state u).claims.take v) "values" s!"state {u} makes one claim for two layers"

def childrenOf (A : Automaton) (columns : List Column) : List Column :=
  columns.flatMap fun c => place A c.s (c.s + c.n) c.state.children

/-- The patch of column `a`, whose level 0 is given. A fault's message begins with `name`. -/
def checkPatch (r : Rule) (A : Automaton) (B v : Nat) (level0 : List Column) (a : Nat) (name : Unit → String) :
    Except Failure Unit := do
  let level1 := childrenOf A level0
  let level2 := childrenOf A level1
  let before (next : List Column) (c : Column) : Bool := next.head?.all (c.n < ·.n)
  let columns := level0.filter (fun c => (c.state.claim v).upper && before level1 c) ++ level1.filter (before level2) ++ level2
  let pieces : List (Int × Int) := columns.map fun c => (c.n, c.row v)
  let children := childrenOf A (level0.filter (·.n = a))
  let grandchildren := childrenOf A children
  let fault (text : String) := s!"{name ()}{layerName r v}: {text}"
  let only (line : String) (slope k : Int) :=
    let count := pieces.countP fun (x, y) => y - slope * x == k
    ensure (count = 1) (line ++ "s") (fault s!"{line} {k} holds {count} pieces")
  let leapRows (n : Int) := r.leaps.filterMap fun (k, l) => (pieces.find? (·.1 + k == n)).map (·.2 + l)
  for c in children do only "row" 0 c.n
  only "diagonal" 1 a
  only "diagonal" 1 (-a)
  if r.greedy then for c in children ++ grandchildren do only "antidiagonal" (-1) (c.row v + c.n)
  for c in grandchildren do ensure (c.row v ∉ leapRows c.n) "leaps" (fault s!"a leap attacks column {c.n}")
  for c in grandchildren do
    let nearestFirst := (pieces.takeWhile (·.1 < (c.n : Int))).reverse
    let leaps := leapRows c.n
    for middle in [c.s - c.n - (2 - c.state.children.length), c.s] do
      for z in [middle - B : min (middle + B + 1) (c.row v).toNat] do
        let onLine := fun ((x, y) : Int × Int) => y == z || y - x == z - c.n || r.greedy && y + x == z + c.n
        ensure (c.n < r.first.length || nearestFirst.any onLine || leaps.contains z || (List.range v).any (c.row · == z))
          "greedy" (fault s!"column {c.n} skips the free row {z}")

/-- The obligations from `start` to `greedy`, for offsets up to `B`, with at most `most` windows. -/
def checkPatches (r : Rule) (A : Automaton) (f : Frame) (B most : Nat) : Except Failure Unit := do
  checkBelow (r.value + 1) (checkStart r A f.far)
  checkValues r A
  let (cover, windows) := findCover A f most
  limit "the number of windows" (min windows (most + 1)) most
  let W := f.width / 2
  let columns := (place A 0 0 (firstStates A (f.far + 2 * W))).toArray
  let s := (A.down (firstStates A f.far)).length
  checkBelow (r.value + 1) fun v => do
    checkBelow (f.far + W) fun a =>
      checkPatch r A B v (columns.extract (a - W) (a + W + 1)).toList a fun _ => s!"the patch of column {a}"
    checkBelow cover.size fun j =>
      let states := (cover.run j).states
      checkBelow (states.length + 1 - f.width) fun i =>
        let window := (states.drop i).take f.width
        checkPatch r A B v (place A f.far s window) (f.far + W) fun _ =>
          s!"the window {",".intercalate (window.map toString)} placed at column {f.far}"

/-- The obligation that fails. If none does, the two methods disagree, and the checker is at fault. -/
def fault (r : Rule) (A : Automaton) (f : Frame) (B most : Nat) : Failure :=
  match checkPatches r A f B most with
  | .error failure => failure
  | .ok _ => .declined "bug" "the patches show no fault, but the tests that are proved sound do not pass"

end GreedyQueens.Rule.Diagnosis
