import GreedyQueens.Rule.Proof.Band
import GreedyQueens.Rule.Proof.Start
/-! One place stands for all: where two windows have the same states, the same bands are met below them. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {v a a' count : Nat}

/-- Equal runs have equal parts. -/
theorem run_part_eq (same : A.run a count = A.run a' count) {i k : Nat} (le : i + k ≤ count) :
    A.run (a + i) k = A.run (a' + i) k := by
  have := congrArg (fun l => (l.drop i).take k) same
  simpa only [drop_run A (show i ≤ count by omega), take_run A (show k ≤ count - i by omega)] using this

/-- Equal runs have equal children. -/
theorem children_eq_of_run_eq (h : A.Shape) (same : A.run a count = A.run a' count) :
    ∃ k, A.s (a + count) = A.s a + k ∧ A.s (a' + count) = A.s a' + k ∧ A.run (A.s a) k = A.run (A.s a') k := by
  have first := A.length_down_run a count
  have second := A.length_down_run a' count
  have children := congrArg A.down same
  rw [← same] at second
  rw [h.down_run, h.down_run, ← first, ← second, Nat.add_sub_cancel_left, Nat.add_sub_cancel_left] at children
  exact ⟨_, first.symm, second.symm, children⟩

/-- A column of one run has a twin in an equal run. -/
theorem exists_twin (h : A.Shape) (same : A.run a count = A.run a' count) {x : Nat} (low : a ≤ x) (high : x < a + count) :
    ∃ x', x' + a = x + a' ∧ A.s x' + A.s a = A.s x + A.s a' ∧ A.stateOf x' = A.stateOf x := by
  obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le low
  obtain ⟨k, _, _, -⟩ := children_eq_of_run_eq h (run_part_eq same (i := 0) (k := i) (by omega))
  have state := run_part_eq same (i := i) (k := 1) (by omega)
  simp only [Nat.add_zero, A.run_succ, List.cons.injEq] at *
  exact ⟨a' + i, by omega, by omega, state.1.symm⟩

/-- Columns with one state have their pieces on one side, and at one height in its band. -/
theorem piece_eq_of_state_eq (h : A.Shape) (B v : Nat) {x x' : Nat} (same : A.stateOf x' = A.stateOf x) :
    A.upper v x' = A.upper v x ∧ A.row v x' - A.base B (A.upper v x) x' = A.row v x - A.base B (A.upper v x) x := by
  have side : A.upper v x' = A.upper v x := by simp only [Automaton.upper, same]
  exact ⟨side, by rw [← height_eq h, ← same, height_eq h, side]⟩

/-- Each attacker that the test of a run counts has a twin, which attacks the twin square. -/
theorem visible_twin (h : A.Shape) (same : A.run a count = A.run a' count) {B n n' x i : Nat} {upper : Bool} {m : Move}
    (inside : n < A.s (A.s (a + count))) (column : n' + A.s (A.s a) = n + A.s (A.s a'))
    (child : A.s n' + A.s (A.s (A.s a)) = A.s n + A.s (A.s (A.s a')))
    (visible : Visible A v a (a + count) upper m n x) (hit : m.Hits x (A.row v x) n (A.base B upper n + i)) :
    ∃ x', Visible A v a' (a' + count) upper m n' x' ∧ m.Hits x' (A.row v x') n' (A.base B upper n' + i) := by
  obtain ⟨k₁, end₁, end₁', same₁⟩ := children_eq_of_run_eq h same
  obtain ⟨k₂, end₂, -, same₂⟩ := children_eq_of_run_eq h same₁
  rw [end₁, end₂] at inside
  have := h.s_s a
  have := h.s_s a'
  have := h.s_s (A.s a)
  have := h.s_s (A.s a')
  rcases visible with ⟨low, high, side⟩ | ⟨rfl, rfl, low, high, side⟩ | ⟨rfl, rfl, low, high, side⟩
  · obtain ⟨x', _, _, state⟩ := exists_twin h same₂ low (by omega)
    obtain ⟨side', row⟩ := side ▸ piece_eq_of_state_eq h B v state
    refine ⟨x', .inl ⟨by omega, by omega, side'⟩, ?_⟩
    cases m <;> cases upper <;> simp only [Move.Hits, A.base_lower, A.base_upper] at hit row ⊢ <;> omega
  · obtain ⟨x', _, _, state⟩ := exists_twin h same low high
    obtain ⟨side', row⟩ := side ▸ piece_eq_of_state_eq h B v state
    refine ⟨x', .inr (.inl ⟨rfl, rfl, by omega, by omega, side'⟩), ?_⟩
    simp only [Move.Hits, A.base_lower, A.base_upper] at hit row ⊢; omega
  · obtain ⟨x', _, _, state⟩ := exists_twin h same₁ low (by omega)
    obtain ⟨side', row⟩ := side ▸ piece_eq_of_state_eq h B v state
    refine ⟨x', .inr (.inr ⟨rfl, rfl, by omega, by omega, side'⟩), ?_⟩
    simp only [Move.Hits, A.base_lower, A.base_upper] at hit row ⊢; omega

/-- The grandchildren of column `g` are the columns from s(s(g)) to s(s(g + 1)) - 1. -/
theorem grandparent_eq_iff (h : A.Shape) {g n : Nat} : A.p (A.p n) = g ↔ A.s (A.s g) ≤ n ∧ n < A.s (A.s (g + 1)) := by
  rw [← Nat.not_le, ← h.le_p_iff, ← h.le_p_iff, ← h.le_p_iff, ← h.le_p_iff]; omega

/-- If the bands are met below the centre of one far window, they are met below that of any equal one. -/
theorem bandMet_transfer (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value) {n : Nat} {upper : Bool}
    (same : A.run a f.width = A.run a' f.width) (far : f.far ≤ a) (far' : f.far ≤ a')
    (met : ∀ n', A.p (A.p n') = a' + f.left → BandMet r A f.B v upper n')
    (centre : A.p (A.p n) = a + f.left) : BandMet r A f.B v upper n := by
  have width : f.width = f.left + 1 + f.right := rfl
  have ends {k : Nat} (le : k ≤ f.width) : ∃ d, A.s (A.s (a + k)) = A.s (A.s a) + d ∧
      A.s (A.s (a' + k)) = A.s (A.s a') + d ∧ A.run (A.s (A.s a)) d = A.run (A.s (A.s a')) d := by
    obtain ⟨_, e, e', children⟩ := children_eq_of_run_eq h (run_part_eq same (i := 0) (k := k) (by omega))
    simp only [Nat.add_zero] at e e' children
    exact e ▸ e' ▸ children_eq_of_run_eq h children
  obtain ⟨_, _, _, -⟩ := ends (k := f.left) (by omega)
  obtain ⟨_, e, e', grandchildren⟩ := ends (k := f.left + 1) (by omega)
  rw [← Nat.add_assoc] at e e'
  have range := (grandparent_eq_iff h).1 centre
  obtain ⟨n', column, child, state⟩ := exists_twin h grandchildren (x := n) (by omega) (by omega)
  have centre' : A.p (A.p n') = a' + f.left := (grandparent_eq_iff h).2 (by omega)
  have inside {a n : Nat} (centre : A.p (A.p n) = a + f.left) : n < A.s (A.s (a + f.width)) := by
    rw [← Nat.not_le, ← h.le_p_iff, ← h.le_p_iff]; omega
  have twin := met n' centre'
  rw [BandMet, cellAt, state] at twin
  refine met_congr h fits layer twin fun m i has band => ?_
  rw [taken_iff_visible h fits layer (b := a' + f.width) ⟨far', by omega, by omega⟩ has band,
    taken_iff_visible h fits layer (b := a + f.width) ⟨far, by omega, by omega⟩ has band]
  exact ⟨fun ⟨_, visible, hit⟩ => visible_twin h same.symm (inside centre') column.symm child.symm visible hit,
    fun ⟨_, visible, hit⟩ => visible_twin h same (inside centre) column child visible hit⟩

end GreedyQueens.Rule
