import GreedyQueens.Rule.Proof.Settled
import GreedyQueens.Rule.Proof.View
/-! The first columns are settled by one sweep over the whole board. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton}

theorem take_run (A : Automaton) {a i count : Nat} (le : i ≤ count) : (A.run a count).take i = A.run a i := by
  rw [← Nat.add_sub_cancel' le, A.run_add, List.take_left' (by simp)]

theorem drop_run (A : Automaton) {a i count : Nat} (le : i ≤ count) :
    (A.run a count).drop i = A.run (a + i) (count - i) := by
  conv => lhs; rw [← Nat.add_sub_cancel' le, A.run_add, List.drop_left' (by simp)]

theorem firstStates_eq (h : A.Shape) (count : Nat) : firstStates A count = A.run 0 count := by
  suffices ∀ fuel n, 0 < n → count ≤ n + fuel → firstStates.grow A count fuel (A.run 0 n) = A.run 0 count from
    this count 1 Nat.one_pos (by omega)
  intro fuel
  induction fuel with
  | zero => exact fun n _ le => take_run A le
  | succ fuel ih =>
    intro n pos le
    have : A.s 1 = 2 := by have := h.s_step 0; have := h.t_s 0; simp_all
    have := (h.s_stretch pos).1
    have : n < A.s n := by simp only [Nat.succ_eq_add_one, Nat.zero_add] at this; omega
    rw [firstStates.grow, A.length_run, h.down_run_zero]
    split
    · exact take_run A ‹_›
    · exact ih _ (by omega) (by omega)

theorem place_run (A : Automaton) (a count : Nat) :
    place A a (A.s a) (A.run a count) = (List.range' a count).map A.column := by
  induction count generalizing a with
  | zero => rfl
  | succ count ih => rw [A.run_succ, place, ← A.s_succ, ih]; rfl

theorem wholeView (h : A.Shape) (r : Rule) (B v : Nat) :
    View (fun n => wholeCell r B v (A.column n)) (fun _ => 0) (A.row v) (0 ≤ A.row v ·) where
  base_succ _ := rfl
  piece n i := by simp [wholeCell, h.column_row]; omega
  above _ := id
  steady := .inl fun _ => Nat.zero_le _

theorem settled_of_whole (h : A.Shape) {B v n : Nat} (sited : (A.column n).Sited r v)
    (met : (wholeCell r B v (A.column n)).Met r fun m i => Taken (A.row v) m n i) : Settled r A B v n := by
  obtain ⟨piece, need, rowEdge, diagonalEdge⟩ := met
  have hn : (A.column n).n = n := rfl
  have := h.parent n
  obtain ⟨onBoard, side, fixed⟩ := sited
  simp only [h.column_row, hn] at onBoard side fixed
  simp only [wholeCell, h.column_row, hn, ← Automaton.base.eq_1, testBit_square, testBit_union, Nat.testBit_or,
    Bool.or_eq_true] at piece need rowEdge diagonalEdge
  refine ⟨onBoard, side, fixed, ?_, fun free _ y low high _ _ => ?_, fun y low edge => ?_,
    fun y side edge => ?_, fun y side edge => ?_⟩
  · obtain ⟨i, hi⟩ := Int.eq_ofNat_of_zero_le onBoard
    exact hi ▸ piece i hi
  · obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le low
    exact need i (by rwa [if_neg (by omega), testBit_squaresBelow])
  · obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le low
    exact rowEdge i edge.symm
  · obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le (a := y) (by rw [A.base_lower] at edge; omega)
    exact diagonalEdge i (.inl (by rw [if_pos (by omega), testBit_square]; omega))
  · obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le (a := y) (by omega)
    exact diagonalEdge i (.inr (by rw [if_pos (by omega), testBit_square]; omega))

/-- The test of the start settles each column before the grandchildren of the first window's centre. -/
theorem settled_of_start (h : A.Shape) {f : Frame} {v n : Nat} (passes : startPasses r A f v)
    (early : n < A.s (A.s (f.far + f.left))) : Settled r A f.B v n := by
  have columns := place_run A 0 (A.s (A.s (f.far + f.left)))
  rw [A.s_zero] at columns
  simp only [startPasses, firstStates_eq h, h.down_run_zero, columns, sweep_map, Bool.and_eq_true, List.all_map,
    List.all_eq_true, List.mem_range'_1, Function.comp, decide_eq_true_eq] at passes
  have sited (x : Nat) (le : x ≤ n) := passes.1 x (by omega)
  have met := Front.met_of_admits <|
    admits_of_sweep (rows := 0) (antidiagonals := 0) (a := 0) (skip := 0) (k := n) passes.2 (by omega) (by omega)
  have masks := (wholeView h r f.B v).testBit_mask (rows := 0) (antidiagonals := 0) (a := 0)
    (inRows := fun _ => False) (inAntidiagonals := fun _ => False) (by simp) (by simp) n
  have shown (x : Nat) : x < n ∧ 0 ≤ A.row v x ↔ x < n :=
    and_iff_left_of_imp fun lt => h.column_row v x ▸ (sited x (by omega)).onBoard
  simp only [masks, Nat.zero_add, Int.zero_add, Nat.zero_le, true_and, and_false, or_false, shown] at met
  exact settled_of_whole h (sited n (Nat.le_refl n)) met

end GreedyQueens.Rule
