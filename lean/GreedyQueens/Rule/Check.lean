import GreedyQueens.Ranges.Check
import GreedyQueens.Rule.Certificate
import GreedyQueens.Rule.Diagnosis
/-! The checker for the kinds `rule` and `automaton`. -/
namespace GreedyQueens.Rule

/-- rule: the game is known, K ≥ 1, leaps strictly increase, and G ≥ 0. `first` is short, and empty unless G = 0. -/
def checkRule (f : Fields) : Except Failure Unit := do
  limit "the value" f.value.toNat 7
  limit "the number of leaps" f.leaps.length 16
  ensure (f.game = "greedy" ∨ f.game = "wythoff") "rule" "the game is not greedy or wythoff"
  checkEach (f.leaps.zip ((0, 0) :: f.leaps)) fun ((k, l), (k', l')) => do
    ensure (1 ≤ k) "rule" s!"the leap {k},{l} does not go to the right"
    ensure (k' < k ∨ k' = k ∧ l' < l) "rule" s!"the leap {k},{l} is repeated or out of order"
  ensure (0 ≤ f.value) "rule" "the value is negative"
  ensure (f.first.length ≤ 100) "rule" "first has more than 100 rows"
  checkEach f.first fun y => ensure (0 ≤ y) "rule" s!"first has the negative row {y}"
  ensure (f.first = [] ∨ f.value = 0) "rule" "first is allowed only with the value 0"

/--
The bound on offsets in the file, and the frame. The kind `automaton` has windows of 17 states and allows offsets up to 5.
A true file of that kind has none beyond 4, and 17 states are enough for those.
-/
def chooseFrame (c : Certificate) (r : Rule) : Except Failure (Nat × Frame) := do
  let some fields := c.fields | return (5, { B := 4, left := 10, right := 6, far := 1000 })
  checkRule fields
  ensure (c.states.all (·.2.length = r.value + 1)) "shape" "a state has not one claim per layer"
  let B := c.states.foldl (fun B state => state.2.foldl (max · ·.2.natAbs) B) 0
  let W := r.leaps.foldl (fun W (k, l) => max W (max k l.natAbs)) (2 * B + 2)
  limit "the reach W of the leaps and offsets" W 64
  return (B, { B, left := W, right := W, far := 125 * W })

/-- shape, as far as it concerns the spelling of the file. -/
def checkEntries (c : Certificate) (B : Nat) : Except Failure Unit := do
  checkEach c.states.toList.zipIdx fun ((children, claims), u) => do
    ensure (children.all (0 ≤ ·)) "shape" s!"state {u}: a child is no state"
    ensure (claims.all fun (side, _) => side == "U" || side == "L") "shape" s!"state {u}: the side is not U or L"
    ensure (claims.all (·.2.natAbs ≤ B)) "shape" s!"state {u}: the offset is not in -{B}..{B}"
  checkEach [("low", c.low), ("high", c.high)] fun (name, numbers) => do
    ensure (numbers.size = c.states.size) "shape" s!"there is not one {name} per state"
    checkEach numbers.toList.zipIdx fun (x, u) => do
      ensure (0 < x.c) "shape" s!"{name}({u}): the denominator is not positive"
      ensure ((x.a.gcd x.b).gcd x.c = 1) "shape" s!"{name}({u}) is not in lowest terms"

/--
shape: a state has one or two children. First children are long, and second children are not. State 0 is its own first
child, and each other one a child of an earlier one.
-/
def checkShape (A : Automaton) : Except Failure Unit := do
  ensure (0 < A.size ∧ (A.state 0).children[0]? = some 0) "shape" "there is no state 0 that is its own first child"
  checkBelow A.size fun u => ensure (A.width u = 1 ∨ A.width u = 2) "shape" s!"state {u} has not one or two children"
  let edges := Ranges.edges A
  checkEach edges fun ⟨u, t, v⟩ => do
    ensure (v < A.size) "shape" s!"state {u}: its child {v} is no state"
    ensure (A.width v + t = 2) "shape" s!"state {u}: its child {v} has the wrong number of children"
  let reached := Ranges.childrenWhere (fun e => e.parent < e.child) edges
  checkBelow A.size fun v => ensure (v = 0 ∨ reached.testBit v) "shape" s!"state {v} is not a child of an earlier state"

/-- values: no state makes the same claim for two layers. -/
def valuesDiffer (r : Rule) (A : Automaton) : Bool :=
  (List.range A.size).all fun state => (List.range (r.value + 1)).all fun v => (List.range v).all fun u =>
    (A.state state).claim u ≠ (A.state state).claim v

def coverCloses (A : Automaton) (f : Frame) (cover : Cover) : Bool :=
  cover.rooted A f && (List.range cover.size).all fun j => cover.grounded j && cover.continues A f (cover.run j)

/-- `cell u`, from a table of its first values. -/
@[inline] def lookUp (table : Array Cell) (cell : Nat → Cell) (u : Nat) : Cell :=
  if h : u < table.size then table[u] else cell u

/-- rows, diagonals, antidiagonals, leaps and greedy, for layer `v` below each run of the cover. -/
def runsPass (r : Rule) (A : Automaton) (f : Frame) (cover : Cover) (v : Nat) : Bool :=
  let cell (upper : Bool) (u : Nat) := bandCell f.B v upper (A.state u)
  let uppers := (Array.range A.size).map (cell true)
  let lowers := (Array.range A.size).map (cell false)
  (List.range cover.size).all fun j =>
    runPasses r A f (lookUp uppers (cell true)) (lookUp lowers (cell false)) (cover.run j).states

/-- Fails unless `p` holds. The failure is only worked out when it is needed. -/
@[macro_inline] def require (p : Prop) [Decidable p] (failure : Failure) : Except Failure Unit :=
  if p then .ok () else .error failure

/-- The obligations from `start` to `greedy`. Returns the number of windows. -/
def checkColumns (r : Rule) (A : Automaton) (f : Frame) (B : Nat) : Except Failure Nat := do
  let most := 8000000 / (f.width / 2 * (r.value + 1))
  let fault (_ : Unit) := Diagnosis.fault r A f B most
  require (f.Fits r A) (fault ())
  require ((List.range (r.value + 1)).all (startPasses r A f)) (fault ())
  require (valuesDiffer r A) (fault ())
  let (cover, windows) := findCover A f most
  require (windows ≤ most) (fault ())
  require (coverCloses A f cover) (fault ())
  require ((List.range (r.value + 1)).all (runsPass r A f cover)) (fault ())
  return windows

def check (c : Certificate) : Except Failure Result := do
  let r := c.rule
  let A := c.automaton
  let (B, f) ← chooseFrame c r
  limit "the number of states" A.size 50000
  checkEntries c B
  checkShape A
  let windows ← checkColumns r A f B
  let constants ← Ranges.check A (r.value + 1) (c.low.getD · ⟨0, 0, 1⟩) (c.high.getD · ⟨0, 0, 1⟩)
  return { rule := r, states := A.size, longStates := (List.range A.size).countP (A.width · = 2), windows, constants }

end GreedyQueens.Rule
