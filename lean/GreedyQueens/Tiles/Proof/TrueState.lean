import GreedyQueens.Tiles.Proof.Band
import GreedyQueens.Tiles.Start
/-! The state that a layer really has, and that reading its true letter and adding its true piece keep it so. -/
namespace GreedyQueens.Tiles

/-- The state of the layer with rows `q` at column `m`, when the letters of the columns before `x` are read. -/
def trueState (r : Rule) (q : Nat → Nat) (m x : Nat) : State where
  lowerRows o := -16 ≤ o ∧ ∃ n < m, (q n < n ∨ q n < x) ∧ (q n : Int) = p m + o
  lowerDiagonals o := o ≤ 16 ∧ ∃ n < m, q n < n ∧ (q n : Int) - n + m = p m + o
  lowerAntidiagonals o := -16 ≤ o ∧ r.greedy ∧ ∃ n < m, (q n < n ∨ n < x) ∧ (q n : Int) + n - m = p m + o
  upperRows o := -16 ≤ o ∧ ∃ n < m, n ≤ q n ∧ (q n : Int) = s m + o
  upperDiagonals o := -16 ≤ o ∧ ∃ n < m, n ≤ q n ∧ (q n : Int) - n + m = s m + o
  upperAntidiagonals o := -16 ≤ o ∧ r.greedy ∧ ∃ n < m, n ≤ q n ∧ (q n : Int) + n - m = s m + o
  ahead o := 0 ≤ o ∧ ∃ n < x, n ≤ q n ∧ (q n : Int) = m + o
  recent := (List.range (reach r)).map fun i => placement (m - 1 - i) (q (m - 1 - i))

/-- The state before column `m`: the column before it has read as far as p(m - 1) + 16. -/
def stateBefore (r : Rule) (q : Nat → Nat) (m : Nat) : State := trueState r q m (p (m - 1) + 17)

variable {r : Rule} {q : Nat → Nat} {m x : Nat}

theorem letter_offset {o : Int} : (letter q x).offset = some o ↔ x ≤ q x ∧ (q x : Int) = s x + o := by
  simp only [letter]; split <;> simp <;> omega

theorem letter_row : (letter q x).row ↔ ∃ n ≤ x, q n = x := by simp [letter]

theorem read_true (far : 186 ≤ m) (inBand : InBand (placement (p m + 16) (q (p m + 16)))) :
    (trueState r q m (p m + 16)).read r m (letter q (p m + 16)) = trueState r q m (p m + 17) := by
  have early : p m + 16 < m := by have := sizes m; omega
  have above := unread_above (m := m) (Nat.le_refl _)
  rw [inBand_iff] at inBand
  simp only [State.read, trueState, letter_offset, letter_row, State.mk.injEq, true_and, and_true]
  refine ⟨?_, ?_, ?_⟩ <;> ext o <;> constructor
  · rintro (⟨kept, n, _, _, _⟩ | ⟨⟨n, _, _⟩, _⟩) <;> exact ⟨by omega, n, by omega⟩
  · rintro ⟨kept, n, _, _, _⟩
    by_cases known : q n < n ∨ q n < p m + 16
    · exact .inl ⟨kept, n, by omega⟩
    · exact .inr ⟨⟨n, by omega⟩, by omega⟩
  · rintro (⟨kept, greedy, n, _, _, _⟩ | ⟨greedy, _, _⟩)
    · exact ⟨kept, greedy, n, by omega⟩
    · exact ⟨by omega, greedy, p m + 16, by omega⟩
  · rintro ⟨kept, greedy, n, _, _, _⟩
    by_cases known : q n < n ∨ n < p m + 16
    · exact .inl ⟨kept, greedy, n, by omega⟩
    · obtain rfl : n = p m + 16 := by omega
      exact .inr ⟨greedy, by omega⟩
  · rintro (⟨kept, n, _, _, _⟩ | ⟨_, _⟩)
    · exact ⟨kept, n, by omega⟩
    · exact ⟨by omega, p m + 16, by omega⟩
  · rintro ⟨kept, n, _, _, _⟩
    by_cases known : n < p m + 16
    · exact .inl ⟨kept, n, by omega⟩
    · obtain rfl : n = p m + 16 := by omega
      exact .inr (by omega)

theorem prepare_true (far : 186 ≤ m) (inBand : ∀ n < m, InBand (placement n (q n))) :
    (stateBefore r q m).prepare r m (letter q (p m + 16)) = trueState r q m (p m + 17) := by
  have step := p_step (m - 1)
  rw [Nat.sub_add_cancel (by omega)] at step
  rw [State.prepare, stateBefore]
  split
  · rw [show p (m - 1) + 17 = p m + 16 by omega]
    exact read_true far (inBand _ (by have := sizes m; omega))
  · rw [show p (m - 1) = p m by omega]

theorem shift_true (far : 186 ≤ m) :
    ((trueState r q m (p m + 17)).add r (placement m (q m))).shift m = stateBefore r q (m + 1) := by
  have early : p m + 16 < m := by have := sizes m; omega
  have dp : p m ≤ p (m + 1) ∧ p (m + 1) ≤ p m + 1 := by have := p_step m; omega
  have ds : s m < s (m + 1) := by have := s_step m; omega
  simp only [State.shift, State.add, stateBefore, trueState, placement_eq_lower, placement_eq_upper, State.mk.injEq,
    Nat.add_sub_cancel, Nat.exists_lt_succ_right (n := m), and_or_left (a := r.greedy = true)]
  refine ⟨?_, ?_, ?_, ?_, ?_, ?_, ?_, ?recent⟩
  case recent =>
    refine List.ext_getElem (by simp) fun i _ _ => ?_
    cases i <;> simp [Nat.sub_sub, Nat.add_comm]
  all_goals ext o; refine and_congr_right fun kept => ?_
  -- A line of an earlier piece is kept now only if it was kept before; the other line is that of the new piece.
  any_goals refine or_congr ?_ (by first | omega | exact and_congr_right' (by omega))
  all_goals rw [and_iff_right (by omega)]
  any_goals refine and_congr_right' ?_
  all_goals exact exists_congr fun n => by omega

/-- The listed start is the true state, for any rows that agree with the literal ones. -/
theorem startState_true {board : Nat → Nat} (same : ∀ n < 186, board n = q n) :
    (startState r board).toState = stateBefore r q 186 := by
  have : p 185 = 114 ∧ p 186 = 115 ∧ s 186 = 301 := by decide +kernel
  simp only [startState, Listing.toState, stateBefore, trueState, State.mk.injEq, Nat.reduceSub, this, List.mem_filter,
    List.mem_map, List.mem_range, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, ← exists_and_left (b := r.greedy = true)]
  refine ⟨?_, ?_, ?_, ?_, ?_, ?_, ?_, List.map_congr_left fun i _ => by rw [same _ (by omega)]⟩
  all_goals
    ext o
    refine And.comm.trans (and_congr_right' (exists_congr fun n => ?_))
    have := same n
    cases r.greedy <;> (try simp only [Bool.false_eq_true, false_and, and_false, true_and]) <;> omega

theorem letter_congr {board : Nat → Nat} (same : ∀ n ≤ x, board n = q n) : letter board x = letter q x := by
  have : (∃ n ≤ x, board n = x) ↔ ∃ n ≤ x, q n = x := exists_congr fun n => and_congr_right fun le => by rw [same n le]
  simp only [letter, this, same x (Nat.le_refl x)]

end GreedyQueens.Tiles
