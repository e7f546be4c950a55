import GreedyQueens.Automaton.Zeckendorf
import GreedyQueens.Ranges.Sound
import GreedyQueens.Rule.Check
import GreedyQueens.Rule.Proof.Solution
/-! The checker for the kinds `rule` and `automaton` is sound. -/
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
  obtain ⟨fits, start, values, -, ⟨rooted, closed⟩, runs, -⟩ := h
  exact ⟨_, shape, fits, values, start, ⟨small, rooted, fun j lt => (closed j lt).1, fun j lt => (closed j lt).2⟩,
    fun v layer _ => runPasses_of_runsPass (runs v layer)⟩

theorem Tested.side (tested : Tested r A f cover) {q : Nat → Nat → Nat} (solution : r.Solution q) {v : Nat}
    (layer : v ≤ r.value) (n : Nat) : A.upper v n ↔ n ≤ q v n := by
  rw [(tested.settled layer n).side, ← tested.row_eq layer solution, Int.ofNat_le]

/--
If the checker accepts a certificate, then the rule that it returns is the certificate's, and the certificate's
automaton solves that rule with the constants that it returns.
-/
theorem check_sound {c : Certificate} {result : Result} (h : check c = .ok result) :
    result.rule = c.rule ∧ result.states = c.states.size ∧ Solves result.rule c.automaton result.constants := by
  simp only [check, bind_eq_ok, exists_unit, limit_eq_ok, pure_eq_ok] at h
  obtain ⟨_, -, small, -, shape, _, columns, _, ranges, rfl⟩ := h
  obtain ⟨_, tested⟩ := tested_of_check (shape_of_check shape) (by omega) columns
  refine ⟨rfl, Array.size_map, tested.shape.readsZeckendorf, Ranges.length_of_check ranges, ⟨_, tested.solution⟩,
    fun q solution v layer => ?_⟩
  have row := tested.row_eq layer solution
  exact ⟨row, tested.one_per_row layer solution, tested.one_per_diagonal layer solution,
    Ranges.check_sound tested.shape ranges (Nat.lt_succ_of_le layer) (q v) row (tested.side solution layer)⟩

/-- info: 'GreedyQueens.Rule.check_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms check_sound

end GreedyQueens.Rule
