import GreedyQueens.Tiles.Step
import GreedyQueens.Verdict
/-!
The columns below 186, laid out literally: the obligation `start`, and the state and the word that tile 0 begins with.
The layout is a guess, which `checkStart` tests against the rule's own definition.
-/
namespace GreedyQueens.Tiles

instance (P : Placement) : Decidable (InBand P) := inferInstanceAs (Decidable (_ ∧ _))

/-- The rows of column `n` that are not free for layer `v`, and some that are off the board. -/
def blocked (r : Rule) (q : Nat → Nat → Nat) (v n : Nat) : List Int :=
  (List.range v).map (fun u => (q u n : Int)) ++ (List.range n).flatMap fun x =>
    let y : Int := q v x
    y :: (y + n - x) :: ((if r.greedy then [y + x - n] else []) ++ (r.leaps.filter (n = x + ·.1)).map (y + ·.2))

theorem free_iff_not_blocked {r : Rule} {q : Nat → Nat → Nat} {v n z : Nat} : r.Free q v n z ↔ (z : Int) ∉ blocked r q v n := by
  simp only [Rule.Free, blocked, List.mem_append, List.mem_map, List.mem_flatMap, List.mem_range, not_or (q := ∃ _, _ ∧ _),
    not_exists, not_and, Int.natCast_inj]
  refine and_congr_right' (forall₂_congr fun x _ => not_congr ?_)
  simp only [Rule.Attacks, List.mem_cons, List.mem_append, List.mem_ite_nil_right, List.not_mem_nil, or_false, List.mem_map,
    List.mem_filter, decide_eq_true_eq, and_assoc, eq_comm (b := (z : Int))]
  exact or_congr (by omega) <| or_congr (by omega) <| or_congr_left (and_congr_right' (by omega))

/-- The general test of membership calls a closure for each item, which this one does not. -/
local instance decidableMemRows (z : Int) (rows : List Int) : Decidable (z ∈ rows) := decidable_of_iff (rows.any (· == z)) (by simp)

/-- The rows of the pieces, by column and then by layer. -/
structure Board where
  columns : Array (Array Nat)

def Board.row (board : Board) (v n : Nat) : Nat := (board.columns.getD n #[]).getD v 0

/-- The columns below 186. No band there reaches row 320, so the search for a free square stops at it. -/
def layout (r : Rule) : Board :=
  (List.range 186).foldl (init := ⟨#[]⟩) fun board n =>
    ⟨board.columns.push <| (List.range (r.value + 1)).foldl (init := #[]) fun column v =>
      let rows := blocked r (Board.row ⟨board.columns.push column⟩) v n
      column.push <| r.first[n]?.getD <| ((List.range 320).find? fun z : Nat => (z : Int) ∉ rows).getD 320⟩

/-- The piece of layer `v` in column `n` is where the rule puts it. A solution is a `q` with this everywhere. -/
def Obeys (r : Rule) (q : Nat → Nat → Nat) (v n : Nat) : Prop :=
  r.Free q v n (q v n) ∧ if h : n < r.first.length then q v n = r.first[n] else ∀ z < q v n, ¬ r.Free q v n z

instance (r : Rule) (q : Nat → Nat → Nat) (v n : Nat) : Decidable (Obeys r q v n) :=
  let rows := blocked r q v n
  decidable_of_iff
    ((q v n : Int) ∉ rows ∧ if h : n < r.first.length then q v n = r.first[n] else ∀ z < q v n, (z : Int) ∈ rows)
    (by simp only [Obeys, free_iff_not_blocked, Decidable.not_not, rows])

/-- The obligation `start`, for one layer. The rows and diagonals are those that have left the band by column 186. -/
structure Start (r : Rule) (q : Nat → Nat → Nat) (v : Nat) : Prop where
  inBand : ∀ n < 186, InBand (placement n (q v n))
  obeys : ∀ n < 186, Obeys r q v n
  rows : ∀ y < 99, ∃ n < 186, q v n = y
  /-- The diagonals from -54 to 98. -/
  diagonals : ∀ i < 153, ∃ n < 186, q v n + 54 = n + i

def checkStart (r : Rule) (q : Nat → Nat → Nat) : Except Failure Unit :=
  checkBelow (r.value + 1) fun v => do
    checkBelow 186 fun n => do
      ensure (InBand (placement n (q v n))) "start" s!"the piece of layer {v} in column {n} is outside the band"
      ensure (Obeys r q v n) "start" s!"the piece of layer {v} in column {n} is attacked"
    checkBelow 99 fun y =>
      ensure (∃ n < 186, q v n = y) "start" s!"row {y} holds no piece of layer {v} left of column 186"
    checkBelow 153 fun i =>
      ensure (∃ n < 186, q v n + 54 = n + i) "start"
        s!"diagonal {(i : Int) - 54} holds no piece of layer {v} left of column 186"

theorem start_of_check {r : Rule} {q : Nat → Nat → Nat} (h : checkStart r q = .ok ()) : ∀ v ≤ r.value, Start r q v := by
  simp only [checkStart, checkBelow_eq_ok, bind_eq_ok, exists_unit, ensure_eq_ok] at h
  intro v layer
  obtain ⟨pieces, rows, diagonals⟩ := h v (Nat.lt_succ_of_le layer)
  exact ⟨fun n lt => (pieces n lt).1, fun n lt => (pieces n lt).2, rows, diagonals⟩

/-- A state with its sets written out. -/
structure Listing where
  (lowerRows lowerDiagonals lowerAntidiagonals upperRows upperDiagonals upperAntidiagonals ahead : List Int)
  recent : List Placement

def Listing.toState (l : Listing) : State :=
  ⟨(· ∈ l.lowerRows), (· ∈ l.lowerDiagonals), (· ∈ l.lowerAntidiagonals),
    (· ∈ l.upperRows), (· ∈ l.upperDiagonals), (· ∈ l.upperAntidiagonals), (· ∈ l.ahead), l.recent⟩

/-- The state of the layer with rows `q` before column 186, where p is 115 and s is 301. The letters below 131 are read. -/
def startState (r : Rule) (q : Nat → Nat) : Listing :=
  let lines (source : Nat → Bool) (line : Nat → Int) (kept : Int → Bool) : List Int :=
    (((List.range 186).filter source).map line).filter kept
  { lowerRows := lines (fun n => q n < n || q n < 131) (fun n => q n - 115) (-16 ≤ ·)
    lowerDiagonals := lines (fun n => q n < n) (fun n => q n - n + 186 - 115) (· ≤ 16)
    lowerAntidiagonals := lines (fun n => r.greedy && (q n < n || n < 131)) (fun n => q n + n - 186 - 115) (-16 ≤ ·)
    upperRows := lines (fun n => n ≤ q n) (fun n => q n - 301) (-16 ≤ ·)
    upperDiagonals := lines (fun n => n ≤ q n) (fun n => q n - n + 186 - 301) (-16 ≤ ·)
    upperAntidiagonals := lines (fun n => r.greedy && n ≤ q n) (fun n => q n + n - 186 - 301) (-16 ≤ ·)
    ahead := lines (fun n => n ≤ q n && n < 131) (fun n => q n - 186) (0 ≤ ·)
    recent := (List.range (reach r)).map fun i => placement (185 - i) (q (185 - i)) }

/-- The letter of column `x`, in the layer with rows `q`. The word of tile 0 has those of the columns 131 to 185. -/
def letter (q : Nat → Nat) (x : Nat) : Letter :=
  ⟨∃ n ≤ x, q n = x, if x ≤ q x then some ((q x : Int) - s x) else none⟩

/-- The least and the greatest offsets on each side, among pieces of the band. -/
def extremes (pieces : List Placement) : Offsets :=
  let side (upper : Bool) := (pieces.filter (·.upper == upper)).map (·.offset)
  ⟨(side true).min?.getD 0, (side true).max?.getD 0, (side false).min?.getD 0, (side false).max?.getD 0⟩

/-- The ranges of each layer: over the literal columns, and over what the runs have `placed`. -/
def offsets (r : Rule) (q : Nat → Nat → Nat) (placed : Nat → List Placement) : List Offsets :=
  (List.range (r.value + 1)).map fun v => extremes (((List.range 186).map fun n => placement n (q v n)) ++ placed v)

end GreedyQueens.Tiles
