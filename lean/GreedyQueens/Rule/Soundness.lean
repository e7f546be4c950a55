import GreedyQueens.Automaton.Zeckendorf
import GreedyQueens.Ranges.Sound
import GreedyQueens.Rule.Check
import GreedyQueens.Rule.Proof.Solution
/-!
The checker for the kinds `rule` and `automaton` is sound. docs/proofs/rule.md argues by patches, and this proof by bands and covers.

A claimed piece is within B of s(n) or of p(n). The 2B + 3 squares round each of the two are the column's upper and lower
*band*, and a test of a column asks only about those squares and the lines at their edges. A *window* is the states of a
few consecutive columns, and decides the tests of the grandchildren of its centre. A *cover* is a finite list of longer
runs of states that holds every window, so that neighbouring windows are tested together.

1. The columns form a tree, in which s(n) is the first child of n and p(n) its parent (`Shape.parent`, Automaton/Tree.lean).
   The path to a column spells its Zeckendorf digits (`Shape.readsZeckendorf`, Automaton/Zeckendorf.lean).
2. The bit masks of a sweep are just the attacks of the pieces that it has met (`View.testBit_mask`, Proof/View.lean).
3. A column is *settled* if its piece is safe, no lower square of a band is free, and the lines at the edges are taken.
   One sweep of the whole board settles the first columns (`settled_of_start`, Proof/Start.lean).
4. Further out, a column is settled once the tests of both its bands are met (`settled_of_bands`, Proof/Band.lean), and
   whatever attacks a band stands in the window or among its descendants (`taken_iff_visible`, Proof/Locality.lean).
5. So a run that passes its test meets the bands below it, where it occurs (`bandMet_of_run`, Proof/Run.lean), and equal
   windows meet the same bands (`bandMet_transfer`, Proof/Transfer.lean).
6. A cover that is closed under taking children holds every window (`Cover.Closed.covered`, Proof/Cover.lean). So every
   column is settled (`Tested.settled`, Proof/Solution.lean).
7. An edge moves by one line at a time, so all lines beyond it are taken (`taken_beyond_edges`, Proof/Settled.lean). So the
   automaton obeys the rule and fills every row and diagonal (`Tested.solution`, `one_per_row`, `one_per_diagonal`, Proof/Solution.lean).
   The rule has no other solution (`Solution.unique`, Proof/Unique.lean).
8. The ranges solve equations that contract by 1/φ, so they are exact (`Equations.extent`, Ranges/Exact.lean), and their
   hulls are the constants (`Equations.spans`, Ranges/Sides.lean). `Tested.solves`, below, puts it all together.
-/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {cover : Cover}

theorem shape_of_check (h : checkShape A = .ok ()) : A.Shape := by
  simp only [checkShape, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok, checkEach_eq_ok] at h
  obtain ⟨⟨pos, root⟩, widths, edges, reached⟩ := h
  refine ⟨pos, root, widths, fun u lt t v child => edges ⟨u, t, v⟩ (Ranges.mem_edges.2 ⟨lt, child⟩), fun v lt pos => ?_⟩
  obtain ⟨e, mem, rfl, earlier⟩ := Ranges.testBit_childrenWhere ((reached v lt).resolve_left (by omega))
  exact ⟨e.parent, of_decide_eq_true earlier, List.mem_of_getElem? (Ranges.mem_edges.1 mem).2⟩

theorem runPasses_of_runsPass {v j : Nat} (h : runsPass r A f cover v) (lt : j < cover.size) :
    RunPasses r A f v (cover.run j).states := by
  have table (cell : Nat → Cell) : lookUp ((Array.range A.size).map cell) cell = cell := by
    funext u; simp [lookUp]
  simp only [runsPass, table, List.all_eq_true, List.mem_range] at h
  exact h j lt

theorem require_eq_ok {p : Prop} [Decidable p] {failure : Failure} : require p failure = .ok () ↔ p := by
  unfold require; split <;> simp [*]

theorem tested_of_check {B windows : Nat} (shape : A.Shape) (small : A.size ≤ 65536)
    (h : checkColumns r A f B = .ok windows) : ∃ cover, Tested r A f cover := by
  simp only [checkColumns, bind_eq_ok, exists_unit, require_eq_ok, valuesDiffer, coverCloses, List.all_eq_true,
    List.mem_range, Nat.lt_succ_iff, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨fits, start, values, h⟩ := h
  obtain ⟨-, ⟨rooted, closed⟩, runs, -⟩ := h
  exact ⟨_, {
    shape, fits, values, start
    closed := { small, rooted, grounded := fun j lt => (closed j lt).1, continues := fun j lt => (closed j lt).2 }
    runs := fun v layer _ => runPasses_of_runsPass (runs v layer) }⟩

theorem Tested.side (tested : Tested r A f cover) {q : Nat → Nat → Nat} (solution : r.Solution q) {v : Nat}
    (layer : v ≤ r.value) (n : Nat) : A.upper v n ↔ n ≤ q v n := by
  rw [(tested.settled layer n).side, ← tested.row_eq layer solution, Int.ofNat_le]

/-- An automaton that passes the tests solves the rule, with any constants that are those of its own rows. -/
theorem Tested.solves (tested : Tested r A f cover) {constants : List Constants} (length : constants.length = r.value + 1)
    (ranges : ∀ v ≤ r.value, Ranges.AreConstants A v constants[v]?) : Solves r A constants := by
  refine ⟨tested.shape.readsZeckendorf, length, ⟨_, tested.solution⟩, fun q solution v layer => ?_⟩
  have row := tested.row_eq layer solution
  exact ⟨row, tested.one_per_row layer solution, tested.one_per_diagonal layer solution,
    ranges v layer (q v) row (tested.side solution layer)⟩

/-- What the proof needs of the steps of `check`. -/
structure Accepted (c : Certificate) (result : Result) : Prop where
  rule : result.rule = c.rule
  states : result.states = c.automaton.size
  small : c.automaton.size ≤ 50000
  shape : checkShape c.automaton = .ok ()
  columns : ∃ f B windows, checkColumns c.rule c.automaton f B = .ok windows
  ranges : ∃ low high, Ranges.check c.automaton (c.rule.value + 1) low high = .ok result.constants

theorem accepted_of_check {c : Certificate} {result : Result} (h : check c = .ok result) : Accepted c result := by
  simp only [check, bind_eq_ok, exists_unit, limit_eq_ok, pure_eq_ok] at h
  obtain ⟨⟨B, f⟩, -, small, h⟩ := h
  obtain ⟨-, shape, h⟩ := h
  obtain ⟨windows, columns, h⟩ := h
  obtain ⟨constants, ranges, rfl⟩ := h
  exact { rule := rfl, states := rfl, small, shape, columns := ⟨f, B, windows, columns⟩, ranges := ⟨_, _, ranges⟩ }

/--
If the checker accepts a certificate, then the rule that it returns is the certificate's, and the certificate's
automaton solves that rule with the constants that it returns.
-/
theorem check_sound {c : Certificate} {result : Result} (h : check c = .ok result) :
    result.rule = c.rule ∧ result.states = c.states.size ∧ Solves result.rule c.automaton result.constants := by
  have accepted := accepted_of_check h
  obtain ⟨_, _, _, columns⟩ := accepted.columns
  obtain ⟨_, _, ranges⟩ := accepted.ranges
  obtain ⟨_, tested⟩ := tested_of_check (shape_of_check accepted.shape) (by have := accepted.small; omega) columns
  exact ⟨accepted.rule, accepted.states.trans Array.size_map, accepted.rule ▸ tested.solves (Ranges.length_of_check ranges)
    fun _ layer => Ranges.check_sound tested.shape ranges (Nat.lt_succ_of_le layer)⟩

/-- info: 'GreedyQueens.Rule.check_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms check_sound

end GreedyQueens.Rule
