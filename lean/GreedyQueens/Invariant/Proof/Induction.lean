import GreedyQueens.Invariant.Check
import GreedyQueens.Invariant.Proof.RealBranch
/-! The obligations put the real board on track at `start`, and Lemma 16 keeps it there. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {c : Certificate} {graph : Graph} {L i k n : Nat} {s : State String}

theorem mem_of_findLabels {history : Array (String × String)} {W labels : String}
    (h : findLabels history W = some labels) : (W, labels) ∈ history := by
  unfold findLabels at h
  generalize Nat.le_refl history.size = inside at h
  suffices ∀ low high inside, findLabels.go history W low high inside = some labels → (W, labels) ∈ history from
    this _ _ _ h
  intro low high inside
  fun_induction findLabels.go history W low high inside with
  | case1 | case3 => assumption
  | case2 _ _ _ _ _ same =>
    intro found
    rw [Std.LawfulEqOrd.eq_of_compare same, ← Option.some.inj found]
    exact Array.getElem_mem _
  | case4 => simp

/-- The checker's look-up gives only labels that the file lists. -/
theorem listed_of_mem_graph {W : String} {label : Char} (h : label ∈ c.graph W) :
    ∃ labels, (W, labels) ∈ c.history ∧ label ∈ labels.toList := by
  unfold Certificate.graph at h
  cases found : findLabels c.history W with
  | none => simp [found] at h
  | some labels => exact ⟨labels, mem_of_findLabels found, by simpa [found] using h⟩

theorem follows_of_checkPath (hL : 0 < L) (h : checkPath graph (word q i L) (symbols q (i + L) k) = .ok ()) :
    ∀ j, i ≤ j → j < i + k → symbol q (j + L) ∈ graph (word q j L) := by
  induction k generalizing i with
  | zero => omega
  | succ k ih =>
    simp only [symbols_succ, checkPath, bind_eq_ok, exists_unit, ensure_eq_ok, shift_word hL,
      Nat.add_right_comm i L 1] at h
    intro j _ _
    by_cases first : j = i
    · exact first ▸ h.1
    · exact ih h.2 j (by omega) (by omega)

/-- `s` is one of the file's states. -/
def Certificate.Lists (c : Certificate) (s : State String) : Prop := ∃ i < c.states.size, c.spell c.states[i]! = s

/-- The file's states are bounded, write only labels, and lead only to each other. -/
structure Certificate.Closed (c : Certificate) : Prop where
  bounded : ∀ s, c.Lists s → Condition15 s
  output : ∀ s, c.Lists s → ∀ branch ∈ step c.graph s, branch.written ∈ c.graph s.Hout
  successors : ∀ s, c.Lists s → ∀ branch ∈ step c.graph s, ∀ next, some next ∈ branch.successors → c.Lists next

theorem successor_in_range (states : checkStates c = .ok ()) (hi : i < c.states.size) {j : Int} (hj : j ∈ c.successors[i]!) :
    0 ≤ j ∧ j < c.states.size := by
  simp only [checkStates, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at states
  obtain ⟨-, each, -⟩ := states
  obtain ⟨-, inRange, -⟩ := each i hi
  exact of_decide_eq_true (List.all_eq_true.1 inRange j hj)

theorem closed_of_checks (states : checkStates c = .ok ()) (steps : ∀ i < c.states.size, checkStep c i = .ok ()) :
    c.Closed := by
  simp only [checkStep, checkCondition15, checkOutput, checkTransitions, bind_eq_ok, exists_unit, ensure_eq_ok,
    checkEach_eq_ok] at steps
  constructor <;> rintro _ ⟨i, hi, rfl⟩ <;> obtain ⟨bounded, -, output, transitions⟩ := steps i hi
  · exact bounded
  · exact output
  obtain ⟨-, -, listed⟩ := transitions
  intro branch mem next ends
  have listed := listed next (List.mem_filterMap.2 ⟨_, List.mem_flatMap.2 ⟨branch, mem, ends⟩, rfl⟩)
  simp only [List.any_map, List.any_eq_true, Function.comp, decide_eq_true_eq] at listed
  obtain ⟨j, hj, same⟩ := listed
  have inRange := successor_in_range states hi hj
  exact ⟨j.toNat, by omega, same⟩

/-- Before column `n` the real state is one of the file's, and the hypotheses of Lemma 16 hold. -/
def Certificate.Tracks (c : Certificate) (q : Nat → Nat) (n : Nat) : Prop :=
  ∃ s m d, c.Lists s ∧ OnTrack q c.graph c.window.toNat n m d s

theorem tracks_start (hq : Greedy q) (closed : c.Closed) (parameters : checkParameters c q = .ok ())
    (start : checkStart c q = .ok ()) : c.Tracks q c.start.toNat := by
  simp only [checkParameters, checkStart, bind_eq_ok, exists_unit, ensure_eq_ok, toList_word] at parameters start
  obtain ⟨_, _, uppers⟩ := parameters
  obtain ⟨path, -, nonempty, real⟩ := start
  have listed : c.Lists _ := ⟨0, nonempty, real⟩
  have bounded := closed.bounded _ listed
  have ⟨_, z, _⟩ := bounded
  simp only [stateBefore] at z
  exact ⟨_, _, _, listed, hq, by omega, uppers, records_stateBefore hq (by omega) (by omega), bounded,
    fun j first _ => follows_of_checkPath (by omega) path j first (by omega)⟩

theorem tracks_succ (closed : c.Closed) (h : c.Tracks q n) : c.Tracks q (n + 1) := by
  obtain ⟨s, m, d, listed, track⟩ := h
  obtain ⟨branch, mem, written, next, m', d', ends, _, records⟩ := lemma16 track
  have output := closed.output s listed branch mem
  have listed := closed.successors s listed branch mem next ends
  refine ⟨next, m', d', listed, track.greedy, track.window, Nat.le_trans track.uppers (U_mono q (by omega)), records,
    closed.bounded _ listed, fun i first _ => ?_⟩
  by_cases last : i + c.window.toNat = n
  · rwa [written, track.records.Hout, ← last, Nat.add_sub_cancel] at output
  · exact track.follows i first (by omega)

theorem tracks_from (closed : c.Closed) (h : c.Tracks q k) (later : k ≤ n) : c.Tracks q n := by
  induction later with
  | refl => exact h
  | step _ ih => exact tracks_succ closed ih

/-- **Lemma 5.** The obligation `start` covers the early columns, and Condition 15 the rest. -/
theorem lemma5 (start : checkStart c q = .ok ()) (tracks : ∀ n ≥ c.start.toNat, c.Tracks q n) : Lemma5 q := by
  intro x lower
  by_cases early : x < c.start.toNat
  · simp only [checkStart, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at start
    obtain ⟨-, discrepancies, -⟩ := start
    exact discrepancies x early lower
  · obtain ⟨_, _, _, _, track⟩ := tracks x (by omega)
    exact track.records.discrepancy track.greedy track.bounded lower

end GreedyQueens.Invariant
