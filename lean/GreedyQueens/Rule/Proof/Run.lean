import GreedyQueens.Rule.Proof.Band
import GreedyQueens.Rule.Proof.Start
/-! A run that passes its test meets both bands of its central grandchildren, wherever the whole run occurs. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {v : Nat}

/-- The test of a run in layer `v`. -/
def RunPasses (r : Rule) (A : Automaton) (f : Frame) (v : Nat) (run : List Nat) : Bool :=
  runPasses r A f (fun u => bandCell f.B v true (A.state u)) (fun u => bandCell f.B v false (A.state u)) run

theorem down_down_run (h : A.Shape) (a count : Nat) :
    A.down (A.down (A.run a count)) = A.run (A.s (A.s a)) (A.s (A.s (a + count)) - A.s (A.s a)) := by
  rw [h.down_run, h.down_run, Nat.add_sub_cancel' (A.s_mono (Nat.le_add_right a count))]

variable (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value)
include h fits layer

theorem bandView (upper : Bool) : View (cellAt A f.B v upper) (A.base f.B upper) (A.row v) (A.upper v · = upper) where
  base_succ _ := base_succ h
  piece _ _ := testBit_piece h
  above n side := side ▸ (piece_in_band h fits layer n).1
  steady := by
    have width (n : Nat) := h.width_eq _ (h.stateOf_lt n)
    cases upper
    · exact .inl fun n => by have := width n; simp [bandCell, Automaton.width] at *; omega
    · exact .inr fun n => by have := width n; simp [bandCell, Automaton.width] at *; omega

theorem testBit_lines {slope : Nat} (le : slope ≤ 1) (a count i : Nat) :
    (lines (fun u => bandCell f.B v true (A.state u)) slope (A.run a count)).testBit i ↔
      ∃ x, (a ≤ x ∧ x < a + count ∧ A.upper v x) ∧ slope * x + A.row v x = slope * a + (A.base f.B true a + i) := by
  induction count generalizing a i with
  | zero => simp [lines]; omega
  | succ count ih =>
    have step := base_succ h (v := v) (B := f.B) (upper := true) (n := a)
    simp only [A.run_succ, lines, Nat.testBit_or, Nat.testBit_shiftLeft, Bool.or_eq_true, Bool.and_eq_true,
      decide_eq_true_eq, ih, testBit_piece h, cellAt] at step ⊢
    clear ih
    constructor
    · rintro (⟨side, _⟩ | ⟨_, x, ⟨_, _, side⟩, _⟩)
      · exact ⟨a, ⟨by omega, by omega, side⟩, by omega⟩
      · exact ⟨x, ⟨by omega, by omega, side⟩, by grind⟩
    · rintro ⟨x, ⟨low, _, side⟩, _⟩
      rcases Nat.eq_or_lt_of_le low with rfl | later
      · exact .inl ⟨side, by omega⟩
      have above := (side ▸ piece_in_band h fits layer x).1
      have := A.s_mono (x := a + 1) later
      simp only [A.base_upper] at *
      obtain rfl | rfl : slope = 0 ∨ slope = 1 := by omega
      all_goals exact .inr ⟨by omega, x, ⟨by omega, by omega, side⟩, by omega⟩

/-- Once a sweep is given the right rows and antidiagonals, its masks are the real attacks on a central column's band. -/
theorem bandMet_of_sweep {upper : Bool} {a count n rows antidiagonals : Nat} (central : Central A f a (a + count) n)
    (hRows : ∀ i, rows.testBit i ↔ ∃ x, (upper = false ∧ a ≤ x ∧ x < a + count ∧ A.upper v x) ∧
      A.row v x = A.base f.B upper (A.s (A.s a)) + i)
    (hAntidiagonals : ∀ i, antidiagonals.testBit i ↔ ∃ x,
      (r.greedy ∧ upper = false ∧ A.s a ≤ x ∧ x < A.s (a + count) ∧ A.upper v x) ∧
      x + A.row v x = A.s (A.s a) + (A.base f.B upper (A.s (A.s a)) + i))
    (passes : sweep r (fun u => bandCell f.B v upper (A.state u))
      ((A.down (A.down (A.run a f.left))).foldl (·.advance <| bandCell f.B v upper <| A.state ·) ⟨rows, 0, antidiagonals, []⟩)
      (A.down (A.down (A.run (a + f.left) (count - f.left - f.right))))) : BandMet r A f.B v upper n := by
  have low := h.le_p_iff.1 (h.le_p_iff.1 central.left)
  have high : n < A.s (A.s (a + f.left + (count - f.left - f.right))) := by
    rw [← Nat.not_le, ← h.le_p_iff, ← h.le_p_iff]; have := central.right; omega
  have margin := A.s_mono (A.s_mono (Nat.le_add_right a f.left))
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_trans margin low)
  obtain ⟨skip, hSkip⟩ := Nat.exists_eq_add_of_le margin
  rw [down_down_run h, down_down_run h, hSkip, Nat.add_sub_cancel_left, Automaton.run, Automaton.run,
    sweep_map, List.foldl_map] at passes
  have met := Front.met_of_admits (admits_of_sweep (cell := cellAt A f.B v upper) (k := k) passes (by omega) (by omega))
  refine met_congr h fits layer met fun m i has band => ?_
  rw [(bandView h fits layer upper).testBit_mask hRows hAntidiagonals, taken_iff_visible h fits layer central has band]
  exact exists_congr fun x => and_congr_left fun _ =>
    or_congr_right (or_congr_right (and_congr_right fun same => and_iff_right (show r.Has .antidiagonal from same ▸ has)))

theorem bandMet_of_run {a count n : Nat} (passes : RunPasses r A f v (A.run a count))
    (central : Central A f a (a + count) n) (upper : Bool) : BandMet r A f.B v upper n := by
  have long : f.left ≤ count := by have := central.left; have := central.right; omega
  simp only [RunPasses, runPasses, Bool.and_eq_true, A.length_run, take_run A long, drop_run A long,
    take_run A (Nat.sub_le (count - f.left) f.right)] at passes
  have := h.s_s a
  have := h.s_s (A.s a)
  cases upper
  · refine bandMet_of_sweep h fits layer central (fun i => ?_) (fun i => ?_) passes.2
    · rw [testBit_lines h fits layer (Nat.zero_le 1), A.base_lower, A.base_upper]
      exact exists_congr fun x => and_congr (by simp) (by omega)
    · cases r.greedy
      · simp
      rw [cond_true, h.down_run, testBit_lines h fits layer (Nat.le_refl 1), A.base_lower, A.base_upper,
        Nat.add_sub_cancel' (A.s_mono (Nat.le_add_right a count))]
      exact exists_congr fun x => and_congr (by simp) (by omega)
  · exact bandMet_of_sweep h fits layer central (by simp) (by simp) passes.1

end GreedyQueens.Rule
