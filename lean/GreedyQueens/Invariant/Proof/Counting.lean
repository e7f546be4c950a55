import GreedyQueens.Invariant.Step
/-! Counting, the pigeonhole principle, and least numbers. -/
namespace GreedyQueens.Invariant

variable {P Q : Nat → Prop} [DecidablePred P] [DecidablePred Q] {a b k : Nat}

@[simp] theorem count_zero : count P 0 = 0 := rfl

theorem count_succ (P : Nat → Prop) [DecidablePred P] (n : Nat) :
    count P (n + 1) = count P n + if P n then 1 else 0 := by
  simp [count, List.range_succ, List.countP_cons]

theorem count_mono (P : Nat → Prop) [DecidablePred P] (h : a ≤ b) : count P a ≤ count P b := by
  induction h with
  | refl => omega
  | step _ ih => rw [count_succ]; omega

theorem count_lt_count (h : a < b) (ha : P a) : count P a < count P b := by
  have := count_mono P (show a + 1 ≤ b from h)
  rw [count_succ, if_pos ha] at this
  omega

@[simp] theorem count_true : count (fun _ => True) a = a := by simp [count]

/-- If more than `k` numbers are counted, one of them has exactly `k` before it. -/
theorem exists_count_eq (h : k < count P a) : ∃ x < a, P x ∧ count P x = k := by
  induction a with
  | zero => simp at h
  | succ a ih =>
    rw [count_succ] at h
    by_cases hk : k < count P a
    · obtain ⟨x, _, hx⟩ := ih hk
      exact ⟨x, by omega, hx⟩
    · exact ⟨a, by grind⟩

theorem count_without (hk : Q k) :
    count (fun j => Q j ∧ j ≠ k) b + (if k < b then 1 else 0) = count Q b := by
  induction b with
  | zero => simp
  | succ b ih => rw [count_succ, count_succ]; grind

/-- The pigeonhole principle: each number counted on the left has a partner on the right, and none is shared. -/
theorem count_le_count (partner : Nat → Nat → Prop) (total : ∀ i < a, P i → ∃ j < b, Q j ∧ partner i j)
    (unshared : ∀ i i' j, partner i j → partner i' j → i = i') : count P a ≤ count Q b := by
  induction a generalizing Q with
  | zero => simp
  | succ a ih =>
    rw [count_succ]
    split
    next ha =>
      obtain ⟨k, hkb, hk, hak⟩ := total a (by omega) ha
      have := ih (Q := fun j => Q j ∧ j ≠ k) fun i hi hP => by
        obtain ⟨j, hjb, hj, hij⟩ := total i (by omega) hP
        exact ⟨j, hjb, ⟨hj, fun h => by have := unshared i a k (h ▸ hij) hak; omega⟩, hij⟩
      have := count_without (b := b) hk
      rw [if_pos hkb] at this
      omega
    next => exact ih fun i hi => total i (by omega)

theorem least.go_least {left i : Nat} (before : ∀ j < i, ¬ P j) (last : P (i + left)) :
    Least P (least.go P left i) := by
  induction left generalizing i with
  | zero => exact ⟨last, before⟩
  | succ left ih =>
    unfold least.go
    split
    · exact ⟨‹_›, before⟩
    · exact ih (by grind) (by rwa [Nat.add_right_comm])

/-- The search finds the least number, if its bound has the property. -/
theorem least_least (h : P b) : Least P (least P b) :=
  least.go_least (by simp) (by simpa using h)

omit [DecidablePred P] in
theorem Least.le (h : Least P a) (hb : P b) : a ≤ b := Nat.le_of_not_lt fun lt => h.2 b lt hb

end GreedyQueens.Invariant
