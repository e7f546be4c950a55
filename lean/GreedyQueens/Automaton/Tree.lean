import GreedyQueens.Automaton.Statement
/-! The tree of columns: what the shape of an automaton says about its states, s and p. -/
namespace GreedyQueens.Automaton

variable (A : Automaton)

/-- The number of children of a state. -/
def width (u : Nat) : Nat := (A.state u).children.length

/-- The digit by which a column is a child: 0 if it is long, and 1 if not. -/
def t (n : Nat) : Nat := 2 - A.width (A.stateOf n)

/-- The children of some states, in order. -/
def down (states : List Nat) : List Nat := states.flatMap fun u => (A.state u).children

/-- The states of `count` columns from `a` on. -/
def run (a count : Nat) : List Nat := (List.range' a count).map A.stateOf

/-- State 0 is its own first child. First children are long, and second children are not. -/
structure Shape : Prop where
  size_pos : 0 < A.size
  root : (A.state 0).children[0]? = some 0
  width_eq : ∀ u < A.size, A.width u = 1 ∨ A.width u = 2
  child : ∀ u < A.size, ∀ t v, (A.state u).children[t]? = some v → v < A.size ∧ A.width v + t = 2
  reached : ∀ v < A.size, 0 < v → ∃ u < v, v ∈ (A.state u).children

@[simp] theorem s_zero : A.s 0 = 0 := rfl
@[simp] theorem stateOf_zero : A.stateOf 0 = 0 := rfl
theorem s_succ (n : Nat) : A.s (n + 1) = A.s n + A.width (A.stateOf n) := rfl

@[simp] theorem length_run (a count : Nat) : (A.run a count).length = count := by simp [run]
@[simp] theorem run_zero (a : Nat) : A.run a 0 = [] := rfl
theorem run_succ (a count : Nat) : A.run a (count + 1) = A.stateOf a :: A.run (a + 1) count := rfl

theorem run_add (a i j : Nat) : A.run a (i + j) = A.run a i ++ A.run (a + i) j := by
  simp [run, ← List.range'_append_1]

theorem s_mono {x y : Nat} (h : x ≤ y) : A.s x ≤ A.s y := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_trans ih (Nat.le_add_right _ _)

theorem length_down_run (a count : Nat) : A.s a + (A.down (A.run a count)).length = A.s (a + count) := by
  induction count with
  | zero => rfl
  | succ k ih =>
    rw [← Nat.add_assoc, s_succ, ← ih, run_add]
    simp [down, run_succ, width, Nat.add_assoc]

namespace Shape

variable {A} (h : A.Shape)
include h

theorem level_lt (k : Nat) : ∀ u ∈ A.level k, u < A.size := by
  induction k with
  | zero => simpa [level] using h.size_pos
  | succ k ih =>
    intro v hv
    obtain ⟨u, hu, hv⟩ := List.mem_flatMap.1 hv
    obtain ⟨t, ht⟩ := List.mem_iff_getElem?.1 hv
    exact (h.child u (ih u hu) t v ht).1

/-- Each level extends the one before. -/
theorem level_grows (k : Nat) : ∃ u more, A.level (k + 1) = A.level k ++ u :: more := by
  induction k with
  | zero =>
    have root := h.root
    have long := (h.child 0 h.size_pos 0 0 root).2
    match hc : (A.state 0).children, (show (A.state 0).children.length = 2 from long) with
    | [a, b], _ => exact ⟨b, [], by simp_all [level]⟩
  | succ k ih =>
    obtain ⟨u, more, hk⟩ := ih
    have := h.width_eq u (h.level_lt (k + 1) u (by simp [hk]))
    match hc : (A.state u).children with
    | [] => simp [width, hc] at this
    | v :: rest =>
      refine ⟨v, rest ++ A.down more, ?_⟩
      conv => lhs; rw [level, hk]
      simp [level, down, hc]

theorem lt_length_level (k : Nat) : k < (A.level k).length := by
  induction k with
  | zero => simp [level]
  | succ k ih => obtain ⟨_, _, hk⟩ := h.level_grows k; simp [hk]; omega

theorem level_prefix {j k : Nat} (le : j ≤ k) : A.level j <+: A.level k := by
  induction le with
  | refl => exact List.prefix_rfl
  | @step k _ ih => obtain ⟨_, _, hk⟩ := h.level_grows k; exact ih.trans ⟨_, hk.symm⟩

theorem getElem_level {k n : Nat} (lt : n < (A.level k).length) : (A.level k)[n] = A.stateOf n := by
  have own := h.lt_length_level n
  rw [stateOf, ← List.getElem_eq_getD (h := own)]
  rcases Nat.le_total k n with le | le
  · exact (h.level_prefix le).getElem lt
  · exact ((h.level_prefix le).getElem own).symm

theorem eq_run_of_prefix {l : List Nat} {k : Nat} (hl : l <+: A.level k) : l = A.run 0 l.length :=
  List.ext_getElem (by simp) fun n lt _ => by simp [hl.getElem lt, h.getElem_level, run]

theorem stateOf_lt (n : Nat) : A.stateOf n < A.size :=
  h.getElem_level (h.lt_length_level n) ▸ h.level_lt n _ (List.getElem_mem _)

theorem down_run_zero (n : Nat) : A.down (A.run 0 n) = A.run 0 (A.s n) := by
  have first := h.eq_run_of_prefix (List.take_prefix n (A.level n))
  rw [List.length_take_of_le (Nat.le_of_lt (h.lt_length_level n))] at first
  have : A.down (A.run 0 n) <+: A.level (n + 1) :=
    ⟨A.down ((A.level n).drop n), by rw [← first, down, down, ← List.flatMap_append]; simp [level]⟩
  have length := A.length_down_run 0 n
  simp only [s_zero, Nat.zero_add] at length
  exact length ▸ h.eq_run_of_prefix this

/-- Replacing the states of a run of columns by their children gives the run of their children. -/
theorem down_run (a count : Nat) : A.down (A.run a count) = A.run (A.s a) (A.s (a + count) - A.s a) := by
  have whole := h.down_run_zero (a + count)
  rw [← Nat.add_sub_cancel' (A.s_mono (Nat.le_add_right a count)), run_add, run_add, down,
    List.flatMap_append, ← down, ← down, h.down_run_zero] at whole
  simpa using whole

theorem children_eq (n : Nat) : (A.state (A.stateOf n)).children = A.run (A.s n) (A.width (A.stateOf n)) := by
  simpa [run_succ, down, s_succ] using h.down_run n 1

/-- Column s(n) + d has the state that is child d of the state of n. -/
theorem stateOf_child {n d : Nat} (lt : d < A.width (A.stateOf n)) :
    (A.state (A.stateOf n)).children[d]? = some (A.stateOf (A.s n + d)) := by
  simp [h.children_eq, run, lt]

theorem width_add_t (n : Nat) : A.width (A.stateOf n) + A.t n = 2 ∧ A.t n ≤ 1 := by
  have := h.width_eq _ (h.stateOf_lt n)
  unfold t; omega

theorem s_step (n : Nat) : A.s (n + 1) + A.t n = A.s n + 2 ∧ A.t n ≤ 1 := by
  have := h.width_add_t n
  rw [s_succ]; omega

theorem t_child {n d : Nat} (lt : d < A.width (A.stateOf n)) : A.t (A.s n + d) = d := by
  have := h.child _ (h.stateOf_lt n) d _ (h.stateOf_child lt)
  unfold t; omega

theorem t_s (n : Nat) : A.t (A.s n) = 0 :=
  h.t_child (d := 0) (by have := h.width_add_t n; omega)

theorem s_s (n : Nat) : A.s (A.s n) = A.s n + n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := h.s_step (A.s n)
    have := h.t_s n
    rcases h.width_eq _ (h.stateOf_lt n) with one | two
    · rw [s_succ, one]; omega
    · have := h.s_step (A.s n + 1)
      have := h.t_child (n := n) (d := 1) (by omega)
      rw [s_succ, two, show A.s n + 2 = A.s n + 1 + 1 from rfl]; omega

theorem p_spec (n : Nat) : A.s (A.p n) ≤ n ∧ n < A.s (A.p n + 1) := by
  induction n with
  | zero => have := h.s_step 0; simp only [p, s_zero] at *; omega
  | succ n ih =>
    have := h.s_step (A.p n + 1)
    rw [p]; split <;> omega

/-- A column is child t(n) of its parent, and so s(n) = n + p(n) + t(n). -/
theorem parent (n : Nat) :
    n = A.s (A.p n) + A.t n ∧ A.s n = n + A.p n + A.t n ∧ A.t n + A.t (A.p n) ≤ 1 := by
  have spec := h.p_spec n
  have := h.width_add_t (A.p n)
  generalize A.p n = m at *
  rw [s_succ] at spec
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le spec.1
  have := h.t_child (n := m) (d := d) (by omega)
  have := h.s_s m
  have := h.s_step (A.s m)
  have := h.t_s m
  obtain rfl | rfl : d = 0 ∨ d = 1 := by omega
  · simp only [Nat.add_zero] at *; omega
  · omega

/-- No two neighbours are short, so s stretches distances by 3/2 at least, and by 2 at most. -/
theorem s_stretch {x y : Nat} (le : x ≤ y) :
    2 * A.s x + 3 * y ≤ 2 * A.s y + 3 * x + 1 ∧ A.s y + 2 * x ≤ A.s x + 2 * y := by
  suffices 2 * A.s x + 3 * y + A.t y ≤ 2 * A.s y + 3 * x + 1 ∧ A.s y + 2 * x ≤ A.s x + 2 * y by omega
  induction le with
  | refl => have := h.s_step x; omega
  | @step y _ ih =>
    have := h.s_step y
    have := h.s_step (y + 1)
    have : A.t y = 1 → A.t (y + 1) = 0 := fun short => by
      have := h.parent y
      have := h.s_step (A.p y)
      rw [show y + 1 = A.s (A.p y + 1) by omega, h.t_s]
    simp only [Nat.succ_eq_add_one]; omega

theorem le_p_iff {a n : Nat} : a ≤ A.p n ↔ A.s a ≤ n := by
  have := h.p_spec n
  have := A.s_mono (x := a) (y := A.p n)
  have := A.s_mono (x := A.p n + 1) (y := a)
  omega

theorem p_child {n d : Nat} (lt : d < A.width (A.stateOf n)) : A.p (A.s n + d) = n := by
  have := h.le_p_iff (a := n) (n := A.s n + d)
  have := h.le_p_iff (a := n + 1) (n := A.s n + d)
  have := A.s_succ n
  omega

theorem p_lt {n : Nat} (pos : 0 < n) : A.p n < n := by
  have := h.parent n
  have := h.s_stretch (Nat.zero_le (A.p n))
  have := h.s_step 0
  have := h.t_s 0
  have := A.s_mono (x := 1) (y := A.p n)
  simp only [s_zero, Nat.zero_add] at *; omega

/-- Every state is the state of some column. -/
theorem exists_column {v : Nat} (lt : v < A.size) : ∃ n, A.stateOf n = v := by
  induction v using Nat.strongRecOn with
  | ind v ih =>
    rcases Nat.eq_zero_or_pos v with rfl | pos
    · exact ⟨0, rfl⟩
    obtain ⟨u, before, child⟩ := h.reached v lt pos
    obtain ⟨n, rfl⟩ := ih u before (by omega)
    rw [h.children_eq] at child
    obtain ⟨x, _, hx⟩ := List.mem_map.1 child
    exact ⟨x, hx⟩

end Shape
end GreedyQueens.Automaton
